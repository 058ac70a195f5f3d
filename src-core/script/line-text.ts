import { type Line, wordsOf } from '../show/line'
import { addDirection, addWords, newSpeech } from '../import/draft'
import { tidy } from '../import/words'

/** A line as it is typed: the directions within a speech go in square brackets. */
export function textOfLine(line: Line): string {
  if (line.kind === 'direction') return line.text
  const spoken = line.text.replace(/[[\]\\]/g, '\\$&')
  const starts = [...spoken.matchAll(/\S+/g)].map(({ index }) => index)
  return line.directions
    .reduceRight((text, direction) => {
      const bracketed = `[${direction.text.replace(/[[\]\\]/g, '\\$&')}]`
      if (direction.word < wordsOf(line.text).length)
        return `${text.slice(0, starts[direction.word])}${bracketed} ${text.slice(starts[direction.word])}`
      return `${text.slice(0, spoken.length)} ${bracketed}${text.slice(spoken.length)}`
    }, spoken)
    .trim()
}

/** A speech, or with no speaker a direction, from what was typed. */
export function lineFromText(id: string, speaker: string | undefined, typed: string): Line {
  const text = typed.toWellFormed().replace(/(?!\n)\p{Cc}/gu, ' ')
  if (speaker === undefined) return { id, kind: 'direction', text: tidy(text) }
  const speech = newSpeech(speaker)
  text.split(/(?<!\\)\[((?:[^\]\\]|\\.)*)\]/).forEach((part, index) => {
    const literal = part.replace(/\\([[\]\\])/g, '$1')
    if (index % 2 === 1) addDirection(speech, literal)
    else addWords(speech, literal, ' ')
  })
  return { id, ...speech }
}
