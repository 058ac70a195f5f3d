import type { Part } from '../../show/labels'
import { type Line, type Speech } from '../../show/line'
import { wordsOf } from '../../show/words'
import type { Show } from '../../show/show'
import { type Run, runsOf, styledFrom, tidyRuns } from '../../show/styles'
import { tidy } from './words'

/** A line as a reader finds it: no id yet, and the speaker's label as it was printed. */
export type DraftLine = DraftSpeech | DraftDirection
type DraftDirection = Omit<Exclude<Line, Speech>, 'id'>
export type DraftSpeech = Omit<Speech, 'id'>

export interface DraftScene {
  title: string
  number?: string
  lines: DraftLine[]
}

/** A row of a cast list. */
export interface Listing {
  name: string
  /** Those of its name, in lower case. */
  words: string[]
  about: string
}

/** A script's scenes and lines, before its labels have been made into parts. */
export interface Draft {
  title?: string
  titlePage?: Show['titlePage']
  scenes: DraftScene[]
  /** The parts, where the format tells them. */
  cast?: Part[]
  listed: Listing[]
}

/** What a screenplay puts after a name or under a speech to say only that the speech goes on. */
export const CONTINUED = /^(cont(['’]?d|inued|inuing|\.)?|more)\.?$/i

/** The words of every direction in a line. */
export const toldIn = (line: DraftLine) =>
  line.kind === 'speech' ? line.directions.map(({ text }) => text) : [line.text]

export const newSpeech = (speaker: string): DraftSpeech => ({
  kind: 'speech',
  speaker,
  text: '',
  directions: [],
})

export const newDirection = (runs: Run[]): DraftDirection => ({
  kind: 'direction',
  ...styledFrom(tidyRuns(runs, false)),
})

export function addWords(speech: DraftSpeech, runs: Run[], separator: ' ' | '\n') {
  const added = tidyRuns(runs, true)
  if (added.length === 0) return
  const earlier = speech.text ? [...runsOf(speech), { text: separator }] : []
  Object.assign(speech, styledFrom([...earlier, ...added]))
}

export function addDirection(speech: DraftSpeech, text: string) {
  if (tidy(text)) speech.directions.push({ word: wordsOf(speech.text).length, text: tidy(text) })
}
