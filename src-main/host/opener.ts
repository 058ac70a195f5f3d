import { rmSync, writeFileSync } from 'node:fs'
import { parse, resolve } from 'node:path'
import { BadInput, isBadInput } from '#core/show/bad-input'
import { MOST } from '#core/show/limits'
import type { Show } from '#core/show/show'
import { replaceFile } from '../store/files'
import { ShowFile, writeShow } from '../store/show-file'
import type { Watch, Workers } from '../workers/pool'
import type { Input } from '../workers/read-input'
import type { Offer } from './api'
import { composeAll, concerning, isShowFile, loadShow } from './load'
import type { Shelf } from './shelf'

/** Turns any input into an open show file with at least its first scene composed. */
export class Opener {
  constructor(
    private readonly workers: Workers,
    private readonly shelf: Shelf,
  ) {}

  async open(input: Input, byHand: boolean, watch: Watch): Promise<ShowFile> {
    if (!isShowFile(input)) return this.imported(input, byHand, watch)

    const file = this.showFileFor(input)
    try {
      const composed = await concerning(input.path, composeAll(this.workers, file.show, watch))
      if (composed !== file.show) file.save(composed)
      return file
    } catch (error) {
      file.close()
      throw error
    }
  }

  /** A backup never takes the place of its show, which may yet be mended. */
  restored(path: string, time: number): ShowFile {
    return this.shelved(this.shelf.backups.read(path, time), `${parse(path).name} restored`)
  }

  offerFor(input: Input, error: unknown): Offer | undefined {
    const isLost =
      isBadInput(error) &&
      isShowFile(input) &&
      /: it is (damaged|not an Apprentice show)/.test(error.message)
    const backup =
      isLost && this.shelf.backups.lastGood(input.bytes ? input.path : resolve(input.path))
    return backup ? { cause: error.message, backup } : undefined
  }

  private async imported(input: Input, byHand: boolean, watch: Watch): Promise<ShowFile> {
    const read = this.shelf.library.taught(await loadShow(this.workers, input, watch))
    // The other scenes are blocked once it is open, unless one of them might be refused for its numbers.
    const first = read.cast.length > MOST['characters in a scene'] ? undefined : read.scenes[0]?.id
    if (!byHand)
      return this.shelved(
        await concerning(input.path, composeAll(this.workers, read, watch, first)),
      )
    return this.shelved({
      ...read,
      scenes: read.scenes.map((scene) => ({ ...scene, composed: true, byHand })),
    })
  }

  shelved(show: Show, name = show.title): ShowFile {
    const path = this.shelf.placeFor(name)
    writeShow(path, show)
    return ShowFile.open(path)
  }

  /** A browser hands over a show's bytes and not its place, so a copy goes on the shelf unless it is there. */
  private showFileFor({ path, bytes }: Input): ShowFile {
    if (!bytes) return ShowFile.open(resolve(path))
    const known = this.shelf.holding(bytes)
    if (known) return ShowFile.open(known)
    const copy = this.shelf.placeFor(parse(path).name)
    replaceFile(copy, (draft) => writeFileSync(draft, bytes))
    try {
      return ShowFile.open(copy)
    } catch (error) {
      rmSync(copy)
      throw error instanceof BadInput
        ? new BadInput(error.message.replace(copy, () => path))
        : error
    }
  }
}
