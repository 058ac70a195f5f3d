import { inProse } from '../../show/character'
import { wordsOf } from '../../show/words'
import { type DraftLine, toldIn } from '../text/draft'
import { talkIn } from '../label/sound'
import type { Read } from '../read'
import { keysIn, tally } from '../text/words'

/** Gives, for a line, any reason to think that it was misread. */
export function doubter({ draft, sources }: Read) {
  const lines = draft.scenes.flatMap((scene) => scene.lines)
  const speeches = tally(lines.flatMap((line) => (line.kind === 'speech' ? line.speaker : [])))
  let mentions: Set<string> | undefined
  const isMentioned = (name: string) => {
    mentions ??= new Set(
      keysIn([...lines.flatMap(toldIn), ...draft.listed.map(({ name }) => name)].join(' ')),
    )
    return keysIn(name).some((key) => mentions!.has(key))
  }
  const capitals = [...speeches].flatMap(([name, count]) =>
    count > 2 && /^[\p{Lu} ]{3,}$/u.test(name) ? name : [],
  )
  const runIn = new RegExp(`(^|[.?!] |\\n)(${capitals.slice(0, 200).join('|') || '\\0'})[.:] `, 'u')

  return (line: DraftLine): string | undefined => {
    const pieces = sources.get(line)!
    if (pieces.some(({ isCorrected }) => isCorrected)) return undefined
    const near = pieces.find(
      ({ role, named }, at) =>
        role !== 'name' &&
        pieces[at - 1]?.role !== 'name' &&
        named &&
        !named.opening.isAlone &&
        named.opening.mark !== ',' &&
        named.odds > -1,
    )
    if (near) return `“${near.named!.opening.name}” may be the name of someone who speaks here.`
    if (line.kind === 'direction')
      return /[?!]/.test(line.text) && talkIn(line.text) > Math.max(1, line.text.length / 150)
        ? 'It was read as a direction, but sounds like speech.'
        : undefined
    if (wordsOf(line.text).length === 0 && line.directions.length === 0)
      return 'The speech has no words.'
    if (
      speeches.get(line.speaker) === 1 &&
      speeches.size > 3 &&
      !isMentioned(line.speaker) &&
      !/^(all|both)\b/i.test(line.speaker)
    )
      return `${inProse(line.speaker)} speaks only here, and no direction names them.`
    if (runIn.test(line.text)) return 'Another speech may have run into this one.'
    return /[[\]]|(^|\n)(Enter|Exit|Exeunt) \p{Lu}/u.test(line.text)
      ? 'A direction may have run into this speech.'
      : undefined
  }
}
