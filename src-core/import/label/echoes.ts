import { opensBracket } from './brackets'
import type { Piece } from './pieces'
import { talkIn } from './sound'

/** A run of the play between one heading, setting, curtain or stretch of matter and the next. */
interface Section {
  opening: Piece
  pieces: Piece[]
  speeches: Piece[]
  /** Its act and scene, if it has a heading. */
  key?: string
  /** Whether it comes straight after a curtain. */
  isCoda: boolean
}

function sectionsOf(pieces: Piece[], isPassedOver: (piece: Piece) => boolean): Section[] {
  const sections: Section[] = []
  let [isOpen, act] = [false, '']
  for (const piece of pieces) {
    if (piece.role === 'matter') {
      isOpen &&= isPassedOver(piece)
      continue
    }
    const last = sections.at(-1)
    const isCoda = last?.pieces.at(-1)?.sign === 'curtain' && isOpen
    const isSet = piece.sign === 'setting' && !!last?.speeches.length
    if (!isOpen || piece.role === 'heading' || isCoda || isSet) {
      const heading = piece.role === 'heading' ? piece.heading : undefined
      act = heading?.act ?? act
      const key = heading && `${act}|${heading.scene ?? ''}`
      sections.push({ opening: piece, pieces: [], speeches: [], key, isCoda })
    }
    isOpen = true
    sections.at(-1)!.pieces.push(piece)
    if (piece.role === 'name') sections.at(-1)!.speeches.push(piece)
  }
  return sections
}

/** Those that are plainly dialogue. In a list nobody comes twice, and a passage that a preface quotes is short. */
function dialogueAmong(sections: Section[], most: number): Section[] {
  const firstAct = sections.findIndex(
    ({ opening, speeches }) => opening.heading?.act === 'Act 1' && speeches.length > 0,
  )
  return sections.filter(({ opening, speeches }, at) => {
    const isHeaded = opening.role === 'heading'
    const isQuoted = at < firstAct && !isHeaded && speeches.length < most / 8
    const voices = new Set(speeches.map(({ named }) => named?.opening.key)).size
    const isLong = isHeaded || speeches.length >= Math.min(8, most / 5)
    return speeches.length === most || (!isQuoted && voices < 0.9 * speeches.length && isLong)
  })
}

/** An act's heading, straight over its first scene's. */
function encloses({ opening }: Section, { opening: next }: Section): boolean {
  if (!opening.heading || !next.heading || next.heading.act) return false
  const [level, inner] = [opening, next].map(({ rows }) => rows[0]!.paragraph.level)
  return opening.heading.act ? !opening.heading.scene : level! < inner!
}

/** What stands between the cast list and the first heading describes the first scene. */
const setsTheScene = ({ opening, pieces, speeches }: Section) =>
  !opening.heading &&
  opening.sign === 'setting' &&
  speeches.length === 0 &&
  pieces.some(({ text }) => text.length > 150)

const isStated = ({ opening, pieces }: Section) =>
  !!opening.heading?.isSlug || pieces.some(({ rows }) => rows[0]!.paragraph.role)

const hasNameOver = ({ speeches }: Section, odds: number) =>
  speeches.some(({ named }) => (named?.odds ?? 0) > odds)

const isTalk = ({ speeches, pieces }: Section) =>
  speeches.length > 0 && pieces.some(({ role, text }) => role !== 'direction' && talkIn(text) > 0)

const isTableau = (section: Section) =>
  hasNameOver(section, 5) ||
  section.pieces.every(({ text, sign }) => opensBracket(text) || sign === 'curtain')

/** Takes out of the play what has a scene's heading but is only about it: contents, a synopsis, a property plot. */
export function dropEchoes(pieces: Piece[], isPassedOver: (piece: Piece) => boolean) {
  const sections = sectionsOf(pieces, isPassedOver)
  const most = sections.reduce((most, { speeches }) => Math.max(most, speeches.length), 0)
  if (most === 0) return
  const dialogue = dialogueAmong(sections, most)
  const [first, last] = [sections.indexOf(dialogue[0]!), sections.indexOf(dialogue.at(-1)!)]
  const played = new Set(dialogue.flatMap(({ key }) => [key, key?.replace(/\|.*/, '|')]))
  const kept = new Set(dialogue)

  function belongs(section: Section, at: number): boolean {
    const { opening, pieces, key, isCoda } = section
    const isWithin = at > first && at < last
    const isNew = key !== undefined && !played.has(key)
    const speaks = isTalk(section) || hasNameOver(section, isWithin ? 2 : most < 8 ? 0 : 5)
    if (isStated(section) || (speaks && (isNew || isWithin))) return true
    if (!opening.heading) return at >= first && (isCoda || isWithin) && isTableau(section)
    const isBeside = at === last + 1 || at === first - 1
    const isActed = () => pieces.some(({ text, role }) => role === 'name' || opensBracket(text))
    // A scene may be all dumb show.
    return isNew && pieces.length > 1 && (isWithin || (isBeside && isActed()))
  }

  for (const [at, section] of [...sections.entries()].reverse()) {
    const next = kept.has(sections[at + 1]!) ? sections[at + 1] : undefined
    // A heading that is printed again, after the scene's setting.
    const isRepeated =
      at > first &&
      at < last &&
      !!section.key &&
      section.key === next?.key &&
      section.pieces.length > 1 &&
      section.speeches.length === 0
    if (isRepeated) next!.opening.role = 'matter'
    const leadsOn = !!next && (encloses(section, next) || (at < first && setsTheScene(section)))
    if (kept.has(section) || isRepeated || leadsOn || belongs(section, at)) kept.add(section)
    else for (const piece of section.pieces) piece.role = 'matter'
  }
}
