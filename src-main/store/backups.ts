import { createHash } from 'node:crypto'
import { readFileSync, rmSync } from 'node:fs'
import { basename, join, parse } from 'node:path'
import { z } from 'zod'
import { BadInput, isBadInput } from '#core/show/bad-input'
import type { Show } from '#core/show/show'
import { writeWhole } from './files'
import { namesIn } from './folders'
import { readShow } from './opening'
import { writeShow } from './show-file'

/** A show's backups, by the milliseconds at which they were made, the newest first. */
export interface BackedUp {
  path: string
  title: string
  times: number[]
}

const KEPT = { latest: 10, days: 30 }
const DAY = 86_400_000
const LABEL = 'about.json'
const labelSchema = z.object({ path: z.string(), title: z.string() })

const nameAt = (time: number) => `${new Date(time).toISOString().replaceAll(':', '')}.show`
const timeOf = (name: string) => Date.parse(name.replace(/T(\d\d)(\d\d)(.*)\.show$/, 'T$1:$2:$3'))

const timesIn = (folder: string) =>
  namesIn(folder)
    .filter((name) => /^\d{4}-.*Z\.show$/.test(name))
    .map(timeOf)
    .filter(Number.isFinite)
    .sort((a, b) => b - a)

/** Rolling copies of shows, kept away from them so as to outlast a folder that vanishes. */
export class Backups {
  constructor(private readonly folder: string) {}

  all(): BackedUp[] {
    const shows = namesIn(this.folder).flatMap((name) => {
      try {
        const label = labelSchema.parse(
          JSON.parse(readFileSync(join(this.folder, name, LABEL), 'utf8')),
        )
        return { ...label, times: this.timesOf(label.path) }
      } catch {
        return []
      }
    })
    return shows.filter(({ times }) => times.length > 0).sort((a, b) => b.times[0]! - a.times[0]!)
  }

  timesOf(path: string): number[] {
    return timesIn(this.folderOf(path))
  }

  /** Keeps the latest few, and the last of each of the latest days on which there were any. */
  keep(path: string, show: Show, time: number) {
    writeShow(this.fileOf(path, time), show)
    writeWhole(join(this.folderOf(path), LABEL), JSON.stringify({ path, title: show.title }))
    const times = this.timesOf(path)
    const daily = [...Map.groupBy(times, (each) => Math.floor(each / DAY)).values()].map(
      ([last]) => last,
    )
    const wanted = new Set([time, ...times.slice(0, KEPT.latest), ...daily.slice(0, KEPT.days)])
    for (const each of times)
      if (!wanted.has(each)) rmSync(this.fileOf(path, each), { force: true })
  }

  read(path: string, time: number): Show {
    if (!this.timesOf(path).includes(time)) throw new BadInput('There is no such backup.')
    return readShow(this.fileOf(path, time))
  }

  /** The newest that can be read. A file that a browser handed over is known only by its name. */
  lastGood(wanted: string): BackedUp | undefined {
    for (const show of this.all().filter(
      ({ path }) => path === wanted || basename(path) === wanted,
    ))
      for (const time of show.times)
        try {
          this.read(show.path, time)
          return { ...show, times: [time] }
        } catch (error) {
          if (!isBadInput(error)) throw error
        }
  }

  private folderOf(path: string): string {
    return join(
      this.folder,
      `${parse(path).name.slice(0, 60)} ${createHash('sha256').update(path).digest('hex').slice(0, 8)}`,
    )
  }

  private fileOf(path: string, time: number): string {
    return join(this.folderOf(path), nameAt(time))
  }
}
