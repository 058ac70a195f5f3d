import { inProse } from '../../show/character'
import { namesListed } from '../cast-list'
import { type Draft, tidy } from '../script'
import { opensBracket, usesRoundBrackets } from './brackets'
import { unwrap } from './gutenberg'
import { type Heading, headingOf, isCurtain, isRule, opensCastList, titleOf } from './headings'
import type { Labels } from './labels'
import { withUsualLabels } from './other-labels'
import { type Paragraph, paragraphsOf } from './paragraphs'
import { isMarkedDirection, linesOf } from './scene-lines'
import { evenlySpaced } from './tidying'

/** The paragraphs between one heading, cast list or curtain and the next. */
interface Section {
  heading?: Heading
  isCastList?: boolean
  /** The paragraph that opened it, if it is one. */
  castList?: string
  paragraphs: Paragraph[]
}

/** No closing direction is this long; an afterword's paragraphs are. */
const ESSAY_LENGTH = 600

function sectionsOf(paragraphs: Paragraph[]): Section[] {
  const sections: Section[] = [{ paragraphs: [] }]
  for (const paragraph of paragraphs) {
    const found = paragraph.label?.ownLine ? undefined : headingOf(paragraph.text)
    // Inside an act, a prologue belongs to a play within the play.
    const isInner =
      found?.act === 'Prologue' &&
      sections.at(-1)!.heading &&
      sections.at(-1)!.paragraphs.some(({ label }) => label)
    const heading = isInner ? undefined : found
    if (heading) sections.push({ heading, paragraphs: [] })
    else if (opensCastList(paragraph.text))
      sections.push({ isCastList: true, castList: paragraph.text, paragraphs: [] })
    else if (isCurtain(paragraph.text)) {
      sections.at(-1)!.paragraphs.push({
        text: opensBracket(paragraph.text) ? paragraph.text : `[${paragraph.text}]`,
      })
      sections.push({ paragraphs: [] })
    } else sections.at(-1)!.paragraphs.push(paragraph)
  }
  return sections
}

/** Where a section's dialogue starts, or -1. A cast list can look like a few speeches, but nobody in it speaks twice. */
function firstSpeech(
  { paragraphs, heading }: Section,
  later: Section[],
  labels: Labels,
  isShortFile: boolean,
): number {
  const speakers = paragraphs.map(({ label }) => label?.name)
  const speaksAgain = (name: string | undefined, index: number) =>
    name && speakers.includes(name, index + 1)
  if (isShortFile || (heading && speakers.some(speaksAgain))) return speakers.findIndex(Boolean)
  const isContents =
    heading?.act &&
    later.some(
      (other) => other.heading?.act === heading.act && other.heading?.scene === heading.scene,
    )
  if (heading)
    return isContents ? -1 : speakers.findIndex((name) => name && labels.count(name) >= 3)
  let first = speakers.findIndex(
    (name, index) =>
      speaksAgain(name, index) && speakers.slice(index, index + 8).filter(Boolean).length >= 3,
  )
  while (first > 0 && speakers[first - 1]) first--
  return first
}

/** The part of a section that is played, without the matter before and after it. */
function played(section: Section, first: number, isLast: boolean): Paragraph[] {
  const { paragraphs } = section
  let start = section.heading ? 0 : first
  while (
    start > 0 &&
    (paragraphs[start - 1]!.label || isMarkedDirection(paragraphs[start - 1]!.text))
  )
    start--
  const last = paragraphs.findLastIndex(({ label }) => label)
  const isMatter = ({ text }: Paragraph) =>
    !isMarkedDirection(text) &&
    (isRule(text) || titleOf(text) !== undefined || (isLast && text.length > ESSAY_LENGTH))
  const end = paragraphs.findIndex(
    (paragraph, index) =>
      index > last &&
      isMatter(paragraph) &&
      !paragraphs.slice(index + 1, index + 2).some(({ text }) => opensBracket(text)),
  )
  return paragraphs.slice(start, end < 0 ? undefined : end)
}

/** The name of the next play in a collection, from the matter that comes before it. */
function playNameIn(matter: Paragraph[], labels: Labels, contents: string[]): string | undefined {
  const titles = matter
    .flatMap(({ text }) => titleOf(text) ?? [])
    .filter((title) => labels.count(title) === 0)
  const listed = titles.findLast((title) => contents.filter((row) => row === title).length > 1)
  return listed ?? titles[0]
}

/** Reads a play as it is printed in plain text, inferring the layout from the file. */
export function readPlain(text: string): Draft {
  const { title, body: given } = unwrap(evenlySpaced(text))
  const body = withUsualLabels(given)
  const { paragraphs, labels } = paragraphsOf(body)
  const layout = { labels, round: usesRoundBrackets(body) }
  const rows = body.split('\n').map(tidy)
  const sections = sectionsOf(paragraphs)
  const isShortFile = paragraphs.filter(({ label }) => label).length < 12
  const firsts = sections.map((section, index) =>
    firstSpeech(section, sections.slice(index + 1), labels, isShortFile && !section.isCastList),
  )
  const [opening, closing] = [
    firsts.findIndex((at) => at >= 0),
    firsts.findLastIndex((at) => at >= 0),
  ]
  const scenes: { play?: string; title: string; paragraphs: Paragraph[] }[] = []
  let matter: Paragraph[] = []
  let play: string | undefined
  let act: string | undefined
  let carried: Paragraph[] = []

  sections.forEach((section, index) => {
    const { heading } = section
    const first = firsts[index]!
    const isWithinPlay = opening < 0 || (index > opening && index < closing)
    const isDumbShow =
      heading?.scene &&
      isWithinPlay &&
      section.paragraphs.some(({ text }) => isMarkedDirection(text))
    const setting = heading?.setting ? [{ text: `[${heading.setting}]` }] : []
    if (heading?.act) act = heading.act
    if (first < 0 && !isDumbShow) {
      // What stands under an act's heading belongs to its first scene.
      carried =
        heading?.act && sections[index + 1]?.heading?.act === undefined
          ? [...setting, ...section.paragraphs]
          : []
      const afterCurtain = !heading && !section.isCastList && firsts[index - 1]! >= 0
      const strays = afterCurtain
        ? section.paragraphs.slice(0, 1).filter(({ text }) => opensBracket(text))
        : []
      scenes.at(-1)?.paragraphs.push(...strays)
      matter.push(...section.paragraphs)
      return
    }
    const own =
      isDumbShow && first < 0 ? section.paragraphs : played(section, first, index === closing)
    matter.push(...section.paragraphs.slice(0, section.paragraphs.indexOf(own[0]!)))
    const startsPlay = !heading || (act === 'Act 1' && (heading.scene ?? 'Scene 1') === 'Scene 1')
    const name = startsPlay ? playNameIn(matter, labels, rows) : undefined
    if (name) play = name
    if (!heading && (name || section.isCastList)) act = undefined
    const number = [act, heading?.scene].filter(Boolean).join(', ')
    scenes.push({
      play,
      title: heading || !act ? number : `${act}, continued`,
      paragraphs: [...carried, ...setting, ...own],
    })
    matter = section.paragraphs.slice(section.paragraphs.indexOf(own.at(-1)!) + 1)
    carried = []
  })

  if (
    scenes.length === 0 &&
    paragraphs.some(({ text }) => opensBracket(text) || /^\s*Enter\b/.test(text))
  )
    scenes.push({ title: '', paragraphs })
  const isCollection = new Set(scenes.map((scene) => scene.play)).size > 1
  return {
    listed: sections.flatMap(({ castList, paragraphs }) =>
      castList === undefined
        ? []
        : namesListed([castList, ...paragraphs.slice(0, 80).map(({ text }) => text)].join('\n')),
    ),
    title: title ?? (play && !isCollection ? inProse(play) : undefined),
    scenes: scenes.map((scene, index) => ({
      title:
        [isCollection && scene.play && inProse(scene.play), scene.title]
          .filter(Boolean)
          .join(', ') || `Scene ${index + 1}`,
      lines: linesOf(scene.paragraphs, layout),
    })),
  }
}
