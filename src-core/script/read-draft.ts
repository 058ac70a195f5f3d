import { BadInput } from '../show/bad-input'
import { isFountainHeading, readFountain } from './fountain/read-fountain'
import { readPlain } from './plain/read-plain'
import type { Draft } from './script'

const speechCount = (draft: Draft) =>
  draft.scenes.flatMap(({ lines }) => lines).filter(({ kind }) => kind === 'speech').length

export const withUnixLines = (text: string) =>
  text
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?|[\u2028\u2029\f]/g, '\n')
    .toWellFormed()

/** Fountain takes any prose for action, so a file must show more than that to be a script. */
const isFountainScript = (text: string, draft: Draft) =>
  draft.scenes.length > 0 &&
  (speechCount(draft) > 0 || text.split('\n').some((row) => isFountainHeading(row.trim())))

/** Reads a script in whichever layout it has. `saysFountain` is what its file's name claims. */
export function readDraft(source: string, saysFountain: boolean): Draft {
  const text = withUnixLines(source)
  if (!text.trim()) throw new BadInput('the file is empty')
  const fountain = readFountain(text)
  const isFountain = isFountainScript(text, fountain)
  if (saysFountain && (isFountain || hasSentences(fountain))) return fountain
  const plain = readPlain(text)
  const slugs = fountain.scenes.filter(({ title }) => isFountainHeading(title)).length
  const hasOnlyFountainCues = speechCount(fountain) > 2 * speechCount(plain)
  if (
    isFountain &&
    (slugs > plain.scenes.length / 2 || hasOnlyFountainCues || plain.scenes.length === 0)
  )
    return fountain
  if (plain.scenes.some(({ lines }) => lines.length > 0)) return plain
  throw new BadInput('no speech, scene heading or stage direction was found in it')
}

const hasSentences = (draft: Draft) =>
  draft.scenes.some(({ lines }) => lines.some(({ text }) => /\p{L}/u.test(text)))
