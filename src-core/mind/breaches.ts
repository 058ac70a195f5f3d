import { rounded } from '../geometry/point'
import type { Secret } from '../breakdown/story/intent'
import { inProse } from '../show/character'
import { wordsBetween } from '../show/words'
import { moveBefore } from '../stagecraft/notes'
import { type Note, type SceneTake, type Span, speakersOf } from '../take/take'
import { hears, perceivedAt } from './awareness'

const SAMPLE = 0.1
/** Seconds out of sight after which being seen again is another breach. */
const LAPSE = 2

/** When a secret is in force. Someone who is told to hide is given the time to get there. */
function spanOf(
  { first, last, whom, must, isAtOnce }: Secret,
  { cues, moves, duration }: SceneTake,
): Span {
  const { line, start } = cues[first]!
  const arrivals = moves
    .filter((move) => move.who === whom && move.line === line && !must && !isAtOnce)
    .map(({ end }) => end)
  return { start: Math.max(start, ...arrivals), end: cues[last + 1]?.start ?? duration }
}

/** The stretches of a span in which one person sees another. */
export function sightings(
  { who, whom }: Pick<Secret, 'who' | 'whom'>,
  { start, end }: Span,
  take: SceneTake,
): Span[] {
  const spans: Span[] = []
  for (let time = start; time < end; time += SAMPLE) {
    if (perceivedAt(take, time).sensesOf(who).people.get(whom) !== 'see') continue
    if (time - (spans.at(-1)?.end ?? -Infinity) > LAPSE) spans.push({ start: time, end: time })
    spans.at(-1)!.end = Math.min(end, time + SAMPLE)
  }
  return spans
}

function breachesOf(secret: Secret, take: SceneTake): Note[] {
  const { who, whom, must, sense, first, last } = secret
  const [name, other] = [inProse(who), inProse(whom)]
  const note = (kind: string, { start, end }: Span, text: string): Note => {
    const moves = [who, whom]
      .flatMap((each) => moveBefore(take, each, start) ?? [])
      .sort((a, b) => b.start - a.start)
    return {
      kind,
      who,
      by: whom,
      start: rounded(start),
      end: rounded(end),
      text,
      move: moves[0]?.id,
    }
  }
  if (sense === 'see') {
    const seen = sightings(secret, spanOf(secret, take), take)
    if (must)
      return seen.length > 0
        ? []
        : [
            note(
              'unnoticed',
              spanOf(secret, take),
              `${name} should notice ${other}, and cannot see them.`,
            ),
          ]
    return seen.map((span) =>
      note(
        'seen',
        span,
        `${name} sees ${other}, and must not, for ${Math.max(1, Math.round(span.end - span.start))} s.`,
      ),
    )
  }
  const ids = new Set(take.cues.slice(first, last + 1).map(({ line }) => line))
  return take.lines
    .filter(
      (line) =>
        ids.has(line.id) && speakersOf(line).includes(whom) && hears(take, who, line) !== must,
    )
    .map((line) => {
      const words = `${other}’s “${wordsBetween(line.text, 0, 5)}…”`
      return must
        ? note('unheard', line, `${name} must hear ${words}, and is out of earshot.`)
        : note('overheard', line, `${name} hears ${words}, and must not.`)
    })
}

/** A note at each instant when someone sees or hears what they must not, or misses what they must. */
export const breachesIn = (take: SceneTake, secrets: Secret[]): Note[] =>
  secrets.flatMap((secret) => breachesOf(secret, take))
