import { existsSync, readFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { isAbsolute, join, resolve } from 'node:path'
import { z } from 'zod'
import { BadInput } from '#core/show/bad-input'
import { Backups } from '../store/backups'
import { writeWhole } from '../store/files'
import type { Recent } from './api'
import { RuleLibrary } from './rule-library'

const MOST_RECENTS = 10
const memorySchema = z.object({
  recents: z.array(z.object({ path: z.string(), title: z.string() })),
  preferences: z.record(z.string(), z.string()),
})

type Memory = z.infer<typeof memorySchema>

export function fileNameFor(title: string): string {
  const words = title.replace(/[^\p{L}\p{N}'’ _-]+/gu, ' ').replace(/\s+/g, ' ')
  return [...words].slice(0, 60).join('').trim() || 'Untitled'
}

/** The folder where new shows are kept, with the list of those opened lately and the window's preferences. */
export class Shelf {
  readonly library: RuleLibrary
  readonly backups: Backups
  private readonly memory: string

  constructor(
    readonly folder = resolve(
      process.env.APPRENTICE_HOME || join(homedir(), 'Documents', 'Apprentice'),
    ),
  ) {
    this.memory = join(folder, '.apprentice.json')
    this.library = new RuleLibrary(join(folder, 'My rules.scl'))
    this.backups = new Backups(join(folder, 'Backups'))
  }

  /** A path that nothing has yet, from a title that may hold any character. */
  placeFor(title: string): string {
    const name = fileNameFor(title)
    for (let copy = 1; ; copy++) {
      const path = join(this.folder, `${name}${copy > 1 ? ` ${copy}` : ''}.show`)
      if (!existsSync(path)) return path
    }
  }

  /** For a typed name, which is on the shelf unless it is a whole path. Nothing is ever overwritten. */
  placeCalled(typed: string): string {
    const name = typed
      .trim()
      .replace(/^~(?=[/\\])/, homedir)
      .replace(/\.show$/i, '')
    if (!isAbsolute(name)) return this.placeFor(name)
    const path = resolve(`${name}.show`)
    if (existsSync(path)) throw new BadInput(`${path}: it exists already`)
    return path
  }

  recents(): Recent[] {
    return this.read().recents.filter(({ path }) => existsSync(path))
  }

  preferences(): Record<string, string> {
    return this.read().preferences
  }

  remember(recent: Recent) {
    const others = this.recents().filter(({ path }) => path !== recent.path)
    this.write({ ...this.read(), recents: [recent, ...others].slice(0, MOST_RECENTS) })
  }

  prefer(name: string, value: string) {
    this.write({ ...this.read(), preferences: { ...this.preferences(), [name]: value } })
  }

  private read(): Memory {
    try {
      return memorySchema.parse(JSON.parse(readFileSync(this.memory, 'utf8')))
    } catch {
      return { recents: [], preferences: {} }
    }
  }

  private write(memory: Memory) {
    try {
      writeWhole(this.memory, JSON.stringify(memory))
    } catch {
      // Losing a recent show's name or a pane's width is no reason to stop work.
    }
  }
}
