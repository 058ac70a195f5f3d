import { mkdirSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import type { SharedFiles } from '#core/export/shared-files'
import { digestAt, digestOf } from '../store/overwriting'

/** In a folder of shots, the one that holds their meshes and pictures. */
export const SHARED = 'shared'

/** Files that are named by their contents, so that a name never comes to mean something else. */
export class SharedFolder implements SharedFiles {
  /** By name. */
  readonly digests = new Map<string, string>()
  /** The names that have been asked for since this was last cleared. */
  readonly asked = new Set<string>()
  bytes = 0
  private readonly names = new Map<object, Record<string, string>>()

  /** `prefix` leads to it from the files that use it. With no `path` they are only counted. */
  constructor(
    private readonly prefix: string,
    private readonly path?: string,
  ) {}

  keep(owner: object, ending: string, make: () => Uint8Array | string): string {
    const own = this.names.get(owner) ?? this.names.set(owner, {}).get(owner)!
    const name = (own[ending] ??= this.write(make(), ending))
    this.asked.add(name)
    return `${this.prefix}/${name}`
  }

  private write(content: Uint8Array | string, ending: string): string {
    const digest = digestOf(content)
    const name = `${digest.slice(0, 16)}.${ending}`
    if (this.digests.has(name)) return name
    this.digests.set(name, digest)
    this.bytes += Buffer.byteLength(content)
    if (!this.path) return name
    mkdirSync(this.path, { recursive: true })
    writeFileSync(join(this.path, name), content)
    return name
  }
}

/** Whether it is one of ours, and has not been altered. */
export const isAsNamed = (path: string) =>
  digestAt(path)?.slice(0, 16) === basename(path).split('.')[0]
