import {
  addDirection,
  addWords,
  type Draft,
  type DraftLine,
  type DraftScene,
  newSpeech,
  tidy,
} from '../script'
import { CONTINUED } from '../blocks'
import { plainText, shelveEscapes, withoutComments } from './markup'

const SLUG = /^(INT\.?\/EXT|EXT\.?\/INT|INT|EXT|EST|I\/E|ИНТ|НАТ|ЭКСТ)[. 。]/iu
const FORCED_HEADING = /^\.(?=[^.\s])/
const TITLE_KEY =
  /^(title|credit|authors?|source|draft date|date|contact|notes|copyright|revision)[:：]/i
const SECTION = /^#+\s*/
const SYNOPSIS_OR_PAGE_BREAK = /^=/
const TRANSITION = /^(>.*[^<]|[^a-z]+ TO:|FADE (IN|OUT|TO BLACK)[.:])$/

export const isFountainHeading = (line: string) => SLUG.test(line) || FORCED_HEADING.test(line)

export const isTransition = (line: string) => TRANSITION.test(line)

const clean = (text: string) => tidy(plainText(text))

function titlePage(text: string): { title?: string; body: string } {
  const [page = ''] = text.split(/\n\n/, 1)
  const keyed = page.split('\n').filter((line) => TITLE_KEY.test(line))
  if (keyed.length === 0 || !/^[\w ]+[:：]/.test(page)) return { body: text }
  const title = /^title[:：](.*(?:\n[ \t].*)*)/im.exec(page)?.[1]
  return { title: title && clean(title), body: text.slice(page.length) }
}

/** A character cue's name and extensions, if the line is one. */
function cueOf(line: string) {
  const forced = line.startsWith('@')
  const cue = line.slice(forced ? 1 : 0).replace(/\s*\^$/, '')
  const name = clean(cue.replace(forced ? /\(.*$/ : /[(（].*$/, ''))
  // In an alphabet with no capitals, a name is told by having no punctuation.
  const isCapitals =
    /\p{L}/u.test(name) && name === name.toUpperCase() && !/[。、，！？：]/.test(line)
  if (!name || name.length > 200) return undefined
  if (!forced && (!isCapitals || /^[!>~]/.test(line) || name.length > 50)) return undefined
  const extensions = [...cue.matchAll(/\(([^)]*)\)/g)].map((match) => clean(match[1]!))
  return { name, extensions: extensions.filter((text) => !CONTINUED.test(text)) }
}

function speechFrom(cue: NonNullable<ReturnType<typeof cueOf>>, rows: string[]): DraftLine {
  const speech = newSpeech(cue.name)
  for (const extension of cue.extensions) addDirection(speech, extension)
  let separator: ' ' | '\n' = '\n'
  for (const row of rows
    .join('\n')
    .replace(/^\([^()]*\)$/gm, tidy)
    .split('\n')) {
    const isParenthetical = /^(\(.*\)|（.*）)$/.test(row)
    if (row === '(MORE)') continue
    if (isParenthetical) addDirection(speech, plainText(row.slice(1, -1)))
    else addWords(speech, plainText(row.replace(/^~/, '')), separator)
    separator = isParenthetical ? ' ' : '\n'
  }
  return speech
}

function actionFrom(rows: string[]): DraftLine[] {
  const text = clean(rows.map((row) => row.replace(/^[!~]|^>(.*)<$/, '$1')).join(' '))
  return text ? [{ kind: 'direction', text }] : []
}

/** Reads Fountain. Sections make the scenes only in a script that has no scene headings. */
export function readFountain(source: string): Draft {
  const { title, body } = titlePage(withoutComments(shelveEscapes(source)).replace(/^\n+/, ''))
  // A line of exactly two spaces is a blank line that stays inside a speech.
  const blocks = body.split(/\n(?:(?! {2}\n)[ \t]*\n)+/).map((block) =>
    block
      .split('\n')
      .map((row) => row.trim())
      .filter(Boolean),
  )
  const isOutline = (row: string) => SECTION.test(row) || SYNOPSIS_OR_PAGE_BREAK.test(row)
  const hasHeadings = blocks.some((rows) =>
    isFountainHeading(rows.find((row) => !isOutline(row)) ?? ''),
  )
  const scenes: DraftScene[] = []
  const add = (lines: DraftLine[]) => {
    if (scenes.length === 0 && lines.length > 0) scenes.push({ title: 'Scene 1', lines: [] })
    scenes.at(-1)?.lines.push(...lines)
  }
  for (const rows of blocks) {
    if (TRANSITION.test(rows[0] ?? '') && isFountainHeading(rows[1] ?? '')) rows.shift()
    while (rows[0] !== undefined && (isOutline(rows[0]) || isFountainHeading(rows[0]))) {
      const row = rows.shift()!
      if (isFountainHeading(row))
        scenes.push({ title: clean(row.replace(/^\.|\s*#[\w.-]+#$/g, '')), lines: [] })
      else if (SECTION.test(row) && !hasHeadings) {
        if (scenes.at(-1)?.lines.length === 0) scenes.pop()
        scenes.push({ title: clean(row.replace(SECTION, '')), lines: [] })
      }
    }
    const [first, ...rest] = rows
    if (first === undefined || (rest.length === 0 && TRANSITION.test(first))) continue
    const cue = rest.length > 0 || first.startsWith('@') ? cueOf(first) : undefined
    add(cue ? [speechFrom(cue, rest)] : actionFrom(rows))
  }
  return { title, scenes }
}
