import type { Part } from '../show/labels'
import { type Line, type Speech, wordsOf } from '../show/line'
import { tidy } from './words'

/** A line as a reader finds it: no id yet, and the speaker's label as it was printed. */
export type DraftLine = Omit<Speech, 'id'> | Omit<Exclude<Line, Speech>, 'id'>
export type DraftSpeech = Omit<Speech, 'id'>

export interface DraftScene {
  title: string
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

export function addWords(speech: DraftSpeech, text: string, separator: ' ' | '\n') {
  const words = text.split('\n').map(tidy).filter(Boolean).join('\n')
  if (words) speech.text += (speech.text ? separator : '') + words
}

export function addDirection(speech: DraftSpeech, text: string) {
  if (tidy(text)) speech.directions.push({ word: wordsOf(speech.text).length, text: tidy(text) })
}
