import { labelKey } from '../../show/labels'
import { PERSONS, STAGE_WORDS } from '../text/lexicon'
import type { Role } from '../text/manuscript'
import { type Brackets, opensBracket } from './brackets'
import { isVerse } from './looks'
import type { Piece } from './pieces'
import { sliceOf } from './rows'
import { type Evidence, NEVER } from './search'
import { type Ear, isScenery, talkIn } from './sound'
import { roleOfStyle } from './styles'
import { MARKED, Teller } from './telling'
import { isNamed, takingTurns } from './turns'

const RULED_OUT: Evidence = {
  ...{ heading: NEVER, name: NEVER, speech: NEVER, answer: NEVER, direction: NEVER, aside: NEVER },
  ...{ setting: NEVER, matter: NEVER, listed: NEVER, list: NEVER },
  ...{ isAlone: false, start: 0, stop: 0 },
}
/** No name counts for more than this, so that a few cannot make a play of a list. */
const SURE = 4
const PLAIN_SPEECH: Evidence = {
  ...RULED_OUT,
  ...{ name: SURE, matter: 0, listed: 0, answer: -3, direction: -3, setting: -3 },
  ...{ start: -3, stop: -3 },
}

/** For a piece whose role the format or the director has given. */
export function certainly(role: Role, isAlone: boolean): Evidence {
  if (role === 'matter') return { ...RULED_OUT, isPassedOver: true }
  if (role === 'heading' || role === 'name') return { ...RULED_OUT, [role]: 8, isAlone }
  if (role === 'direction' || role === 'aside')
    return { ...RULED_OUT, direction: 8, setting: 8, aside: 8 }
  return { ...RULED_OUT, speech: 8, answer: 8, setting: -8 }
}

/** Letters past which a paragraph with no name is more like an essay's than a play's. */
const ESSAY = 900
/** How a cast list goes on from a name. */
const DESCRIBES = /^\W*(?:\p{Ll}|\d\d|(?:An?|The|His|Her|Their) [^?!]*$)/u
/** A row of a cast list: a name, and perhaps a few words on them or the actor's name. */
const ENTRY = /^[\p{Lu}\p{Lo}][^,:：\t(—]{1,40}(?:$|[,:：，\t(—]|--|\. ?\.)/u

const opensMatter = ({ sign }: Piece) => sign === 'cast list' || sign === 'matter heading'

/** Weighs every piece, by its own marks and words and by what the rest of the file shows. Every figure is a log of odds. */
export class Weigher {
  private readonly teller: Teller
  private readonly turns: Set<Piece>
  /** The place of the first piece that takes turns. */
  private readonly firstTurn: number

  constructor(
    private readonly pieces: Piece[],
    private readonly ear: Ear,
    private readonly brackets: Brackets,
    private readonly title: string,
  ) {
    const free = pieces.filter(({ rows }) => !rows[0]!.paragraph.role)
    this.turns = takingTurns(free)
    this.firstTurn = pieces.findIndex((piece) => this.turns.has(piece))
    this.teller = new Teller(free, this.turns, ear, brackets, title)
  }

  weigh(index: number): Evidence {
    const piece = this.pieces[index]!
    const { role } = piece.rows[0]!.paragraph
    if (role) return certainly(role, true)
    if (this.isNoise(index)) return certainly('matter', false)
    const [name, isAlone] = [this.asName(index), this.isOnlyAName(piece)]
    if (name === SURE && this.turns.has(piece)) return { ...PLAIN_SPEECH, isAlone }
    const told = this.teller.told(piece)
    const isTitle = this.teller.isTitleLike(piece) && name < 1 && !this.pieces[index - 1]?.heading
    return {
      isAlone,
      ...this.asPlay(index, { name, isAlone, told, isTitle }),
      ...this.asMatter(index, told === MARKED),
      ...this.asEdge(index, isTitle),
    }
  }

  /** A rule, a page's number or a note, unless it follows a name: a speech may be only "..." or "42". */
  private isNoise(index: number): boolean {
    const [before, { sign, heading, text, rows }] = [this.pieces[index - 1], this.pieces[index]!]
    if (sign === 'transition' || roleOfStyle(rows[0]!.paragraph.styles) === 'matter') return true
    const answers = !!before?.named?.opening.isAlone && isNamed(before) && !opensBracket(text)
    return (sign === 'rule' || (sign === 'note' && !heading)) && !answers
  }

  private isOnlyAName(piece: Piece): boolean {
    const opening = piece.named?.opening
    if (!opening?.isAlone || /\s\}/.test(piece.text)) return false
    const rest = sliceOf(piece, opening.asideEnd ?? opening.end)
    return this.brackets.split(rest, true).every(({ kind }) => kind === 'direction')
  }

  private asName(index: number): number {
    const [before, piece, next] = [
      this.pieces[index - 1],
      this.pieces[index]!,
      this.pieces[index + 1],
    ]
    const { named, rows, sign, text } = piece
    const isOther = piece.isBracketed || (sign && /song|list|heading|curtain/.test(sign))
    if (!named || named.odds < -3 || isOther || this.teller.isSung(piece)) return NEVER
    const { opening, odds, times } = named
    if (before?.heading && opening.mark === '.' && this.ear.isRollCall(text)) return NEVER
    if (odds > SURE && this.turns.has(piece) && !sign) return SURE
    const words = opening.isAlone ? (next?.text ?? '') : text.slice(opening.end)
    const { level, styles } = rows[0]!.paragraph
    const outlined = level && opening.isAlone && odds < 3 ? 3 : 0
    if (this.isTitle(index)) return NEVER
    if (talkIn(words) > 0) return Math.min(SURE, odds + 0.7 - outlined)
    const own = opening.name.toLowerCase().split(' ')
    const isCue = own.some((word) => STAGE_WORDS.has(word)) && !PERSONS.has(own.at(-1)!)
    const told = this.ear.told(words)
    if (sign === 'setting' || (isCue && (times < 10 || told > 0))) return NEVER
    const isListed =
      !this.turns.has(piece) && (DESCRIBES.test(words) || styles?.includes('list item'))
    return Math.min(SURE, odds - (told >= 2 ? 1.5 : 0) - (isListed ? 1.5 : 0) - outlined)
  }

  /** A title stands as a name does, at the head of a play or a scene, but has no speech under it. */
  private isTitle(index: number): boolean {
    const [piece, next] = [this.pieces[index]!, this.pieces[index + 1]]
    const { opening, odds } = piece.named!
    const isAtHead = index < this.firstTurn || !!this.pieces[index - 1]?.heading
    if (!opening.isAlone || opening.hasAside || !isAtHead || odds >= 6) return false
    if (this.turns.has(piece) || !next) return false
    const { text, sign, named, heading } = next
    const isUnanswered =
      sign === 'setting' ||
      !!heading ||
      (named?.odds ?? 0) > SURE ||
      isScenery(text) ||
      this.ear.isDeed(text)
    const isPlaysName = opening.key === labelKey(this.title.split(/[:;,]/)[0]!)
    return isUnanswered || (isPlaysName && talkIn(text) === 0)
  }

  /** How far it belongs in a play at all. */
  private belonging(piece: Piece, told: number, isTitle: boolean): number {
    const { text, sign, rows, heading } = piece
    const isStagey =
      told === MARKED || this.teller.soundOf(piece) >= 2 || (told > 0 && isScenery(text))
    return (
      (isStagey ? 0.8 : isVerse(piece) || !rows[0]!.opens ? 0 : -0.3) -
      (sign === 'imprint' ? 2 : opensMatter(piece) ? 6 : 0) -
      (isTitle ? 0.7 : 0) -
      (rows[0]!.paragraph.level && !heading ? 2 : 0) -
      (text.length > ESSAY && !isStagey ? 0.7 : 0)
    )
  }

  private asPlay(
    index: number,
    {
      name,
      isAlone,
      told,
      isTitle,
    }: { name: number; isAlone: boolean; told: number; isTitle: boolean },
  ) {
    const [before, piece, next] = [
      this.pieces[index - 1],
      this.pieces[index]!,
      this.pieces[index + 1],
    ]
    const { text, sign, rows, heading } = piece
    // A name that takes no turns is little sign of a play, though within one it is still a name.
    const isSetIn =
      isAlone && next?.rows[0]!.opens === false && rows[0]!.indent > next.rows[0].indent + 3
    const talks = isSetIn || talkIn(isAlone ? (next?.text ?? '') : text) > 0
    const most = talks ? 2 : this.turns.size > 8 && name < SURE ? -0.3 : 0.6
    const slight = name > 0 && !this.turns.has(piece) ? Math.min(name, most) : name
    const outweighed = Math.max(0, name - slight)
    const belongs = this.belonging(piece, told, isTitle) - outweighed
    const isFrame = sign === 'setting' || sign === 'curtain'
    const isStyled = roleOfStyle(rows[0]!.paragraph.styles) === 'heading'
    return {
      heading: heading && !opensMatter(piece) ? (name > 0 ? 1 : 2) : isStyled ? 3 : NEVER,
      name: slight,
      speech: belongs - Math.max(0, told) - (heading ? 3 : 0),
      answer:
        (told === MARKED && !isFrame ? -6 : Math.min(0, 3 - told) / 2) -
        (heading || sign === 'cast list' ? 3 : sign === 'imprint' ? 1 : 0) -
        outweighed / 2,
      direction:
        belongs + Math.min(0, told) * (before && !isNamed(before) ? 0.5 : 1) - (heading ? 4 : 0),
      setting: belongs + Math.min(0, this.teller.soundOf(piece)) / 4 - (heading ? 4 : 0),
      aside: isFrame ? -3 : told === MARKED ? 0.3 : told > 2 ? -0.5 : -4,
    }
  }

  private asMatter(index: number, isMarked: boolean) {
    const piece = this.pieces[index]!
    const { text, sign, rows, heading } = piece
    const matter = heading ? -1 : 0
    if (sign === 'cast list') return { matter, listed: 2, list: 0 }
    const isEntry =
      !isMarked &&
      talkIn(text) === 0 &&
      rows.filter((row) => ENTRY.test(row.text)).length >= rows.length / 2 &&
      !this.ear.isDeed(text)
    const list = isEntry && index < this.firstTurn ? -4 : NEVER
    if (heading || sign === 'setting' || opensMatter(piece)) return { matter, listed: NEVER, list }
    const isShort = text.length < 80 && !isMarked
    return { matter, listed: isEntry && sign !== 'imprint' ? 1 : isShort ? -0.2 : -1.5, list }
  }

  /** As the place where the play begins, or before which it ends. */
  private asEdge(index: number, isTitle: boolean) {
    const [before, piece] = [this.pieces[index - 1], this.pieces[index]!]
    const { sign } = piece
    const followsTitle = !!before && (this.teller.isTitleLike(before) || before.sign === 'imprint')
    const isDivided = isTitle || before?.sign === 'rule' || sign === 'imprint'
    return {
      start: before?.sign === 'transition' ? 2 : sign === 'setting' ? 0 : followsTitle ? -1.5 : -3,
      stop: before?.sign === 'curtain' || opensMatter(piece) ? 0.3 : isDivided ? -1 : -3.5,
    }
  }
}
