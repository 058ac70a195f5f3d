import { labelKey } from '../../show/labels'
import { PERSONS, STAGE_WORDS } from '../lexicon'
import type { Role } from '../manuscript'
import { isCapitals, sumOf } from '../words'
import { type Brackets, opensBracket } from './brackets'
import { isVerse, Looks } from './looks'
import type { Piece } from './pieces'
import { ITALIC, shareIn, sliceOf } from './rows'
import { type Evidence, NEVER } from './search'
import { type Ear, isScenery, talkIn } from './sound'
import { roleOfStyle } from './styles'

const UNLIKELY: Evidence = {
  ...{ heading: NEVER, name: NEVER, speech: NEVER, answer: NEVER, direction: NEVER, aside: NEVER },
  ...{
    matter: NEVER,
    listed: NEVER,
    isAlone: false,
    list: NEVER,
    setting: NEVER,
    start: 0,
    stop: 0,
  },
}

/** For a piece whose role the format or the director has given. */
export function certainly(role: Role, isAlone: boolean): Evidence {
  if (role === 'matter') return { ...UNLIKELY, isPassedOver: true }
  if (role === 'heading' || role === 'name') return { ...UNLIKELY, [role]: 8, isAlone }
  if (role === 'direction' || role === 'aside')
    return { ...UNLIKELY, direction: 8, setting: 8, aside: 8 }
  return { ...UNLIKELY, speech: 8, answer: 8, setting: -8 }
}

export const isNamed = ({ named }: Piece) => (named?.odds ?? 0) > 0

/** Speeches either side among which a name must come again, for it to be taking turns. */
const TURNS = 5
/** Letters past which a paragraph with no name is more like an essay's than a play's. */
const ESSAY = 900
/** How a cast list goes on from a name. */
const DESCRIBES = /^\W*(?:\p{Ll}|\d\d|(?:An?|The|His|Her|Their) [^?!]*$)/u

/** A row of a cast list: a name, and perhaps a few words on them or the actor's name. */
const ENTRY = /^[\p{Lu}\p{Lo}][^,:：\t(—]{1,40}(?:$|[,:：，\t(—]|--|\. ?\.)/u

/** The pieces that are part of an exchange: near them, with no heading between, someone speaks twice. */
function takingTurns(pieces: Piece[]): Set<Piece> {
  const turns = new Set<Piece>()
  let run: Piece[] = []
  const close = () => {
    run.forEach((piece, at) => {
      const near = run.slice(Math.max(0, at - TURNS), at + TURNS + 1)
      const keyOf = (each: Piece) => each.named!.opening.key
      const again = near.filter((each) => each !== piece && keyOf(each) === keyOf(piece))
      const voices = new Set(near.map(keyOf)).size
      if (voices > 1 ? again.length > 0 || voices <= near.length - 2 : near.length > 3)
        turns.add(piece)
    })
    run = []
  }
  let gap = 0
  for (const piece of pieces)
    if (piece.heading || /setting|cast list|matter heading/.test(piece.sign ?? '') || ++gap > 12) {
      close()
      gap = 0
    } else if (isNamed(piece)) {
      run.push(piece)
      gap = 0
    }
  close()
  return turns
}

/** Weighs every piece, by its own marks and words and by what the rest of the file shows. */
export class Weigher {
  private readonly looks: Looks
  private readonly turns: Set<Piece>
  /** The place of the first piece that takes turns. */
  private readonly firstTurn: number
  private readonly sounds = new Map<Piece, number>()
  private readonly spoken = new Map<Piece, number>()

  constructor(
    private readonly pieces: Piece[],
    private readonly ear: Ear,
    private readonly brackets: Brackets,
    private readonly title: string,
  ) {
    const free = pieces.filter(({ rows }) => !rows[0]!.paragraph.role)
    const isAnswer = (at: number) =>
      isNamed(free[at - 1] ?? free[at]!) && !!free[at - 1]?.named!.opening.isAlone
    this.turns = takingTurns(free)
    const [first, last] = [
      free.findIndex((each) => this.turns.has(each)),
      free.findLastIndex((each) => this.turns.has(each)),
    ]
    this.firstTurn = pieces.indexOf(free[first]!)
    this.looks = new Looks(
      free.flatMap((piece, at) =>
        (isNamed(piece) ? !piece.named!.opening.isAlone : isAnswer(at) && !opensBracket(piece.text))
          ? piece.rows
          : [],
      ),
      free.flatMap((piece, at): [Piece, number][] =>
        at < first || at > last || isNamed(piece) || isAnswer(at)
          ? []
          : [[piece, this.soundOf(piece)]],
      ),
    )
  }

  /** Letters of a piece that stand outside its brackets, if it opens with one. */
  private outside(piece: Piece): number {
    if (!this.spoken.has(piece)) {
      const words = this.brackets.split(piece, true).filter(({ kind }) => kind === 'words')
      this.spoken.set(
        piece,
        sumOf(words, ({ text }) => text.trim().length),
      )
    }
    return this.spoken.get(piece)!
  }

  private soundOf(piece: Piece): number {
    if (!this.sounds.has(piece)) this.sounds.set(piece, this.ear.told(piece.text))
    return this.sounds.get(piece)!
  }

  /** Whether its setting alone makes it a direction. */
  private isMarked(piece: Piece): boolean {
    return !!piece.isBracketed || (opensBracket(piece.text) && this.outside(piece) === 0)
  }

  /** The log of the odds that it is a direction and not speech. */
  private told(piece: Piece): number {
    const { sign, rows } = piece
    const styled = roleOfStyle(rows[0]!.paragraph.styles)
    if (this.isMarked(piece) || sign === 'curtain' || sign === 'setting' || sign === 'song')
      return 7
    if (styled === 'direction' || styled === 'aside') return 7
    if (styled === 'speech' || styled === 'lyric') return -7
    const verse = isVerse(piece)
    const italic = shareIn(piece, ITALIC) > 0.6 && !opensBracket(piece.text)
    // After a direction in brackets, upright words are the speech going on.
    const resumes = opensBracket(piece.text) && shareIn(piece, ITALIC) < 0.9 ? 1.5 : 0
    return (
      this.soundOf(piece) +
      (verse && italic ? 0 : this.looks.told(piece)) +
      (italic && !verse ? 2.5 : 0) -
      (verse ? 1.5 : 0) +
      (this.isTitleLike(piece) && talkIn(piece.text) === 0 && rows[0]!.opens ? 1.5 : 0) -
      (rows[0]!.opens ? 0.3 : 1.5) -
      resumes
    )
  }

  private isTitleLike({ text, rows, sign }: Piece): boolean {
    const isShort = rows.length <= 2 && text.length < 70 && !opensBracket(text)
    const isSetApart = isCapitals(text) || !!rows[0]!.paragraph.level
    return isShort && !sign && (isSetApart || labelKey(text) === labelKey(this.title))
  }

  private nameOdds(piece: Piece, next: Piece | undefined, index: number): number {
    const { named, rows, sign } = piece
    if (
      !named ||
      named.odds < -3 ||
      piece.isBracketed ||
      (sign && /song|list|heading|curtain/.test(sign))
    )
      return NEVER
    const { opening, odds } = named
    if (odds > 4 && this.turns.has(piece) && !sign) return 4
    const words = opening.isAlone ? (next?.text ?? '') : piece.text.slice(opening.end)
    const talks = talkIn(words) > 0
    const isCue = opening.name
      .toLowerCase()
      .split(' ')
      .some((word) => STAGE_WORDS.has(word))
    if (
      !talks &&
      (sign === 'setting' ||
        (isCue &&
          (named.times < 10 || this.ear.told(words) > 0) &&
          !PERSONS.has(opening.name.toLowerCase().split(' ').at(-1)!)))
    )
      return NEVER
    // A title, or a list of who is in the scene, stands as a name does but has no speech under it.
    const isAtHead = index < this.firstTurn || !!this.pieces[index - 1]?.heading
    const isUnanswered =
      !!next &&
      (next.sign === 'setting' ||
        isScenery(words) ||
        (next.named?.odds ?? 0) > 4 ||
        this.ear.isDeed(words))
    if (
      opening.isAlone &&
      !opening.hasAside &&
      isAtHead &&
      !this.turns.has(piece) &&
      odds < 6 &&
      (isUnanswered || opening.key === labelKey(this.title.split(/[:;,]/)[0]!)) &&
      !(talks && !isUnanswered)
    )
      return NEVER
    const sound = talks ? 0.7 : this.ear.told(words) >= 2 ? -1.5 : 0
    const isListed =
      !talks && (DESCRIBES.test(words) || rows[0]!.paragraph.styles?.includes('list item'))
    const own =
      odds +
      sound -
      (isListed ? 1.5 : 0) -
      (rows[0]!.paragraph.level && opening.isAlone && odds < 3 ? 3 : 0)
    return Math.min(own, 4)
  }

  weigh(index: number): Evidence {
    const [before, piece, next] = [-1, 0, 1].map((step) => this.pieces[index + step]) as [
      Piece | undefined,
      Piece,
      Piece | undefined,
    ]
    const { text, sign, rows, heading, named } = piece
    const { role, styles, level } = rows[0]!.paragraph
    if (role) return certainly(role, true)
    const styled = roleOfStyle(styles)
    const follows = !!before?.named?.opening.isAlone && isNamed(before)
    // A speech may be only "..." or "42".
    const isNoise = sign === 'rule' || (sign === 'note' && !heading) || sign === 'transition'
    if (
      (isNoise && !(follows && !opensBracket(text) && sign !== 'transition')) ||
      styled === 'matter'
    )
      return certainly('matter', false)

    const name = this.nameOdds(piece, next, index)
    const isSure = name === 4 && this.turns.has(piece)
    const isAlone =
      !!named?.opening.isAlone &&
      !/\s\}/.test(text) &&
      this.brackets
        .split(sliceOf(piece, named.opening.asideEnd ?? named.opening.end), true)
        .every(({ kind }) => kind === 'direction')
    if (isSure)
      return {
        ...UNLIKELY,
        name,
        isAlone,
        matter: 0,
        listed: 0,
        answer: -3,
        direction: -3,
        setting: -3,
        start: -3,
        stop: -3,
      }

    const told = this.told(piece)
    const isMarked = told === 7
    const isHeadLike = this.isTitleLike(piece) && name < 1 && !before?.heading
    const opensMatter = sign === 'cast list' || sign === 'matter heading'
    const stagey = isMarked || this.soundOf(piece) >= 2 || (told > 0 && isScenery(text))
    const belongs =
      (stagey ? 0.8 : isVerse(piece) || !rows[0]!.opens ? 0 : -0.3) -
      (sign === 'imprint' ? 2 : opensMatter ? 6 : 0) -
      (isHeadLike ? 0.7 : 0) -
      (level && !heading ? 2 : 0) -
      (text.length > ESSAY && !stagey ? 0.7 : 0)
    const isEnded = before?.sign === 'curtain'
    const isDivided = isHeadLike || before?.sign === 'rule' || sign === 'imprint'
    const followsTitle = !!before && (this.isTitleLike(before) || before.sign === 'imprint')
    const isEntry =
      !isMarked &&
      talkIn(text) === 0 &&
      rows.filter((row) => ENTRY.test(row.text)).length >= rows.length / 2 &&
      !this.ear.isDeed(text)
    // A name that takes no turns is little sign of a play, though within one it is still a name.
    const slight =
      name > 0 && !this.turns.has(piece)
        ? Math.min(
            name,
            talkIn(isAlone ? (next?.text ?? '') : text) > 0
              ? 2
              : this.turns.size > 8 && name < 4
                ? -0.3
                : 0.6,
          )
        : name
    const outweighed = Math.max(0, name - slight)
    return {
      heading: heading && !opensMatter ? (name > 0 ? 1 : 2) : styled === 'heading' ? 3 : NEVER,
      name: slight,
      isAlone,
      speech: belongs - Math.max(0, told) - outweighed - (heading ? 3 : 0),
      answer:
        (isMarked && sign !== 'setting' && sign !== 'curtain' ? -6 : Math.min(0, 3 - told) / 2) -
        (sign === 'imprint' ? 1 : 0) -
        (heading || sign === 'cast list' ? 3 : 0) -
        outweighed / 2,
      direction:
        belongs +
        Math.min(0, told) * (before && !isNamed(before) ? 0.5 : 1) -
        outweighed -
        (heading ? 4 : 0),
      setting: belongs + Math.min(0, this.soundOf(piece)) / 4 - outweighed - (heading ? 4 : 0),
      aside: sign === 'setting' || sign === 'curtain' ? -3 : isMarked ? 0.3 : told > 2 ? -0.5 : -4,
      matter: heading ? -1 : 0,
      listed:
        sign === 'cast list'
          ? 2
          : heading || sign === 'setting' || opensMatter
            ? NEVER
            : isEntry && sign !== 'imprint'
              ? 1
              : text.length < 80 && !isMarked
                ? -0.2
                : -1.5,
      list: sign === 'cast list' ? 0 : isEntry && index < this.firstTurn ? -4 : NEVER,
      start: before?.sign === 'transition' ? 2 : sign === 'setting' ? 0 : followsTitle ? -1.5 : -3,
      stop: isEnded || opensMatter ? 0.3 : isDivided ? -1 : -3.5,
    }
  }
}
