import { labelKey } from '../../show/labels'
import { endsSentence, isCapitals } from '../words'
import { opensBracket } from './brackets'
import { lookOf } from './looks'
import { bareNumberIn } from './numbers'
import type { Piece } from './pieces'
import { BOLD, shareIn, UNDERLINED } from './rows'
import { type Ear, talkIn } from './sound'

const titled = (piece: Piece) =>
  void (piece.heading = {
    scene: piece.text.replace(/\s+/g, ' '),
    isFrame: false,
    end: piece.text.length,
  })

/** Numbers that count up from 1, with dialogue between each and the next. */
function numberedScenes(pieces: Piece[]): Piece[] {
  const found: Piece[] = []
  let speeches = 0
  for (const piece of pieces) {
    const number =
      piece.rows.length === 1 && !piece.rows[0]!.paragraph.cell
        ? bareNumberIn(piece.text)
        : undefined
    if (
      number === 1 &&
      (found.length <= 1 || speeches === 0) &&
      (found.length === 1 ? speeches < 2 : speeches < 4)
    )
      found.splice(0, found.length, piece)
    else if (number === found.length + 1 && found.length > 0 && speeches > 1) found.push(piece)
    else {
      if ((piece.named?.odds ?? 0) > 2) speeches++
      continue
    }
    speeches = 0
  }
  return found.length > 1 ? found : []
}

/** Short rows that are all set apart in one way, the first of them before the dialogue, and each with dialogue under it. */
function titledScenes(pieces: Piece[], ear: Ear, title: string): Piece[] {
  const isSure = (piece: Piece) => (piece.named?.odds ?? 0) > 2.5
  const isTitle = (piece: Piece, at: number) => {
    const { text, rows, sign } = piece
    const isSetApart =
      isCapitals(text) ||
      shareIn(piece, BOLD | UNDERLINED) > 0.9 ||
      rows[0]!.paragraph.centred ||
      !endsSentence(text)
    const followsName = at > 0 && isSure(pieces[at - 1]!) && pieces[at - 1]!.named!.opening.isAlone
    return (
      rows.length === 1 &&
      rows[0]!.opens &&
      pieces[at + 1]?.rows[0]!.opens &&
      text.length < 60 &&
      /^[\p{Lu}\p{Lo}\d]/u.test(text) &&
      isSetApart &&
      !sign &&
      !isSure(piece) &&
      !followsName &&
      !opensBracket(text) &&
      !rows[0]!.paragraph.cell &&
      talkIn(text) === 0 &&
      ear.told(text) < 2 &&
      labelKey(text) !== labelKey(title)
    )
  }
  const opening = pieces.findIndex(isSure)
  const places = new Map(pieces.map((piece, at) => [piece, at]))
  const sets = [...Map.groupBy(pieces.filter(isTitle), lookOf).values()].map((alike) => {
    const own = alike.filter((piece, at) => {
      const under = pieces.slice(places.get(piece), places.get(alike[at + 1]!))
      return under.filter(isSure).length > 1
    })
    // What is set like a name but followed by a direction is more likely a title.
    const described = own.filter((piece) => {
      const next = pieces[places.get(piece)! + 1]!
      return isSure(next) || talkIn(next.text) === 0
    })
    const isFirst = own.length > 1 && places.get(own[0]!)! < opening
    return isFirst &&
      described.length >= 0.8 * own.length &&
      own.length >= alike.filter((each) => places.get(each)! > opening).length * 0.7
      ? own
      : []
  })
  return sets.reduce((a, b) => (b.length > a.length ? b : a), [])
}

/** Marks the headings that only their place in the file shows: by the format's outline, by counting up, or by being set alike. */
export function markUnnamedHeadings(all: Piece[], ear: Ear, title: string) {
  const pieces = all.filter(({ rows }) => !rows[0]!.paragraph.role)
  const levelOf = ({ rows }: Piece) => rows[0]!.paragraph.level
  const worded = pieces.filter(({ heading }) => heading)
  const outermost = Math.min(...new Set(worded.map((piece) => levelOf(piece) ?? Infinity)))
  const outlined = pieces.filter(
    (piece) =>
      levelOf(piece) &&
      piece.rows[0]!.opens &&
      !piece.heading &&
      !piece.sign &&
      (piece.named?.odds ?? 0) < 3,
  )
  const counts = Map.groupBy(outlined, levelOf)
  for (const piece of outlined) {
    const level = levelOf(piece)!
    // One heading above all the others is the play's name.
    const isName =
      counts.get(level)!.length === 1 && [...counts.keys()].every((other) => other! >= level)
    if (worded.length > 0 ? level >= outermost : !isName) titled(piece)
  }
  if (worded.some(({ heading }) => heading!.scene) || outlined.some(({ heading }) => heading))
    return
  const numbered = numberedScenes(pieces)
  for (const piece of numbered) {
    titled(piece)
    if (/^\w+\W?$/.test(piece.text)) piece.heading!.scene = `Scene ${bareNumberIn(piece.text)}`
    piece.named = undefined
  }
  if (worded.length > 0 || numbered.length > 0) return
  for (const piece of titledScenes(pieces, ear, title)) {
    titled(piece)
    piece.named = undefined
  }
}

interface Section {
  pieces: Piece[]
  speeches: Piece[]
  /** Whether it comes straight after a curtain. */
  isCoda: boolean
}

/** The runs of the play between one heading, setting, curtain or stretch of matter and the next. */
function sectionsOf(pieces: Piece[], isPassedOver: (piece: Piece) => boolean): Section[] {
  const sections: Section[] = []
  let isOpen = false
  for (const piece of pieces) {
    if (piece.role === 'matter') isOpen &&= isPassedOver(piece)
    else {
      const last = sections.at(-1)
      const isCoda = last?.pieces.at(-1)?.sign === 'curtain' && isOpen
      const isSet = piece.sign === 'setting' && !!last?.speeches.length
      if (!isOpen || piece.role === 'heading' || isCoda || isSet)
        sections.push({ pieces: [], speeches: [], isCoda })
      isOpen = true
      sections.at(-1)!.pieces.push(piece)
      if (piece.role === 'name') sections.at(-1)!.speeches.push(piece)
    }
  }
  return sections
}

/** Takes out of the play what has a scene's heading but is only about it: contents, a synopsis, a property plot. */
export function dropEchoes(pieces: Piece[], isPassedOver: (piece: Piece) => boolean) {
  const sections = sectionsOf(pieces, isPassedOver)
  const most = Math.max(0, ...sections.map(({ speeches }) => speeches.length))
  if (most === 0) return
  let act = ''
  const keys = sections.map(({ pieces: [first] }) => {
    const heading = first!.role === 'heading' ? first!.heading : undefined
    act = heading?.act ?? act
    return heading && `${act}|${heading.scene ?? ''}`
  })
  // In a list nobody comes twice, and a passage quoted in a note is short.
  const firstAct = sections.findIndex(
    ({ pieces: [opening], speeches }) => opening!.heading?.act === 'Act 1' && speeches.length > 0,
  )
  const isQuoted = (section: Section) =>
    sections.indexOf(section) < firstAct &&
    section.pieces[0]!.role !== 'heading' &&
    section.speeches.length < most / 8
  const isDialogue = (section: Section, { speeches, pieces: [opening] } = section): boolean =>
    speeches.length === most ||
    (!isQuoted(section) &&
      new Set(speeches.map(({ named }) => named?.opening.key)).size < 0.9 * speeches.length &&
      (opening!.role === 'heading' || speeches.length >= Math.min(8, most / 5)))
  const [first, last] = [
    sections.findIndex((each) => isDialogue(each)),
    sections.findLastIndex((each) => isDialogue(each)),
  ]
  const played = new Set(
    keys
      .filter((_, at) => isDialogue(sections[at]!))
      .flatMap((key) => [key, key?.replace(/\|.*/, '|')]),
  )
  const keeps: boolean[] = []
  for (let at = sections.length - 1; at >= 0; at--) {
    const section = sections[at]!
    const [opening] = section.pieces as [Piece]
    const { heading } = opening
    const next = sections[at + 1]?.pieces[0]
    const isGiven = section.pieces.some(({ rows }) => rows[0]!.paragraph.role) || heading?.isSlug
    const isOuter =
      !!heading &&
      !!next?.heading &&
      !next.heading.act &&
      !!keeps[at + 1] &&
      (heading.act
        ? !heading.scene
        : opening.rows[0]!.paragraph.level! < next.rows[0]!.paragraph.level!)
    const isWithin = at > first && at < last
    const isHeard = section.pieces.some(
      ({ role, text }) => role !== 'direction' && talkIn(text) > 0,
    )
    const speaks = section.speeches.some(
      ({ named }) => isHeard || (named?.odds ?? 0) > (isWithin ? 2 : most < 8 ? 0 : 5),
    )
    const isNew = keys[at] !== undefined && !played.has(keys[at])
    const isDumbShow =
      isNew &&
      section.pieces.length > 1 &&
      (isWithin || section.pieces.some(({ text }) => opensBracket(text))) &&
      (isWithin || at === last + 1 || at === first - 1)
    // What stands between the cast list and the first heading describes the first scene.
    const isSetting =
      !heading &&
      at < first &&
      !!keeps[at + 1] &&
      section.speeches.length === 0 &&
      opening.sign === 'setting' &&
      section.pieces.some(({ text }) => text.length > 150)
    const isRepeated =
      isWithin &&
      !!heading &&
      keys[at] === keys[at + 1] &&
      !!keeps[at + 1] &&
      section.pieces.length > 1 &&
      section.speeches.length === 0
    if (isRepeated) next!.role = 'matter'
    const isTableau =
      !heading &&
      at >= first &&
      (section.isCoda || isWithin) &&
      (section.speeches.some(({ named }) => (named?.odds ?? 0) > 5) ||
        section.pieces.every(({ text, sign }) => opensBracket(text) || sign === 'curtain'))
    keeps[at] =
      !!isGiven ||
      isRepeated ||
      isTableau ||
      isDialogue(section) ||
      isOuter ||
      isDumbShow ||
      isSetting ||
      (speaks && (isNew || isWithin))
    if (!keeps[at]) for (const piece of section.pieces) piece.role = 'matter'
  }
}

const ALONE = /(\p{Lu}[\p{Lu}’' -]+),? \(?(?:alone|solus|sola|solo|seule?|allein|один|одна)\b/u

/** Under a heading such as "SCENE IV. ÉRASTE, alone", the speech has no name over it. */
export function nameSoliloquies(pieces: Piece[]) {
  pieces.forEach(({ role, text, heading }, at) => {
    const speaker = role === 'heading' && heading && ALONE.exec(text.slice(heading.end, 300))?.[1]
    const next = pieces[at + 1]
    if (
      speaker &&
      next &&
      !next.heading &&
      next.role !== 'name' &&
      !next.rows[0]!.paragraph.role &&
      talkIn(next.text) > 0
    )
      Object.assign(next, { role: 'name', speaker, named: undefined })
  })
}

/** Speeches that must follow a curtain for it to have ended a scene, and not to have risen again on a tableau. */
const A_SCENE = 6

/** A new setting, or more play after a curtain, opens a scene though no heading says so. */
export function unmarkedBreaks(pieces: Piece[]): Piece[] {
  const breaks: Piece[] = []
  const played = pieces.filter(({ role }) => role !== 'matter')
  let [spoken, waiting, since] = [0, undefined as Piece | undefined, 0]
  played.forEach((piece, at) => {
    if (piece.role === 'heading') return void ([spoken, waiting] = [0, undefined])
    const isNewSetting =
      piece.sign === 'setting' &&
      piece.role === 'direction' &&
      /^\W*(the )?(scene|setting)(\W*$|\s?[.:,;—–-]| changes)/i.test(piece.text)
    if (
      spoken > 0 &&
      (isNewSetting || played[at - 1]?.sign === 'curtain') &&
      piece.sign !== 'curtain' &&
      !(waiting && since === 0)
    )
      [waiting, since] = [piece, 0]
    if (piece.role !== 'name') return
    spoken++
    if (waiting && ++since >= (waiting.sign === 'setting' ? 1 : A_SCENE)) {
      breaks.push(waiting)
      waiting = undefined
    }
  })
  return breaks
}
