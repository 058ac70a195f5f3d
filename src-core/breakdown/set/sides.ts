import { directionsIn, type Line } from '../../show/line'
import type { Sides } from '../../show/set'
import type { Show } from '../../show/show'

const HANDS = String.raw`(?:right and left|left and right|r\. and l\.|directions|positions)`
const OF_THE_HOUSE = new RegExp(
  String.raw`${HANDS}[^.]{0,90}\b(?:of|from|by|to) (?:the |a )?(?:audience|spectator|auditorium)|${HANDS}[^.]{0,40}\b(?:audience|spectator)['’]?s`,
)
const OF_THE_ACTOR = new RegExp(
  String.raw`on the stage,? facing the audience|${HANDS}[^.]{0,90}\b(?:actor|performer|player)`,
)
const JARGON =
  /\b[RL]\.(?!\s?\p{Lu}\p{Ll}+,)|\b[UD]S?[RL]\b|\b(?:[Uu]p|[Dd]own|[Ss]tage|[Dd]oor|[Ee]xits?|[Ee]nters?|out|off|[Aa]t) (?:[Ll]eft|[Rr]ight)\b/gu
const PROSE = /\bthe (?:left|right)\b/gi
const ENOUGH = 2

/** Whose left and right a play means. `printed` is all of its file, where a note may say. */
export function sidesOf(lines: Line[], printed = ''): Sides {
  const text = lines
    .flatMap(directionsIn)
    .map((direction) => direction.text)
    .join('\n')
  const notes = `${printed}\n${text}`
    .toLowerCase()
    .replace(/["“”_]/g, '')
    .replace(/\s+/g, ' ')
    .replace(/\bnot (?:\w+ ){0,2}the \w+/g, '')
  const noted = OF_THE_ACTOR.test(notes)
    ? 'actor'
    : OF_THE_HOUSE.test(notes)
      ? 'audience'
      : undefined
  if (noted) return { letters: noted, words: noted, because: 'note' }
  const [jargon, prose] = [JARGON, PROSE].map((pattern) => text.match(pattern)?.length ?? 0) as [
    number,
    number,
  ]
  // An author who writes R. and L. has the actor's right in mind in prose too.
  return prose === 0 || (jargon >= ENOUGH && 2 * jargon >= prose) || jargon >= prose
    ? { letters: 'actor', words: 'actor', because: 'letters' }
    : { letters: 'actor', words: 'audience', because: 'prose' }
}

/** As they were taken when a show was imported. One set that has been mirrored does not speak for the play. */
export const sidesIn = ({ sets }: Pick<Show, 'sets'>) =>
  sets.map(({ sides }) => sides).find((sides) => sides && sides.because !== 'director')
