import { readFileSync, realpathSync, statSync } from 'node:fs'
import { dirname, isAbsolute, parse, relative, resolve, sep } from 'node:path'
import { showFromManuscript } from '#core/breakdown/show-from-draft'
import type { Manuscript } from '#core/import/text/manuscript'
import { readSource } from '#core/script/source/read-source'
import { writeSource } from '#core/script/source/write-source'
import { BadInput } from '#core/show/bad-input'
import type { Show } from '#core/show/show'
import { decodeText } from './decode'
import { manuscriptOf, textOf } from './read-script'

/** A script or a source: a file on this machine, or one that was handed over with only its name. */
export interface Input {
  path: string
  bytes?: Uint8Array
}

export const LARGEST_INPUT = 64 * 2 ** 20

function bytesAt(path: string): Uint8Array {
  const stats = statSync(path)
  if (!stats.isFile())
    throw new BadInput(stats.isDirectory() ? 'it is a folder' : 'it is not a plain file')
  if (stats.size > LARGEST_INPUT)
    throw new BadInput(`it is larger than ${LARGEST_INPUT / 2 ** 20} MB`)
  return readFileSync(path)
}

export function textAt(path: string): string {
  const bytes = bytesAt(path)
  return bytes.length > 0 ? decodeText(bytes) : ''
}

/** A source is a file from a stranger, so it may name only files in its own folder. */
function readBeside({ path, bytes }: Input, file: string, read: (path: string) => string): string {
  if (bytes) throw new BadInput(`it names the file "${file}", which did not come with it`)
  const folder = realpathSync(dirname(path))
  const checked = (named: string) => {
    const inside = relative(folder, named)
    if (inside.split(sep)[0] === '..' || isAbsolute(inside))
      throw new BadInput('it is outside the source’s own folder')
    return named
  }
  try {
    return read(checked(realpathSync(checked(resolve(folder, file)))))
  } catch (error) {
    throw new BadInput(
      `"${file}": ${error instanceof BadInput ? error.message : 'it cannot be read'}`,
    )
  }
}

/** A source gives a whole show, and any other file only its script. */
export async function contentsOf(input: Input): Promise<Show | Manuscript> {
  const bytes = input.bytes ?? bytesAt(input.path)
  const [text, { name, ext }] = [textOf(bytes), parse(input.path)]
  if (text !== undefined && (/^\.json$/i.test(ext) || /^\s*\{\s*"/.test(text)))
    return readSource(
      text,
      name.replace(/\.show$/, ''),
      (file) => readBeside(input, file, textAt),
      (file) => readBeside(input, file, (path) => Buffer.from(bytesAt(path)).toString('base64')),
    )
  return manuscriptOf(bytes, text, ext)
}

export async function readInput(input: Input): Promise<Show> {
  const [contents, { base, name }] = [await contentsOf(input), parse(input.path)]
  return 'paragraphs' in contents ? showFromManuscript(contents, base, name) : contents
}

/** A source that is too large to be opened again is not written. */
export function openableSource(show: Show): string {
  const source = writeSource(show)
  if (Buffer.byteLength(source) > LARGEST_INPUT)
    throw new BadInput(
      `With its recordings and models the source would be over ${LARGEST_INPUT / 2 ** 20} MB, and would not open. Copy the show’s own file instead.`,
    )
  return source
}
