import { existsSync, readFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { z } from 'zod'
import { writeText } from '../store/files'
import type { Recent } from './api'

const MOST_RECENTS = 10
const recentsSchema = z.array(z.object({ path: z.string(), title: z.string() }))

/** The folder where new shows are kept, and the list of those opened lately. */
export class Shelf {
  private readonly list: string

  constructor(
    readonly folder = process.env.APPRENTICE_HOME || join(homedir(), 'Documents', 'Apprentice'),
  ) {
    this.list = join(folder, '.recent.json')
  }

  /** A path that nothing has yet, from a title that may hold any character. */
  placeFor(title: string): string {
    const words = title.replace(/[^\p{L}\p{N}'’ _-]+/gu, ' ').replace(/\s+/g, ' ')
    const name = [...words].slice(0, 60).join('').trim() || 'Untitled'
    for (let copy = 1; ; copy++) {
      const path = join(this.folder, `${name}${copy > 1 ? ` ${copy}` : ''}.show`)
      if (!existsSync(path)) return path
    }
  }

  recents(): Recent[] {
    try {
      const recents = recentsSchema.parse(JSON.parse(readFileSync(this.list, 'utf8')))
      return recents.filter(({ path }) => existsSync(path))
    } catch {
      return []
    }
  }

  remember(recent: Recent) {
    const others = this.recents().filter(({ path }) => path !== recent.path)
    try {
      writeText(this.list, JSON.stringify([recent, ...others].slice(0, MOST_RECENTS)))
    } catch {
      // A list that cannot be kept is no reason to refuse the show.
    }
  }
}
