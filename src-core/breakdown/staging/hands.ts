// Follows each prop from hand to hand, and presets it where its first use needs it.
import type { MoveKind } from '../../actions/catalogue'
import { between, distance, type Point, roundedPoint } from '../../geometry/point'
import { clearance, middleOf, nearestOnOutline } from '../../geometry/polygon'
import { freshName } from '../../show/edits/lists'
import { MOST } from '../../show/limits'
import type { Aim } from '../../show/move'
import type { Piece, Prop } from '../../show/set'
import type { Thing } from '../grammar/term'
import type { Intent } from '../story/intent'
import { phraseOf } from '../words/lists'
import { type Keeping, NOUNS } from '../words/things'
import type { Floor } from './floor'

/** A prop as it is now. */
export interface Tracked extends Prop {
  noun: string
  family?: string
  keeping: Keeping
  /** When it was last handled, by a count of handlings. */
  touched: number
  /** The line in which it was. */
  line: number
}

/** Where a direction says that something is taken from. */
export interface Source {
  piece?: Piece
  person?: string
  kept?: Prop['kept']
}

/** Where props start: as they are preset, or if nothing says otherwise, as the last scene left them. */
export interface Starts {
  presets: Prop[]
  left: Prop[]
}

export type Emit = (who: string, kind: MoveKind, prop: string, aim?: Aim) => void

const HANDS = 2
/** Everyone may have their own. */
export const PERSONAL =
  /^(cigarette|cigar|pipe|handkerchief|watch|glass|cup|hat|coat|cloak|glove|stick|fan|sword|torch|spectacles|match|purse|umbrella|pencil|money|plate|napkin)$/

/** Whoever goes off with one of these has it still when they come back. */
const KEPT_BY_THEM = /^(fan|stick|sword|bag|whip|muff)$/

function tracked(prop: Prop): Tracked {
  const phrase = phraseOf(prop.name).replace(/ \d+$/, '')
  const {
    noun = phrase.split(' ').at(-1)!,
    family,
    keeping = 'lying',
  } = NOUNS.get(phrase) ?? NOUNS.get(phrase.split(' ').at(-1)!) ?? {}
  return { ...prop, noun, family, keeping, touched: 0, line: -Infinity }
}

export class Hands {
  /** Those that the set lacked, each as it starts. */
  readonly found: Prop[] = []
  readonly props: Tracked[]
  latest: Tracked | undefined
  /** The line that is being staged. */
  line = 0
  private count = 0
  /** The entrance of each who is on stage, unless they were discovered. */
  private readonly entrances = new Map<string, Intent | undefined>()

  constructor(
    private readonly floor: Floor,
    private readonly emit: Emit,
    private readonly starts: Starts,
  ) {
    this.props = floor.set.props.map(tracked)
  }

  comes(who: string, entrance?: Intent) {
    this.entrances.set(who, entrance)
  }

  /** What they take off with them and leave there, if anything. */
  goes(who: string): string | undefined {
    this.entrances.delete(who)
    const prop = this.inHand(who).findLast(
      ({ keeping, touched, family }) =>
        touched > 0 &&
        (keeping === 'lying' || keeping === 'carried') &&
        !KEPT_BY_THEM.test(family ?? ''),
    )
    if (prop) Object.assign(prop, { holder: undefined, kept: 'wings' })
    return prop?.name
  }

  inHand(who: string): Tracked[] {
    return this.props
      .filter(({ holder, kept }) => holder === who && !kept)
      .sort((a, b) => a.touched - b.touched)
  }

  /** The prop that some words mean, if it is one that is known and can be had. */
  meant(thing: Thing, who: string, source: Source, isTaking: boolean): Tracked | undefined {
    if (thing.type === 'it') return this.latest ?? this.inHand(who).at(-1)
    const costOf = (prop: Tracked): number => {
      const { holder, kept } = prop
      if (prop.name === thing.name) return -9
      const kinship =
        prop.noun === thing.noun ? 0 : thing.family && prop.family === thing.family ? 1.5 : Infinity
      const isOwn = holder === who
      if (isOwn)
        return (
          kinship * (kept ? 2 : 1) +
          (source.piece && !kept && thing.isNew ? Infinity : source.person ? 2 : 0)
        )
      if (kinship > 0 && thing.isNew) return Infinity
      const isFresh = thing.isNew && prop.touched > 0
      if (holder)
        return holder === source.person
          ? kinship - 1
          : !this.entrances.has(holder) ||
              isFresh ||
              source.piece ||
              source.kept ||
              (thing.owner?.pronoun && !isTaking) ||
              (PERSONAL.test(prop.family ?? '') && !(isTaking && !thing.owner && !kept))
            ? Infinity
            : kinship + (prop === this.latest ? 1 : 2)
      if (kept === 'wings') return kinship + (this.canBring(who) && !source.piece ? 1.2 : Infinity)
      if (
        source.kept === 'pocket' ||
        source.kept === 'worn' ||
        source.person ||
        (isFresh && !source.piece)
      )
        return Infinity
      if (source.piece)
        return clearance(prop.at, source.piece.outline) < 0.4
          ? kinship
          : prop.touched === 0 && !this.found.some(({ name }) => name === prop.name)
            ? kinship + 2
            : Infinity
      return (
        kinship +
        (this.floor.isNear(who, prop.at)
          ? 0.5
          : kinship > 0 || (PERSONAL.test(prop.family ?? '') && !isTaking)
            ? Infinity
            : 1.5)
      )
    }
    const ranked = this.props.map((prop) => ({ prop, cost: costOf(prop) - prop.touched * 1e-6 }))
    return ranked.filter(({ cost }) => cost < 3.6).sort((a, b) => a.cost - b.cost)[0]?.prop
  }

  private canBring(who: string): boolean {
    const entrance = this.entrances.get(who)
    return !!entrance && !entrance.prop
  }

  pointOn({ outline }: Piece, who: string): Point {
    const [middle, { at = middle }] = [middleOf(outline), this.floor.of(who)]
    if (clearance(at, outline) <= 0) return roundedPoint(middle)
    const edge = nearestOnOutline(at, outline)
    return roundedPoint(
      between(edge, middle, Math.min(1, 0.15 / Math.max(0.01, distance(edge, middle)))),
    )
  }

  /** A new prop, starting where they could have got it. `isHad` is whether they are found with it. */
  supply(
    thing: Thing,
    who: string,
    source: Source,
    isHad: boolean,
    isTaking: boolean,
  ): Tracked | undefined {
    if (thing.type === 'it' || this.props.length >= MOST['props on a set']) return undefined
    const { keeping = source.piece ? 'lying' : 'pocket', noun } = thing
    const name = freshName(
      thing.isPlural && NOUNS.has(`${noun}s`) && keeping !== 'lying' ? `${noun}s` : noun,
      this.props.map((prop) => prop.name),
    )
    const isSaid = !!(source.piece ?? source.person ?? source.kept)
    const preset = this.starts.presets.find((prop) => prop.name === name)
    const before =
      isSaid || thing.isNew || isHad
        ? undefined
        : this.starts.left.find(
            (prop) =>
              prop.name === name && prop.kept !== 'wings' && (!prop.holder || prop.holder === who),
          )
    const isOwn = !isTaking || (!!thing.owner && keeping === 'pocket')
    const isBrought =
      isHad ||
      (!isSaid &&
        isOwn &&
        (keeping === 'carried' || (keeping === 'worn' && !this.floor.of(who).isSeated)))
    const piece =
      isBrought ||
      source.person ||
      (source.kept && source.kept !== 'drawer') ||
      (!isSaid && isOwn && keeping === 'pocket')
        ? undefined
        : (source.piece ?? this.floor.surfaceFor(who))
    const at = piece ? this.pointOn(piece, who) : roundedPoint(middleOf(this.floor.set.floor))
    const start: Prop =
      preset ??
      before ??
      (piece
        ? { name, at, kept: source.kept }
        : isBrought
          ? this.canBring(who)
            ? { name, at, kept: 'wings' }
            : { name, at, holder: who }
          : {
              name,
              at,
              holder: source.person ?? who,
              kept: source.person ? undefined : (source.kept ?? 'pocket'),
            })
    this.found.push(start)
    this.props.push({ ...tracked(start), noun, keeping })
    return this.props.at(-1)
  }

  hangUp(who: string) {
    const receiver = this.inHand(who).find(({ noun }) => noun === 'receiver')
    if (receiver)
      this.put(
        who,
        receiver,
        this.floor.set.pieces.find(({ name }) => name.startsWith('telephone')),
      )
  }

  /** Leaves them a hand free. */
  free(who: string) {
    for (const prop of this.inHand(who).slice(0, 1 - HANDS)) {
      if (prop.keeping === 'pocket') this.keep(who, prop, 'pocket')
      else this.put(who, prop)
    }
  }

  touch(prop: Tracked) {
    Object.assign(prop, { touched: ++this.count, line: this.line })
    this.latest = prop
  }

  /** Gets it into their hand, from wherever it is. */
  obtain(who: string, prop: Tracked) {
    const { holder, kept, name } = prop
    if (holder === who && !kept) return this.touch(prop)
    if (kept === 'wings') {
      if (!this.canBring(who)) return
      Object.assign(this.entrances.get(who)!, { kind: 'bring', prop: name })
    } else {
      if (holder && holder !== who && !this.entrances.has(holder)) return
      this.free(who)
      const piece = this.floor.set.pieces.find(({ outline }) => clearance(prop.at, outline) < 0.1)
      if (kept === 'drawer') this.emit(who, 'unstow', name, { piece: piece?.name })
      else if (kept) this.emit(holder!, kept === 'worn' ? 'doff' : 'produce', name)
      if (holder ? holder !== who : !kept) this.emit(who, 'take', name)
      if (!holder && !this.floor.isNear(who, prop.at, 1.2))
        this.floor.goes(who, { piece: piece?.name })
    }
    Object.assign(prop, { holder: who, kept: undefined })
    this.touch(prop)
  }

  put(who: string, prop: Tracked, named?: Piece, kind: 'put' | 'stow' = 'put') {
    const stance = this.floor.of(who)
    const near = named ?? (stance.at && this.floor.surfaceFor(who))
    const isAtHand = near && stance.at && clearance(stance.at, near.outline) < 0.95
    // Whoever is seated does not get up to be rid of something.
    const piece = isAtHand || (named && (!stance.isSeated || kind === 'stow')) ? near : undefined
    this.emit(who, kind, prop.name, { piece: piece?.name })
    if (piece && !isAtHand) this.floor.goes(who, { piece: piece.name })
    Object.assign(prop, {
      holder: undefined,
      kept: kind === 'stow' ? 'drawer' : undefined,
      at: piece ? this.pointOn(piece, who) : (stance.at ?? prop.at),
    })
  }

  keep(who: string, prop: Tracked, kept: 'pocket' | 'worn') {
    this.emit(who, kept === 'worn' ? 'wear' : 'pocket', prop.name)
    prop.kept = kept
  }

  give(who: string, prop: Tracked, whom: string) {
    this.free(whom)
    // Whoever is on their feet does the walking.
    if (this.floor.of(who).isSeated && !this.floor.of(whom).isSeated)
      this.emit(whom, 'take', prop.name)
    else this.emit(who, 'give', prop.name, { person: whom })
    prop.holder = whom
  }
}
