import { type Manuscript, type Role, type Run, textOf } from '../text/manuscript'
import { titlePageFrom } from '../text/title-page'
import { tidy } from '../text/words'
import { addParagraph, addRun, defined, numbered, type Unnumbered } from './paragraphs'
import { childOf, childrenOf, nameOf, within, type XmlElement } from './xml'

const ACT = /^(new act|act( heading| title)?|cold opening|teaser)$/
const ROLES_OF_TYPES: [RegExp, Role][] = [
  [ACT, 'heading'],
  [/^(scene( heading| title)?|slug ?line)$/, 'heading'],
  [/^(character( name| cue)?|speaker|cue)$/, 'name'],
  [/^(parenthetical|wryly)$/, 'aside'],
  [/^(dialog(ue)?|speech)$/, 'speech'],
  [/^(lyrics?|singing|song)$/, 'lyric'],
  [/^(action|shot|(stage )?directions?|setting)$/, 'direction'],
  [/^(transition|end of act|cast list|outline.*|summary|notes?|sequence|more)$/, 'matter'],
]
const OMITTED = /^[\d(\s]*omit(ted)?[.)\d\s]*$/i

/** Runs are joined as they stand, since a word may be split between two. */
function runsIn(paragraph: XmlElement): Run[] {
  const runs: Run[] = []
  for (const { text, attributes } of childrenOf(paragraph, 'Text')) {
    const has = (style: string) => attributes.Style?.toLowerCase().includes(style)
    addRun(runs, text, {
      bold: has('bold'),
      italic: has('italic'),
      underlined: has('underline'),
      struck: has('strikeout'),
    })
  }
  return runs
}

/** Notes, summaries and omitted scenes are paragraphs within a paragraph. */
function readParagraphs(parent: XmlElement | undefined, into: Unnumbered[], isMatter: boolean) {
  let names = 0
  for (const paragraph of within(parent, 'Paragraph')) {
    const type = tidy(paragraph.attributes.Type ?? '')
    const runs = runsIn(paragraph)
    const role = ROLES_OF_TYPES.find(([types]) => types.test(type.toLowerCase()))?.[1]
    const isOmitted =
      role === 'heading' && (childOf(paragraph, 'OmittedScene') || OMITTED.test(textOf({ runs })))
    const isPlayed = !isMatter && !isOmitted
    addParagraph(into, runs, {
      role: isPlayed ? role : 'matter',
      level: isPlayed && ACT.test(type.toLowerCase()) ? 1 : undefined,
      styles: type && isPlayed ? [type] : undefined,
      number:
        role === 'heading'
          ? paragraph.attributes.Number?.replace(/[^\p{L}\p{N}.-]/gu, '').slice(0, 40) || undefined
          : undefined,
      isDual:
        role === 'name' && nameOf(parent!) === 'DualDialogue' && names++ > 0 ? true : undefined,
    })
    for (const child of childrenOf(paragraph))
      readParagraphs(child, into, isMatter || nameOf(child) !== 'DualDialogue')
  }
}

/** An element of the writer's own does not end the speech that it stands in. */
function joinSpeeches(paragraphs: Unnumbered[]) {
  const played = paragraphs.filter(({ role }) => role !== 'matter')
  played.forEach((paragraph, at) => {
    const [before, after] = [played[at - 1]?.role, played[at + 1]?.role]
    const isWithin = /^(aside|speech|lyric)$/.test(before ?? '') && after === 'speech'
    if (!paragraph.role && (before === 'name' || isWithin)) paragraph.role = 'speech'
  })
}

/** Final Draft. */
export function readFdx(root: XmlElement): Manuscript {
  const paragraphs: Unnumbered[] = []
  const titlePage = childOf(root, 'TitlePage')
  readParagraphs(childOf(titlePage, 'Content') ?? titlePage, paragraphs, true)
  const title = paragraphs[0] && tidy(textOf(paragraphs[0]))
  const page = titlePageFrom(paragraphs.map(textOf))
  readParagraphs(childOf(root, 'Content'), paragraphs, false)
  joinSpeeches(paragraphs)
  return defined({ title, titlePage: page, paragraphs: numbered(paragraphs) })
}
