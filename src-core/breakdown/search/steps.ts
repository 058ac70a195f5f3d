// A scene as a row of steps, at each of which anyone may change their state.
import { partCalled, jointNames } from '../../show/labels'
import { directionsIn, type Line } from '../../show/line'
import { NO_TALK, type Talk, talkOf } from '../dialogue/talk'
import { type Direction, readDirection } from '../grammar/direction'
import { Names } from '../grammar/names'
import type { Statement } from '../grammar/statement'
import { partyOf } from '../grammar/term'
import type { StageSet } from '../../show/set'
import { type Described, portraitsOf } from '../parts/portraits'
import { COMMON_ENGLISH } from '../words/manners'
import type { Portrait } from '../words/people'
import { wordsOf } from '../../show/words'

interface ReadLine {
  line: Line
  /** Those whom its label names. "All" names nobody. */
  speakers: string[]
  directions: { word: number; direction: Direction }[]
  talk: Talk
  /** Whether its speaker is marked as being off. */
  isOff: boolean
  /** The step at which it is said. The one before its first is the gap, where what is unwritten happens. */
  step: number
}

export interface Told {
  statement: Statement
  word: number
  /** Its words, and the direction that they are in, unless they are spoken. */
  words: string
  direction?: Direction
  /** Whom a spoken order names. */
  to?: string
}

interface Step {
  kind: 'gap' | 'speech' | 'statement'
  line: number
  told?: Told
}

export interface ReadScene {
  lines: ReadLine[]
  steps: Step[]
  /** All who speak in it or may be meant by a direction. */
  people: Map<string, Portrait>
  isEnglish: boolean
  /** Whether it has so many directions that a move would be written if it were wanted. */
  isFullyDirected: boolean
}

const [FEWEST_WORDS, ENGLISH_SHARE] = [25, 0.07]
const [FEWEST_MOVES, MOVES_A_SPEECH] = [10, 0.15]

function isInEnglish(lines: Line[]): boolean {
  const text = lines
    .slice(0, 60)
    .map((line) => line.text.slice(0, 500))
    .join(' ')
  const words = Math.max(text.split(/\s+/).length, text.length / 6)
  return words < FEWEST_WORDS || (text.match(COMMON_ENGLISH)?.length ?? 0) / words > ENGLISH_SHARE
}

function speakersOf(line: Line, cast: Described[]): string[] {
  if (line.kind === 'direction') return []
  const labels = partCalled(cast, line.speaker) ? [line.speaker] : (jointNames(line.speaker) ?? [])
  return labels.flatMap((label) => partCalled(cast, label)?.name ?? [])
}

/** The mark may close a speech as well as open it, if it says nothing else. */
const marksOff = ({ text }: Line, { word, direction }: ReadLine['directions'][number]) =>
  direction.isOff &&
  (word === 0 || (wordsOf(direction.text).length === 1 && word >= wordsOf(text).length))

function toldIn({ directions, talk }: ReadLine): Told[] {
  const written = directions.flatMap(({ word, direction }) =>
    direction.statements.map((statement) => ({
      statement,
      word,
      direction,
      words: direction.text.slice(...statement.span),
    })),
  )
  const spoken = talk.orders.map(({ doer, reading, isShown, ...order }): Told => ({
    ...order,
    word: isShown ? 0 : order.word,
    statement: {
      who: partyOf({ pronoun: doer }),
      readings: [reading],
      isOptional: true,
      isState: isShown,
      step: 0,
      span: [0, 0],
    },
  }))
  return [...spoken, ...written].sort((a, b) => a.word - b.word)
}

/** What is handed over or picked up once is a prop wherever else it is named. */
function withPropsLearnt(
  directions: Direction[][],
  names: Names,
  read: (text: string) => Direction,
) {
  const learnt = new Set(
    directions
      .flat()
      .flatMap(({ statements }) =>
        statements.flatMap(({ readings: [first] }) =>
          first!.prop?.type === 'other' ? first!.prop.noun : [],
        ),
      ),
  )
  for (const noun of learnt) names.learnProp(noun)
  const isAffected = ({ terms }: Direction) => terms.some(({ word }) => learnt.has(word))
  return directions.map((own) => own.map((each) => (isAffected(each) ? read(each.text) : each)))
}

export function readScene(
  given: Line[],
  cast: Described[],
  set?: Partial<StageSet>,
  wanted: string[] = [],
): ReadScene {
  const speakers = given.map((line) => speakersOf(line, cast))
  const portraits = portraitsOf(cast, given)
  const names = new Names(portraits, new Set(speakers.flat()), set)
  const isEnglish = isInEnglish(given)
  const read = (text: string) =>
    isEnglish || /\b(enters?|exits?|exeunt|the)\b/i.test(text)
      ? readDirection(text, names)
      : { ...readDirection('', names), text }
  const all = withPropsLearnt(
    given.map((line) => directionsIn(line).map(({ text }) => read(text))),
    names,
    read,
  )
  const steps: Step[] = []
  const lines = given.map((line, index): ReadLine => {
    const directions = directionsIn(line).map(({ word }, at) => ({
      word,
      direction: all[index]![at]!,
    }))
    const isSpeech = line.kind === 'speech'
    const own = {
      ...{ line, directions, speakers: speakers[index]!, step: 0 },
      talk: isSpeech && isEnglish ? talkOf(line.text, names) : NO_TALK,
      isOff: isSpeech && directions.some((each) => marksOff(line, each)),
    }
    const told = toldIn(own).map((each): Step => ({ kind: 'statement', line: index, told: each }))
    const first = isSpeech ? told.filter((each) => each.told!.word === 0).length : 0
    own.step = steps.length + 1 + first
    steps.push(
      { kind: 'gap', line: index },
      ...told.slice(0, first),
      { kind: 'speech', line: index },
      ...told.slice(first),
    )
    return own
  })
  const refs = lines.flatMap(({ directions }) =>
    directions.flatMap(({ direction }) => direction.terms.flatMap(({ person }) => person ?? [])),
  )
  const named = new Set([...wanted, ...speakers.flat(), ...refs.flatMap((ref) => ref.names ?? [])])
  const moves = steps.filter(
    ({ told }) => told?.direction && /^(sit|rise|cross)$/.test(told.statement.readings[0]!.act),
  ).length
  const isOn = ({ name }: Portrait, index: number) => named.has(name) || !!cast[index]!.start
  return {
    ...{ lines, steps, isEnglish },
    people: new Map(portraits.filter(isOn).map((portrait) => [portrait.name, portrait])),
    isFullyDirected: moves >= FEWEST_MOVES && moves > MOVES_A_SPEECH * lines.length,
  }
}
