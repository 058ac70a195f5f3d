import type { Draft } from '../import/text/draft'
import type { Read } from '../import/read'
import { withRenamed } from '../knowledge/rewriting'
import { type Entry, entriesOf, pairCertain } from '../script/redraft/match-lines'
import { describe } from '../breakdown/parts/descriptions'
import { withSilentParts } from '../breakdown/parts/silent-parts'
import { characterSchema, inProse } from '../show/character'
import { applyEdits, type Edit } from '../show/edits/apply'
import type { Show } from '../show/show'
import { unusedColour } from '../show/stock'

/** A new part who says most of what a vanished one said is that part, renamed. */
function renamings(show: Show, draft: Draft): [from: string, to: string][] {
  const [olds, news] = [entriesOf(show.scenes), entriesOf(draft.scenes)]
  pairCertain(olds, news)
  const speaking = new Set(news.map(({ speaker }) => speaker))
  const found = new Map<string, string>()
  for (const [from, said] of Map.groupBy(
    olds.filter(({ twin }) => twin),
    ({ speaker }) => speaker,
  )) {
    const [[to, votes]] = [...Map.groupBy(said, ({ twin }) => twin!.speaker)].sort(
      (a, b) => b[1].length - a[1].length,
    ) as [[string, Entry[]]]
    const isPart = (name: string) => show.cast.some((part) => part.name === name)
    if (isPart(from) && !speaking.has(from) && !isPart(to) && votes.length > said.length / 2)
      found.set(to, from)
  }
  return [...found].map(([to, from]) => [from, to])
}

/** A show with the cast of a new reading. `others` is told each change, in a sentence. */
export function recast(
  given: Show,
  { draft, cast: speaking, corrections }: Read,
  others: string[],
  mayRename: boolean,
): Show {
  const struck = corrections.flatMap((each) => (each.kind === 'strike' ? each.labels : []))
  const parts = describe(withSilentParts(speaking, draft, struck), draft)
  const isCast = (name: string) => parts.some((part) => part.name === name)
  const renamed = mayRename ? renamings(given, draft).filter(([, to]) => isCast(to)) : []
  let show = given
  const edit = (...edits: Edit[]) => ({ show } = applyEdits(show, edits))
  for (const [was, name] of renamed) {
    const character = { ...show.cast.find((each) => each.name === was)!, name }
    edit(
      { kind: 'putCharacter', was, character },
      { kind: 'setShow', knowledge: withRenamed(show.knowledge, was, name) },
    )
    others.push(`${inProse(was)} is now ${inProse(name)}.`)
  }
  const cast = show.cast.map((each) => ({
    ...each,
    aliases: [
      ...new Set([
        ...each.aliases,
        ...(parts.find(({ name }) => name === each.name)?.aliases ?? []),
      ]),
    ],
  }))
  const known = new Set([...given.cast, ...cast].map(({ name }) => name))
  for (const part of parts.filter(({ name }) => !known.has(name))) {
    cast.push(characterSchema.parse({ ...part, colour: unusedColour(cast) }))
    others.push(`${inProse(part.name)} is a new part.`)
  }
  return { ...show, cast }
}
