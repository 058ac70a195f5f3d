// A whole scene as one file, which goes to the disk as it is made.
import { appendFileSync, closeSync, openSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { FIRST_FRAME } from '#core/export/frames'
import { glbHead, writeGltf } from '#core/export/gltf'
import type { Reel } from '#core/export/reel'
import { writeUsd } from '#core/export/usd'
import { piecesOf } from '../store/overwriting'
import { SharedFolder } from './shared-folder'

export type SceneFormat = 'glb' | 'gltf' | 'usd'

/** In the draft's folder. */
export const DRAFTS = { file: 'scene', pictures: 'pictures' }

/** Bytes that are gathered before each write. */
const BATCH = 2 ** 20

function spooled<T>(path: string, work: (write: (piece: Uint8Array | string) => void) => T): T {
  const file = openSync(path, 'w')
  let [pieces, size] = [[] as Uint8Array[], 0]
  const flush = () => {
    writeFileSync(file, Buffer.concat(pieces))
    ;[pieces, size] = [[], 0]
  }
  try {
    const result = work((piece) => {
      pieces.push(Buffer.from(piece))
      if ((size += piece.length) > BATCH) flush()
    })
    flush()
    return result
  } finally {
    closeSync(file)
  }
}

/** `pictures` is what the folder of a USD file's pictures will be called. Says whether any were left out for want of one. */
export function writeScene(
  reel: Reel,
  format: SceneFormat,
  draft: string,
  pictures?: string,
): boolean {
  const path = join(draft, DRAFTS.file)
  if (format === 'usd') {
    const folder = pictures
      ? new SharedFolder(`./${pictures}`, join(draft, DRAFTS.pictures))
      : undefined
    let isLacking = false
    const nowhere = { keep: () => ((isLacking = true), '') }
    spooled(path, (write) => writeUsd(reel, FIRST_FRAME, write, { pictures: folder ?? nowhere }))
    return isLacking
  }
  // The JSON comes first in the file, and is known last.
  const buffer = join(draft, 'buffer')
  const json = spooled(buffer, (write) => writeGltf(reel, write))
  const { buffers, ...rest } = json
  const head = `${JSON.stringify(rest).slice(0, -1)},"buffers":[{"byteLength":${buffers![0]!.byteLength},"uri":"data:application/octet-stream;base64,`
  writeFileSync(path, format === 'glb' ? glbHead(json) : head)
  for (const piece of piecesOf(buffer))
    appendFileSync(path, format === 'glb' ? piece : piece.toString('base64'))
  if (format === 'gltf') appendFileSync(path, '"}]}')
  rmSync(buffer)
  return false
}
