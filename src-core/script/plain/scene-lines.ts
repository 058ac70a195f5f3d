import {
  addDirection,
  addWords,
  type DraftLine,
  type DraftSpeech,
  newSpeech,
  tidy,
} from '../script'
import { opensBracket, runsOf } from './brackets'
import { isRule } from './headings'
import type { Labels } from './labels'
import type { Paragraph } from './paragraphs'

export interface Layout {
  labels: Labels
  /** Whether round brackets hold directions. */
  round: boolean
}

const STAGE_LATIN = /^\s*_?(?:[\p{L} ]{1,30}\.\s+){0,3}(Enter|Re-enter|Exit|Exeunt|Manet|Manent)\b/u
const SETTING = /^\s*_?SCENE\b|^\s*_?Scene[.:—-]/
const SAID_ALOUD = /[?!]|\b(I|me|my|we|us|our|you|your|thou|thee|thy|O)\b/
const NARRATED = /^(He|She|They|The|An?|There|All)\b[^.]*?\b(\w+s|are|go|come|sit|rise|look)\b/

const isItalic = (text: string) =>
  /^\s*(\p{Lu}[\p{Lu}. ,]+)?_/u.test(text) &&
  (text.match(/_[^_]*_/g) ?? []).join('').length > text.length / 2

/** Whether its printing alone shows a paragraph to be a direction. */
export const isMarkedDirection = (text: string) =>
  opensBracket(text) || isItalic(text) || STAGE_LATIN.test(text) || SETTING.test(text)

/** Whether a paragraph with no label and no marks tells what happens, rather than going on with a speech. */
function isNarration(text: string, labels: Labels): boolean {
  if (SAID_ALOUD.test(text.replace(/["“][^"”]*["”]/g, ''))) return false
  const opening = tidy(text).split(' ').slice(0, 3)
  const namesSomeone = opening.some((_, i) => labels.count(opening.slice(0, i + 1).join(' ')) > 1)
  return namesSomeone || (!labels.ownLine && NARRATED.test(tidy(text)))
}

function addRuns(speech: DraftSpeech, text: string, { labels, round }: Layout) {
  const rows = text.trim().split('\n')
  const isVerse =
    rows.length > 1 &&
    (labels.ownLine || rows.length > 2) &&
    rows.every((row) => /^\s*[^\p{Ll}]/u.test(row))
  runsOf(text, round).forEach((run, index) => {
    if (run.kind === 'direction') addDirection(speech, run.text)
    else
      addWords(
        speech,
        isVerse ? run.text : tidy(run.text),
        index === 0 && !endsInDirection(speech) ? '\n' : ' ',
      )
  })
}

const endsInDirection = (speech: DraftSpeech) =>
  speech.directions.at(-1)?.word === (speech.text.match(/\S+/g)?.length ?? 0)

/** Takes up the last speech again, folding into it the directions that have come between. */
function resumeSpeech(lines: DraftLine[]): DraftSpeech | undefined {
  const index = lines.findLastIndex((line) => line.kind === 'speech')
  const speech = lines[index]
  if (speech?.kind !== 'speech') return undefined
  for (const direction of lines.splice(index + 1)) addDirection(speech, direction.text)
  return speech
}

/** The speeches and directions in one scene's paragraphs. */
export function linesOf(paragraphs: Paragraph[], layout: Layout): DraftLine[] {
  const lines: DraftLine[] = []
  const direct = (text: string) => {
    const words = tidy(text.replaceAll('_', ''))
      .replace(/^SCENE\b[\s.,:—–-]*/i, '')
      .replace(/^\[([^[\]]*)\]$/, '$1')
    if (!isRule(words)) lines.push({ kind: 'direction', text: words })
  }
  for (const { text, label } of paragraphs) {
    if (label) {
      const speech = newSpeech(label.name)
      addRuns(speech, label.rest, layout)
      lines.push(speech)
    } else if (opensBracket(text)) {
      const runs = runsOf(text, true)
      const speech =
        runs.some(({ kind, text }) => kind === 'words' && SAID_ALOUD.test(text)) &&
        resumeSpeech(lines)
      if (speech) addRuns(speech, text, layout)
      else for (const run of runs) direct(run.text)
    } else if (!isRule(text)) {
      const speech =
        !isMarkedDirection(text) && !isNarration(text, layout.labels) && resumeSpeech(lines)
      if (speech) addRuns(speech, text, layout)
      else direct(text)
    }
  }
  return lines
}
