import { BadInput } from '../show/bad-input'
import { isFountainHeading, readFountain } from './fountain/read-fountain'
import { readPlain } from './plain/read-plain'
import { unpaged } from './plain/tidying'
import type { Draft, Read } from './script'

const speechCount = (draft: Draft) =>
  draft.scenes.flatMap(({ lines }) => lines).filter(({ kind }) => kind === 'speech').length

const withUnixLines = (text: string) =>
  text
    .replace(/^\uFEFF/, '')
    .replace(/\r+\n|[\r\v\u0085\u2028\u2029]/g, '\n')
    .toWellFormed()

/** Fountain takes any prose for action, so a file must show more than that to be a script. */
const isFountainScript = (text: string, draft: Draft) =>
  draft.scenes.length > 0 &&
  (speechCount(draft) > 0 || text.split('\n').some((row) => isFountainHeading(row.trim())))

/** Reads a script in whichever layout it has. `saysFountain` is what its file's name claims. */
export function readText(source: string, saysFountain: boolean): Read {
  const text = withUnixLines(source)
  if (!text.trim()) throw new BadInput('the file is empty')
  return { text, draft: draftIn(text, saysFountain) }
}

export const readDraft = (source: string, saysFountain: boolean) =>
  readText(source, saysFountain).draft

function draftIn(paged: string, saysFountain: boolean): Draft {
  const text = saysFountain ? paged.replaceAll('\f', '\n') : unpaged(paged)
  const fountain = readFountain(text)
  const isFountain = isFountainScript(text, fountain)
  if (saysFountain && (isFountain || hasSentences(fountain))) return fountain
  if (saysFountain && /\p{L}/u.test(text))
    return { ...fountain, scenes: [{ title: '', lines: [] }] }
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
