import { withoutBrackets } from '../blocks'
import { labelKey } from '../plain/labels'
import {
  addDirection,
  addWords,
  type DraftScene,
  type DraftSpeech,
  newSpeech,
  type Part,
  type Read,
  tidy,
} from '../script'
import { childrenOf, nameOf, textIn, within, XmlElement, XmlText } from './xml'

const ROWS =
  /^(l|p|ab|lg|head|speaker|stage|lb|castItem|item|titlePart|docAuthor|trailer|note|fw|sic|orig|abbr|del|rdg)$/
/** An editor's words, and the readings that a `choice` passes over. */
const UNSPOKEN = /^(note|fw|del|rdg|speaker)$/
const PASSED_OVER = /^(sic|orig|abbr)$/

const wordsIn = (element: XmlElement) => tidy(textIn(element, (name) => /^(l|lb|p)$/.test(name)))
const labelIn = (sp: XmlElement) =>
  childrenOf(sp, 'speaker')
    .map(wordsIn)
    .join(' ')
    .replace(/\s*[.:,]$/, '')
    .slice(0, 200)
const idsIn = (sp: XmlElement) =>
  tidy(sp.attributes.who ?? '')
    .replaceAll('#', '')
    .split(' ')
    .filter(Boolean)

/** A person goes by their commonest label, and keeps the others. One with no label has the header's name. */
function partsById(root: XmlElement, speeches: XmlElement[]): Map<string, Part> {
  const names = new Map(
    [...within(root, 'person'), ...within(root, 'personGrp')].map((person) => [
      person.attributes['xml:id'],
      childrenOf(person).map(wordsIn)[0],
    ]),
  )
  const [parts, byLabel] = [new Map<string, Part>(), new Map<string, Part>()]
  const alone = Map.groupBy(
    speeches.filter((sp) => idsIn(sp).length === 1),
    (sp) => idsIn(sp)[0]!,
  )
  for (const [id, own] of [...alone].sort((a, b) => b[1].length - a[1].length)) {
    const labels = [...Map.groupBy(own.map(labelIn).filter(Boolean), labelKey).values()]
      .sort((a, b) => b.length - a.length)
      .map(([label]) => label!)
    const [commonest = names.get(id) || id] = labels
    const whole = names.get(id) ?? ''
    const isShort =
      whole.length > commonest.length &&
      labelKey(whole).startsWith(labelKey(commonest)) &&
      !/[\s_.]/.test(whole)
    const name = (isShort ? whole : commonest).toUpperCase().slice(0, 200)
    const part = byLabel.get(labelKey(name)) ?? { name, aliases: [] }
    for (const label of [name, ...labels].filter((each) => !byLabel.has(labelKey(each)))) {
      byLabel.set(labelKey(label), part)
      if (labelKey(label) !== labelKey(part.name)) part.aliases.push(label)
    }
    parts.set(id, part)
  }
  return parts
}

function fill(speech: DraftSpeech, sp: XmlElement) {
  let words = ''
  let separator: ' ' | '\n' = ' '
  const flush = (next: typeof separator) => {
    if (tidy(words)) {
      addWords(
        speech,
        tidy(speech.directions.length > 0 ? words.replace(/^\s*[.,:]\s*$/, '') : words),
        separator,
      )
      separator = next
    } else if (next === ' ') separator = next
    words = ''
  }
  const visit = (element: XmlElement) => {
    for (const child of element.children) {
      if (child instanceof XmlText) words += child.text
      if (!(child instanceof XmlElement)) continue
      const name = nameOf(child)
      if (
        UNSPOKEN.test(name) ||
        name === 'sp' ||
        (PASSED_OVER.test(name) && nameOf(element) === 'choice')
      )
        continue
      if (name === 'stage') {
        flush(' ')
        addDirection(speech, withoutBrackets(wordsIn(child)).replace(/^,\s*/, ''))
      } else if (name === 'lb' && child.attributes.break !== 'no') words += ' '
      else visit(child)
      if (/^(l|p|ab|head)$/.test(name)) flush('\n')
    }
  }
  visit(sp)
  flush(' ')
}

const everySpeech = (element: XmlElement): XmlElement[] =>
  within(element, 'sp').flatMap((sp) => [sp, ...everySpeech(sp)])

/** The Text Encoding Initiative's drama module: one speech for each `sp`. */
export function readTei(root: XmlElement): Read {
  const parts = partsById(root, everySpeech(root))
  const scenes: DraftScene[] = []
  let opening: string | undefined = ''
  let lastSpeaker = 'VOICE'
  const lines = () => {
    if (opening !== undefined) scenes.push({ title: opening, lines: [] })
    opening = undefined
    return scenes.at(-1)!.lines
  }
  const visit = (element: XmlElement, titles: string[], isPlayed: boolean) => {
    for (const child of childrenOf(element)) {
      const name = nameOf(child)
      if (name === 'sp') {
        const named = idsIn(child).map((id) => parts.get(id)?.name)
        const speaker =
          (named.length === 1 && named[0]) ||
          labelIn(child) ||
          named.filter(Boolean).join(' and ').slice(0, 200)
        const speech = newSpeech((lastSpeaker = speaker || lastSpeaker))
        fill(speech, child)
        lines().push(
          speech,
          ...everySpeech(child).map((inner) => {
            const quoted = newSpeech(labelIn(inner) || lastSpeaker)
            fill(quoted, inner)
            return quoted
          }),
        )
      } else if (/^(stage|set|p|l)$/.test(name) && within(child, 'sp').length === 0) {
        if (isPlayed && wordsIn(child))
          lines().push({ kind: 'direction', text: withoutBrackets(wordsIn(child)) })
      } else if (/^div\d?$/.test(name)) {
        const { type = '', n } = child.attributes
        const head = childrenOf(child, 'head').map(wordsIn)[0]?.replace(/\.$/, '')
        const title =
          head ||
          (/^(act|scene)$/.test(type) && n ? `${type[0]!.toUpperCase()}${type.slice(1)} ${n}` : '')
        const carried =
          title &&
          titles.length > 0 &&
          scenes.at(-1)?.title === titles.join(', ') &&
          scenes.at(-1)!.lines.every(({ kind }) => kind === 'direction')
        if (title) opening = [...titles, title].join(', ')
        // What stands under an act's heading belongs to its first scene.
        if (carried) [scenes.at(-1)!.title, opening] = [opening!, undefined]
        visit(
          child,
          title ? [...titles, title] : titles,
          isPlayed || within(child, 'sp').length > 0,
        )
      } else if (!/^(teiHeader|note|head|castList|trailer)$/.test(name))
        visit(child, titles, isPlayed || name === 'body')
    }
  }
  visit(root, [], false)
  const title = within(within(root, 'titleStmt')[0], 'title').map(wordsIn)[0]
  const text = within(root, 'text')
    .map((each) => textIn(each, (name) => ROWS.test(name)))
    .join('\n')
    .replace(/\s*\n\s*/g, '\n')
  return { draft: { title, scenes, cast: [...new Set(parts.values())] }, text }
}
