import { indexAt } from '../geometry/sorted'
import { inProse } from '../show/character'
import { labelKey } from '../show/labels'
import { listingsIn } from './cast/cast-list'
import { defined } from './formats/paragraphs'
import { titlePageIn } from './front-matter'
import type { Heading } from './label/headings'
import type { Labelled } from './label/label'
import type { Piece } from './label/pieces'
import { sliceOf } from './label/rows'
import { SceneWriter } from './scene-writer'
import { type Draft, type DraftLine, type DraftScene } from './text/draft'
import type { Manuscript } from './text/manuscript'
import { hasWords, isCapitals, tally, tidy } from './text/words'

/** A draft, with the pieces of the source that each of its lines was made from. */
export interface Assembly {
  draft: Draft
  sources: Map<DraftLine, Piece[]>
  /** The piece with which each scene begins. */
  openers: Piece[]
}

interface Part {
  level: number
  title: string
}

/** A heading's place in the outline. One with no level stands under nothing, and has nothing under it. */
function outlineOf(piece: Piece, isExact: boolean): { parts: Part[]; setting?: number } {
  const { role, level } = piece.rows[0]!.paragraph
  const heading: Heading | undefined = role ? undefined : piece.heading
  if (!heading) {
    const title = tidy(piece.text)
    const isNumbered = !isExact && /^scene\b/i.test(title)
    return { parts: [{ level: level ?? (isNumbered || !role ? 9 : 0), title }] }
  }
  const { act, scene, isSlug, end } = heading
  if (isSlug) return { parts: [{ level: 0, title: scene! }] }
  const parts = [
    ...(act ? [{ level: level ?? 1, title: act }] : []),
    ...(scene ? [{ level: level && !act ? level : 9, title: scene }] : []),
  ]
  const rest = tidy(piece.text.slice(end))
  if (!hasWords(rest)) return { parts }
  const isTitle = rest.length < 50 && (!/\p{Ll}/u.test(rest) || !!level) && !/[([]/.test(rest)
  if (!isTitle) return { parts, setting: end }
  parts.at(-1)!.title += `: ${inProse(rest.replace(/\.$/, ''))}`
  return { parts }
}

/** A few words in capitals under a heading. */
const isSubtitle = ({ role, text, sign, rows }: Piece) =>
  role === 'direction' &&
  !sign &&
  !rows[0]!.paragraph.role &&
  /^[\p{Lu}’' -]{3,40}\.?$/u.test(text) &&
  !/^(ENTER|THE SAME)/.test(text)

/** The name of a play, from the matter before it: a row set as a title is, and at best one that the contents have too. */
function playNameIn(matter: Piece[], rows: Map<string, number>, speakers: Set<string>) {
  const listed = matter.findIndex(({ isCastList }) => isCastList)
  const titles = matter.filter(
    ({ text, sign, heading, rows: [first], isCastList }, at) =>
      (first!.paragraph.level ||
        first!.paragraph.styles?.includes('Title') ||
        (isCapitals(text) && /^[\p{L}’' -]{3,60}\.?$/u.test(text))) &&
      !sign &&
      !heading &&
      !isCastList &&
      (listed < 0 || at < listed) &&
      !speakers.has(labelKey(text)) &&
      !/^(an? .*(acts?|study|play|comedy|farce|drama)|by)$/i.test(text),
  )
  const piece = titles.findLast(({ text }) => rows.get(labelKey(text))! > 1) ?? titles[0]
  return piece && inProse(tidy(piece.text).replace(/\.$/, '')).slice(0, 200)
}

/** Makes scenes and lines of labelled pieces. */
export function assemble({ pieces, breaks, brackets }: Labelled, manuscript: Manuscript): Assembly {
  const scenes: (DraftScene & { play?: string; opener: Piece; isOuter?: boolean })[] = []
  const sources: Assembly['sources'] = new Map()
  const matterRows = tally(
    pieces.flatMap(({ role, rows }) =>
      role === 'matter' ? rows.map(({ text }) => labelKey(text)) : [],
    ),
  )
  const speakers = new Set(
    pieces.flatMap(({ role, named }) => (role === 'name' && named ? named.opening.key : [])),
  )
  let outline: Part[] = []
  let matter: Piece[] = []
  let play: string | undefined
  let writer: SceneWriter | undefined

  function open(opener: Piece, title: string, isOuter = false) {
    const last = scenes.at(-1)
    // What stands under an act's heading belongs to its first scene.
    const isCarried =
      last?.isOuter &&
      !writer!.hasSpeech &&
      (last.lines.length === 0 || title.startsWith(`${last.title}, `) || !last.title)
    if (isCarried) Object.assign(last, { title, isOuter, play, opener })
    else scenes.push({ title, lines: [], play, opener, isOuter })
    writer = new SceneWriter(scenes.at(-1)!.lines, sources, brackets, manuscript)
  }

  for (const piece of pieces) {
    if (piece.role === 'matter') {
      if (!piece.rows[0]!.paragraph.role) matter.push(piece)
      continue
    }
    const isFirst =
      piece.role !== 'heading' ||
      /^(Act 1|Prologue|Induction)$/.test(piece.heading?.act ?? '') ||
      (piece.heading?.scene === 'Scene 1' && !piece.heading.act)
    const startsPlay =
      scenes.length === 0 ||
      (isFirst && matter.some(({ isCastList }) => isCastList)) ||
      (piece.heading?.act === 'Act 1' &&
        outline[0]?.title.startsWith('Act') &&
        !outline[0].title.startsWith('Act 1'))
    if (startsPlay) [play, outline] = [playNameIn(matter, matterRows, speakers) ?? play, []]
    matter = []
    if (piece.role === 'heading') {
      const { parts, setting } = outlineOf(piece, !!manuscript.exact)
      const [{ level }] = parts as [Part]
      if (level > 0) outline = [...outline.filter((part) => part.level < level), ...parts]
      const title = (level > 0 ? outline : parts).map((part) => part.title).join(', ')
      open(piece, breaks.get(piece) || title, level > 0 && parts.at(-1)!.level < 9)
      if (setting) writer!.direct(piece, sliceOf(piece, setting))
      continue
    }
    const scene = scenes.at(-1)
    if (
      scene?.opener.role === 'heading' &&
      scene.lines.length === 0 &&
      !breaks.has(piece) &&
      isSubtitle(piece) &&
      !scene.title.includes(':')
    ) {
      const subtitle = `: ${inProse(tidy(piece.text).replace(/\.$/, ''))}`
      scene.title += subtitle
      if (outline.length > 0) outline.at(-1)!.title += subtitle
      continue
    }
    if (breaks.has(piece) || startsPlay) {
      const within = outline.map(({ title }) => title).join(', ')
      open(piece, breaks.get(piece) || (within && `${within}, continued`), startsPlay)
    }
    writer!.add(piece)
  }

  const { pages = [] } = manuscript
  for (const [line, [first]] of pages.length > 0 ? sources : []) {
    const { number } = first!.rows[0]!
    const page = pages[indexAt(pages, number, ({ row }) => row)]!
    if (page.row <= number) line.page = page.label
  }

  const kept = scenes.filter(
    ({ lines, isOuter }) => lines.length > 0 || !isOuter || scenes.length === 1,
  )
  const isCollection = new Set(kept.map((scene) => scene.play)).size > 1
  const title = manuscript.title ?? (isCollection ? undefined : play)
  const titlePage = manuscript.titlePage ?? titlePageIn(pieces, title)
  return {
    sources,
    openers: kept.map(({ opener }) => opener),
    draft: {
      title,
      titlePage: titlePage?.length ? titlePage : undefined,
      cast: manuscript.cast,
      listed: listingsIn(
        pieces
          .slice(0, pieces.findLastIndex(({ role }) => role === 'name') + 1)
          .filter(({ isCastList, sign }) => isCastList && sign !== 'cast list'),
      ),
      scenes: kept.map(({ title, lines, play, opener }, at) => ({
        ...defined({
          number:
            opener.rows[0]!.paragraph.number ??
            (opener.role === 'heading' ? opener.heading?.number : undefined),
        }),
        title: [isCollection && play, title].filter(Boolean).join(', ') || `Scene ${at + 1}`,
        lines,
      })),
    },
  }
}
