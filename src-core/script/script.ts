import { type Line, type Speech, wordsOf } from '../show/line'

/** A line as a reader finds it: no id yet, and the speaker's label as it was printed. */
export type DraftLine = Omit<Speech, 'id'> | Omit<Exclude<Line, Speech>, 'id'>
export type DraftSpeech = Omit<Speech, 'id'>

export interface DraftScene {
  title: string
  lines: DraftLine[]
}

/** What every reader makes of a file. */
export interface Draft {
  title?: string
  scenes: DraftScene[]
  /** The parts, where the format tells them. */
  cast?: Part[]
  /** The names in its list of characters. */
  listed?: string[]
}

/** With the source's words as plain text, to check it against. */
export interface Read {
  draft: Draft
  text: string
}

export interface Part {
  name: string
  aliases: string[]
}

export const tidy = (text: string) => text.replace(/\s+/g, ' ').trim()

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
