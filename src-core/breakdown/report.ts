// A scene's breakdown as a stage manager would write it down.
import { ACTIONS, enters, isTraffic, type MoveKind } from '../actions/catalogue'
import { directionsIn } from '../show/line'
import { startInWords } from '../show/props'
import { cueName, type Remark } from '../show/remark'
import type { Ruling } from '../show/ruling'
import type { Prop, Sides } from '../show/set'
import type { Staging } from '../show/show'
import type { OnWord } from '../show/word-trail'
import { type BeatReport, beatReports } from './drama/beat-report'
import { chanceOfError } from './search/chain'
import type { Breakdown } from './drama/interpretation'
import type { Gloss, Doubt, Intent } from './story/intent'

/** Something that someone does, with where it is written. */
export interface Happening extends OnWord {
  who: string
  action: MoveKind
  /** Of its line. */
  index: number
  what: string
  /** Absent where nothing is written, and the story only needs it. */
  words?: string
  door?: string
  doorBy?: Intent['doorBy']
  prop?: string
  /** From 0.5 to 1. */
  sureness: number
}

export interface SceneReport {
  id: string
  title: string
  /** How many it has. */
  lines: number
  isEnglish: boolean
  sides?: Sides
  /** Each spell is from the index of one line to that of another. */
  people: { who: string; spells: { first: number; last: number; isLow: boolean }[] }[]
  happenings: Happening[]
  beats: BeatReport[]
  places: { door: string; leads?: string }[]
  pieces: string[]
  props: (Prop & { starts: string })[]
  cues: (Remark & { name: string })[]
  /** The directions of which nothing could be made. */
  unread: (OnWord & { text: string })[]
  doubts: Doubt[]
  rulings: Ruling[]
}

function spellsOf(who: string, glosses: Gloss[]): SceneReport['people'][0]['spells'] {
  const spells: SceneReport['people'][0]['spells'] = []
  glosses.forEach(({ onstage, low }, index) => {
    const [spell, isLow] = [spells.at(-1), low.includes(who)]
    if (!onstage.includes(who)) return
    if (spell?.last === index - 1 && spell.isLow === isLow) spell.last = index
    else spells.push({ first: index, last: index, isLow })
  })
  return spells
}

function inWords({ kind, aim, prop }: Intent): string {
  const carrying = prop ? ` with the ${prop}` : ''
  if (isTraffic({ kind })) return `${enters({ kind }) ? 'Enters' : 'Leaves'}${carrying}`
  if (kind === 'place') return 'Is discovered'
  return [ACTIONS[kind].title, prop ?? aim.piece ?? aim.person ?? aim.door ?? aim.area]
    .filter(Boolean)
    .join(': ')
}

function happeningOf(intent: Intent, line: string, index: number): Happening {
  const { who, kind: action, word, words, prop, aim, doorBy, margin = Infinity } = intent
  return {
    ...{ who, action, line, word, index, words, prop, what: inWords(intent) },
    ...(isTraffic(intent) && { door: aim.door, doorBy }),
    sureness: Number((1 - chanceOfError(margin)).toFixed(2)),
  }
}

export function reportOf({ scene, set }: Staging, breakdown: Breakdown): SceneReport {
  const { glosses, opening, isEnglish, doubts } = breakdown
  const happenings = glosses.flatMap(({ line, intents }, index) =>
    [...(index === 0 ? opening : []), ...intents].map((intent) =>
      happeningOf(intent, line.id, index),
    ),
  )
  const order = new Map(scene.lines.map(({ id }, index) => [id, index]))
  return {
    ...{ id: scene.id, title: scene.title, lines: glosses.length, isEnglish, sides: set.sides },
    people: [
      ...new Set([
        ...happenings.map(({ who }) => who),
        ...glosses.flatMap(({ speakers }) => speakers),
      ]),
    ].map((who) => ({ who, spells: spellsOf(who, glosses) })),
    happenings,
    beats: beatReports(breakdown),
    places: set.doors.map(({ name, leads }) => ({ door: name, leads })),
    pieces: set.pieces.map(({ name }) => name),
    props: set.props.map((prop) => ({ ...prop, starts: startInWords(prop, set) })),
    cues: scene.remarks
      .filter(({ kind }) => kind !== 'remark')
      .sort((a, b) => order.get(a.line)! - order.get(b.line)! || a.word - b.word)
      .map((cue) => ({ ...cue, name: cueName(cue) })),
    unread: glosses.flatMap(({ line, understood }) =>
      directionsIn(line).flatMap(({ word, text }, at) =>
        understood[at] ? [] : { line: line.id, word, text },
      ),
    ),
    doubts: doubts(),
    rulings: scene.rulings,
  }
}

export const FOREIGN =
  'This scene does not seem to be in English, so who is on stage has been taken from who speaks when.'

const HANDS = { actor: 'the actor’s', audience: 'the audience’s' }
const REASONS = {
  note: 'a note in the play says so',
  letters: 'that is the custom of prompt copies',
  prose: 'the play describes its sets in prose',
  director: 'you have mirrored the set',
}

export function sidesInWords(sides: Sides | undefined): string {
  if (!sides) return 'Left and right are the actor’s.'
  const { letters, words, because } = sides
  return letters === words
    ? `Left and right are ${HANDS[words]}, since ${REASONS[because]}.`
    : `“Left” and “right” are ${HANDS[words]}, since ${REASONS[because]}. R. and L. are ${HANDS[letters]}.`
}
