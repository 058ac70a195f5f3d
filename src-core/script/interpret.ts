import type { Character } from '../show/character'
import { directionsIn, type Line } from '../show/line'
import type { StageSet } from '../show/set'
import { Attendance } from './attendance'
import { BeatReader } from './beat-reader'
import { Company } from './company'
import { gendersIn } from './directions/gender'
import { parseDirection } from './directions/parse-direction'
import { vocabularyOf } from './directions/vocabulary'
import { Foresight } from './foresight'
import type { Intent, Interpretation } from './intent'
import { jointNames, partCalled } from '../show/labels'

/** Reads a scene's directions, and works out who is on stage at every line. */
export function interpret(lines: Line[], cast: Character[], set: StageSet): Interpretation {
  const speakers = lines.map((line) => {
    if (line.kind === 'direction') return []
    const labels = partCalled(cast, line.speaker)
      ? [line.speaker]
      : (jointNames(line.speaker) ?? [])
    return labels.flatMap((label) => partCalled(cast, label)?.name ?? [])
  })
  const voices = new Set(speakers.flat())
  const vocabulary = vocabularyOf(cast, set, voices)
  const directions = lines.map((line, index) => {
    const nearest = (names: string[], looksAhead: boolean) => {
      const isOne = (who: string) => names.includes(who)
      const [last, next] = [
        speakers
          .slice(0, index + 1)
          .flat()
          .findLast(isOne),
        speakers
          .slice(index + 1)
          .flat()
          .find(isOne),
      ]
      return (looksAhead ? (next ?? last) : (last ?? next)) ?? names[0]!
    }
    return directionsIn(line).map(({ text }) =>
      parseDirection(
        text,
        vocabulary,
        { voices, nearest },
        set.props.map(({ name }) => name),
      ),
    )
  })
  const opening = new Map<string, Intent>()
  for (const { name, start } of cast)
    if (start) opening.set(name, { who: name, kind: 'place', word: 0, step: 0, aim: {} })
  const firstVoices = lines
    .flatMap((line) => (line.kind === 'speech' ? [line.speaker] : []))
    .slice(0, 2)
  const [foresight, followers] = [
    new Foresight(speakers, directions),
    new Map<number, Set<string>>(),
  ]
  const genders = gendersIn(lines)
  const pass = () => {
    const reader = new BeatReader(
      cast,
      firstVoices,
      new Attendance([], new Company(genders), directions, opening, foresight, followers),
    )
    for (const line of lines) reader.read(line)
    return reader.beats
  }
  // The first pass finds who was there all along, which the early lines of the second then know.
  pass()
  const beats = pass()
  return { opening: [...opening.values()], beats }
}
