import { CONTINUED } from '../text/draft'
import { headingIn } from '../label/headings'
import {
  type Manuscript,
  type Paragraph,
  type Role,
  type Run,
  textOf as wordsIn,
  TRANSITION_STYLE,
} from '../text/manuscript'
import { tidy } from '../text/words'
import {
  plainText,
  runsIn,
  shelveEscapes,
  type SourceRow,
  withoutComments,
} from './fountain-markup'
import { withUnixLines } from './text'

const SLUG = /^(INT\.?\/EXT|EXT\.?\/INT|INT|EXT|EST|I\/E|ИНТ|НАТ|ЭКСТ)[. 。]/iu
const FORCED_HEADING = /^\.(?=[^.\s])/
const TITLE_KEY =
  /^(title|credit|authors?|source|draft date|date|contact|notes|copyright|revision)[:：]/i
const SECTION = /^(#+)\s*/
const SCENE_NUMBER = /#([\p{L}\p{N}_. -]{0,40})#$/u
const SYNOPSIS_OR_PAGE_BREAK = /^=/
const TRANSITION = /^(>.*[^<]|[^a-z]+ TO:|FADE (IN|OUT|TO BLACK)[.:])$/

export const isFountainHeading = (line: string) => SLUG.test(line) || FORCED_HEADING.test(line)

const clean = (text: string) => tidy(plainText(text))
const textOf = (rows: SourceRow[]) => rows.map(({ text }) => text).join('\n')
const stated = (role: Role, words: string | Run[], row: number): Paragraph => ({
  role,
  runs: typeof words === 'string' ? [{ text: words }] : words,
  row,
})
const transition = (text: string, row: number): Paragraph => ({
  ...stated('matter', clean(text.replace(/^>/, '')), row),
  styles: [TRANSITION_STYLE],
})

/** A row of exactly two spaces is a blank one that stays inside a speech. */
function blocksOf(rows: SourceRow[]): SourceRow[][] {
  const blocks: SourceRow[][] = [[]]
  for (const row of rows)
    if (row.text.trim()) blocks.at(-1)!.push(row)
    else if (row.text !== '  ') blocks.push([])
  return blocks.filter(({ length }) => length > 0)
}

const isTitlePage = (rows: SourceRow[] = []) =>
  rows.some(({ text }) => TITLE_KEY.test(text)) && /^[\w ]+[:：]/.test(rows[0]!.text)

function entriesIn(titlePage: SourceRow[]) {
  const entries = textOf(titlePage).split(/\n(?=\w[\w ]{0,40}[:：])/)
  return entries.slice(0, 200).flatMap((entry) => {
    const [, key = '', words = ''] = /^(\w[\w ]{0,40})[:：]([^]*)/.exec(entry) ?? []
    const text = plainText(words).split('\n').map(tidy).filter(Boolean).join('\n')
    return text ? { key: key.trim(), text } : []
  })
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
  const label = forced ? name : name.replace(/\s*:$/, '')
  return { name: label, extensions: extensions.filter((text) => !CONTINUED.test(text)) }
}

/** Rows of one role stay together, so that emphasis can run from one to the next. */
function dialogueIn(rows: SourceRow[]): Paragraph[] {
  const found: [Role, string, number][] = []
  const lines = textOf(rows)
    .replace(/^\([^()]*\)$/gm, tidy)
    .split('\n')
  lines.forEach((line, at) => {
    if (line === '(MORE)' || !line) return
    const role = /^(\(.*\)|（.*）)$/.test(line) ? 'aside' : line[0] === '~' ? 'lyric' : 'speech'
    const text = role === 'aside' ? line.slice(1, -1) : line.replace(/^~/, '')
    const last = found.at(-1)
    if (last?.[0] === role && role !== 'aside') last[1] += `\n${text}`
    else found.push([role, text, rows[at]!.row])
  })
  return found.map(([role, text, row]) => stated(role, runsIn(text), row))
}

function paragraphsIn(rows: SourceRow[], next: SourceRow[] | undefined): Paragraph[] {
  const [{ text, row }, ...rest] = rows as [SourceRow, ...SourceRow[]]
  if (rest.length === 0 && TRANSITION.test(text)) return [transition(text, row)]
  if (text[0] === '~') return dialogueIn(rows)
  const isSung = next?.[0]!.text.trim()[0] === '~' && !/[.!]$/.test(text)
  const cue = rest.length > 0 || text[0] === '@' || isSung ? cueOf(text) : undefined
  if (cue)
    return [
      {
        ...stated('name', cue.name, row),
        part: cue.name,
        ...(text.endsWith('^') && { isDual: true }),
      },
      ...cue.extensions.map((extension) => stated('aside', extension, row)),
      ...dialogueIn(rest),
    ]
  const action = rows.map((each) => each.text.replace(/^!!?|^~|^>(.*)<$/, '$1')).join(' ')
  return [stated('direction', runsIn(action), row)]
}

/** Fountain. Under a screenplay's own headings, a section is only the writer's outline unless it is a numbered scene's. */
export function readFountain(source: string): Manuscript {
  const { rows, comments } = withoutComments(
    shelveEscapes(withUnixLines(source).replaceAll('\f', '\n')),
  )
  const blocks = blocksOf(rows)
  const page = isTitlePage(blocks[0]) ? blocks.shift()! : []
  const titlePage = entriesIn(page)
  const title = titlePage.find(({ key }) => /^title$/i.test(key))?.text
  const isOutline = (text: string) => SECTION.test(text) || SYNOPSIS_OR_PAGE_BREAK.test(text)
  const hasSlugs = blocks.some((block) =>
    SLUG.test(block.find(({ text }) => !isOutline(text))?.text.trim() ?? ''),
  )
  const paragraphs = [...page, ...comments].map(({ text, row }) =>
    stated('matter', plainText(text), row),
  )
  blocks.forEach((block, index) => {
    const own = block.map(({ text, row }) => ({ text: text.trim(), row }))
    let at = 0
    for (; at < own.length; at++) {
      const { text, row } = own[at]!
      const [marks, hashes] = SECTION.exec(text) ?? []
      const name = clean(text.slice(marks?.length))
      const number = SCENE_NUMBER.exec(text)?.[1]!.trim()
      if (isFountainHeading(text))
        paragraphs.push({
          ...stated('heading', clean(text.replace(/^\./, '').replace(SCENE_NUMBER, '')), row),
          ...(number && { number }),
        })
      else if (hashes && (!hasSlugs || headingIn(name)?.scene))
        paragraphs.push({ ...stated('heading', name, row), level: hashes.length })
      else if (isOutline(text)) paragraphs.push(stated('matter', text, row))
      else if (TRANSITION.test(text) && isFountainHeading(own[at + 1]?.text ?? ''))
        paragraphs.push(transition(text, row))
      else break
    }
    if (at < own.length)
      for (const paragraph of paragraphsIn(own.slice(at), blocks[index + 1]))
        paragraphs.push(paragraph)
  })
  return {
    title: title && tidy(title),
    titlePage,
    paragraphs: paragraphs
      .filter(({ runs, role }) => role === 'heading' || wordsIn({ runs }).trim())
      .sort((a, b) => a.row - b.row),
    exact: true,
  }
}

/** Whether a text is written in Fountain: by what only Fountain has, or by its file's name where it has Fountain's cues. */
export function isFountain(source: string, isSoNamed: boolean): boolean {
  const text = withUnixLines(source.slice(0, 200_000))
  const count = (pattern: RegExp) => text.match(pattern)?.length ?? 0
  const cues = count(
    /(?<=^|\n *\n)[ \t]*(?:@.+|[^\p{Ll}\n.:：!#~][^\p{Ll}\n:：。]{0,40}(?:\(.*\))?[ ^]*)\n[ \t]*\S/gu,
  )
  const runIn =
    count(/^[\p{L} ]{2,25}[:：] ?\S|^\p{Lu}[\p{Lu} ]{2,25}\. \S/gmu) -
    count(
      /^(?:INT|EXT|EST)\. |^(?:title|credit|authors?|source|draft date|date|contact|notes|copyright)[:：]/gim,
    )
  if (runIn > Math.max(1, 2 * cues)) return false
  if (isSoNamed) return true
  const marks = count(/^(?:@\p{L}|~\p{L}|\.\p{Lu}|!\p{L}|(?:INT|EXT)[./]|> .*[:<]$|= \p{L})/gmu)
  const isLaidOut = count(/^[ \t]{6,}\S|^\t/gm) > count(/^\S/gm) / 4
  return (
    !isLaidOut &&
    !text.includes('\f') &&
    (isTitlePage(blocksOf(withoutComments(text.slice(0, 2000)).rows)[0]) &&
    /^title[:：]/im.test(text.slice(0, 2000))
      ? cues > 0 || marks > 0
      : marks > cues / 200 && marks > 0 && !/\bGutenberg\b/.test(text))
  )
}
