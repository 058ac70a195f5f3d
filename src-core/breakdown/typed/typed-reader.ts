// What a typed move's statements ask for on one set. It has no scene to lean on, so nothing is guessed at.
import { ACTIONS, type MoveKind } from '../../actions/catalogue'
import type { Point } from '../../geometry/point'
import { boundsOf, clearance, middleOf } from '../../geometry/polygon'
import { areaInWords, sharesOf } from '../../show/areas'
import { BadInput } from '../../show/bad-input'
import { inProse } from '../../show/character'
import type { Aim } from '../../show/move'
import type { StageSet } from '../../show/set'
import { isPlaced, type Where } from '../grammar/path'
import type { Reading, Statement } from '../grammar/statement'
import type { Ref, Thing } from '../grammar/term'
import { doorsMeant, isCalled, measured, opensOn, piecesMeant } from '../staging/on-the-set'
import type { Intent } from '../story/intent'
import { phraseOf } from '../words/lists'

export interface Doer {
  /** Who moves, if the words name nobody. */
  fallback?: string
  /** At the word that it is typed on. */
  isOn(who: string): boolean
}

/** The set has nothing of that name. */
export class Lacking extends BadInput {
  constructor(
    readonly noun: string,
    readonly sort: 'door' | 'piece' | 'prop' | 'anything',
  ) {
    super(`This set has no ${noun}.`)
  }
}

/** Whether a place could be meant by an area, however loosely. */
function liesIn(at: Point, area: string, { floor }: StageSet): boolean {
  const [across, up] = sharesOf(at, boundsOf(floor))
  const isAcross = area.includes('R')
    ? across < 0.5
    : area.includes('L')
      ? across > 0.5
      : !area.includes('C') || Math.abs(across - 0.5) < 0.27
  return isAcross && (area.includes('U') ? up > 0.4 : !area.includes('D') || up < 0.6)
}

function kindOf({ act, to, isClose }: Reading): MoveKind | undefined {
  const hasPlace = !!to && isPlaced(to)
  if (
    act === 'meet' ||
    act === 'hide' ||
    ((act === 'stand' || (act === 'be' && !isClose)) && hasPlace)
  )
    return 'cross'
  if (act === 'stand') return 'rise'
  return Object.hasOwn(ACTIONS, act) ? (act as MoveKind) : undefined
}

export class TypedReader {
  /** What "it" would be, and whom "him" or "her". */
  private latest: Thing | undefined
  private lastNamed: string | undefined

  constructor(
    private readonly set: StageSet,
    private readonly doer: Doer,
  ) {}

  private one(ref: Ref | undefined): string | undefined {
    if (ref?.names && ref.names.length > 1 && !ref.isPlural)
      throw new BadInput(`That could be ${ref.names.join(' or ')}.`)
    return ref?.names?.[0]
  }

  private other(ref: Ref | undefined): string | undefined {
    const name = ref?.pronoun === 'one' && ref.sex ? this.lastNamed : this.one(ref)
    this.lastNamed = name ?? this.lastNamed
    return name
  }

  /** Words that could be an entrance or a cross are the one that can be made. */
  private readingOf({ readings, who }: Statement, all: Statement[]): Reading {
    const name = who.refs[0]!.names?.[0] ?? this.doer.fallback
    const isFirst = all.find((each) => each.who === who)!.readings === readings
    const isOn = !isFirst || !name || this.doer.isOn(name)
    const possible = readings.filter(({ act, to, sign }) =>
      act === 'heard' || (act === 'be' && sign === 'cross instead')
        ? false
        : isOn
          ? act !== 'enter' &&
            (act !== 'exit' || readings[0]!.act !== 'enter') &&
            (act !== 'cross' || readings[0]!.act !== 'enter' || isPlaced(to!))
          : act === 'enter',
    )
    return possible[0] ?? readings[0]!
  }

  private movers({ who, apartFrom }: Statement): string[] {
    const named = who.refs.flatMap((ref) =>
      ref.isPlural ? (ref.names ?? []) : (this.one(ref) ?? []),
    )
    if (named.length > 0) return named
    if (apartFrom) throw new BadInput('Say whom that is done to, by name.')
    if (!this.doer.fallback || who.refs[0]!.pronoun !== 'unsaid')
      throw new BadInput('Say who moves: start with a name, or pick a figure.')
    return [this.doer.fallback]
  }

  private meant(thing: Thing | undefined): Thing | undefined {
    return thing?.type === 'it' ? this.latest : (this.latest = thing ?? this.latest) && thing
  }

  /** Where the words fit several, the planner takes the one that suits. */
  private doorAim(thing: Thing | undefined, area: Where['area']): Aim {
    const { set } = this
    const called = set.doors.filter((door) => !thing || opensOn(door, thing))
    const place = thing?.type === 'place' ? thing.noun : thing?.leads
    // A bare stage has wings, for whoever needs one.
    if (called.length === 0 && (place ?? thing?.noun ?? 'door') !== 'door')
      throw new Lacking(place ? `${place} door` : thing!.noun, 'door')
    const doors = called.filter(({ at }) => !area || liesIn(at, area.name, set))
    if (doors.length === 0 && called.length > 0)
      throw new BadInput(
        `This set has no ${place ? `${place} door` : (thing?.noun ?? 'door')} ${areaInWords(area!.name)}.`,
      )
    const fitting = doorsMeant({ thing, area }, { ...set, doors })
    return { door: fitting.length === 1 ? fitting[0]!.name : thing?.noun, area: area?.name }
  }

  private pieceAim(thing: Thing, { side, beside }: Where, kind: MoveKind): Aim {
    const { set } = this
    const called = set.pieces.filter((piece) => isCalled(piece, thing))
    if (called.length === 0)
      throw new Lacking(thing.noun, thing.type === 'other' ? 'anything' : 'piece')
    const area = thing.area?.name
    // "Sofa L" is one end of it, where there is no other to mean.
    if (kind === 'sit' && called.length === 1 && !side && (area === 'R' || area === 'L'))
      return { piece: called[0]!.name, side: area === 'R' ? 'right' : 'left' }
    const pieces = called.filter(({ outline }) => !area || liesIn(middleOf(outline), area, set))
    if (pieces.length === 0)
      throw new BadInput(`This set has no ${thing.noun} ${areaInWords(area!)}.`)
    const landmark =
      beside?.thing?.type === 'piece' && set.pieces.find((piece) => isCalled(piece, beside.thing!))
    const fitting = landmark
      ? pieces
          .toSorted(
            (a, b) =>
              clearance(middleOf(a.outline), landmark.outline) -
              clearance(middleOf(b.outline), landmark.outline),
          )
          .slice(0, 1)
      : piecesMeant(thing, { ...set, pieces })
    const [first = pieces[0]!] = fitting
    const owner = fitting.length > 1 ? this.one(thing.owner) : undefined
    if (owner) return { person: owner, side }
    const piece = fitting.length > 1 ? first.name.replace(/ \d+$/, '') : first.name
    return { piece, side, area, how: kind === 'sit' && first.use === 'floor' ? 'floor' : undefined }
  }

  private placeOf(where: Where | undefined, who: string, kind: MoveKind): Aim {
    const [thing, person] = [this.meant(where?.thing), this.other(where?.person)]
    const { side, mark, area = thing?.area } = where ?? {}
    const aim = {
      area: area?.name || undefined,
      mark,
      side,
      person: person === who ? undefined : person,
    }
    if (thing?.type === 'prop') return { ...aim, point: this.propCalled(thing)?.at }
    if (
      thing?.type === 'door' ||
      thing?.type === 'place' ||
      (!thing && area && (kind === 'enter' || kind === 'exit'))
    )
      return { ...aim, ...this.doorAim(thing, area) }
    return thing ? { ...aim, ...this.pieceAim({ ...thing, area }, where!, kind) } : aim
  }

  private aimOf(where: Where | undefined, who: string, kind: MoveKind): Aim {
    const aim = this.placeOf(where, who, kind)
    const whole = measured(aim, where, (each) => this.placeOf(each, who, 'cross'))
    return { ...whole, how: whole.how ?? aim.how }
  }

  private propCalled({ name, noun }: Thing) {
    const { props } = this.set
    return (
      props.find((prop) => prop.name === name || phraseOf(prop.name) === noun) ??
      props.find((prop) => phraseOf(prop.name).split(' ').includes(noun))
    )
  }

  private propOf({ prop, act }: Reading): string | undefined {
    const thing = this.meant(prop)
    const named = thing && this.propCalled(thing)
    if (thing && !named && this.set.pieces.some((piece) => isCalled(piece, thing)))
      throw new BadInput(
        `The ${thing.noun} is furniture. Say where it goes, as in “move ${thing.noun} to dr”.`,
      )
    if (thing && !named && ACTIONS[act as MoveKind].roles?.prop !== 'optional')
      throw new Lacking(thing.noun, 'prop')
    return named?.name
  }

  /** Nothing where it is no move. */
  intentsOf(statement: Statement, all: Statement[]): Intent[] | undefined {
    const { step, gait, leader, isTaken, isFollowing, isOptional } = statement
    const reading = this.readingOf(statement, all)
    const { act, sign } = reading
    const kind = kindOf(reading)
    const isOnlyImplied =
      sign === 'caused' ||
      sign === 'gone ahead' ||
      (act === 'use' && isOptional) ||
      (!kind && all.some((each) => each !== statement && each.apartFrom === statement.who))
    if (isOnlyImplied) return []
    if (!kind) return undefined
    const movers = this.movers(statement)
    const { roles, effects } = ACTIONS[kind]
    const named = this.other(reading.whom)
    const whom = named ?? (roles?.whom && movers[1])
    if (roles?.whom === 'needed' && (!whom || whom === movers[0]))
      throw new BadInput('Say whom that is done to, by name.')
    if (effects?.join?.posture && !all.some((each) => each.isTaken))
      throw new BadInput(`Say where ${inProse(whom!)} is taken: off, or to a place on this stage.`)
    const follows = leader && this.movers({ ...statement, who: leader, apartFrom: undefined })[0]
    const isTraffic = kind === 'enter' || kind === 'exit'
    const carried = isTraffic
      ? all.find(
          (each) =>
            each.who === statement.who && each.isOptional && each.readings[0]!.act === 'use',
        )?.readings[0]
      : undefined
    return (roles?.whom && (!named || effects?.join) ? movers.slice(0, 1) : movers).flatMap(
      (who) => {
        const common = {
          who,
          word: 0,
          step,
          gait,
          isFollowing,
          follows: isTaken || isTraffic ? follows : undefined,
        }
        if (reading.isClose) return { ...common, kind, aim: {}, beside: named ?? follows }
        const prop = this.propOf(carried ? { ...carried, act: 'bring' } : reading)
        const load = this.meant(reading.piece)
        const piece = load && this.pieceAim(load, {}, kind).piece
        const where =
          reading.way ??
          reading.to ??
          (kind === 'unstow' || kind === 'take' ? reading.from : undefined)
        const aim: Aim = roles?.whom
          ? { person: whom }
          : { ...this.aimOf(where, who, kind), away: reading.isAway || undefined }
        if (act === 'hide') Object.assign(aim, { purpose: 'hide', person: named })
        this.latest = load ?? this.latest
        const own: Intent = {
          ...{ ...common, aim, prop, piece },
          kind: carried ? (kind === 'enter' ? 'bring' : 'remove') : kind,
          meets: act === 'meet' ? movers.find((other) => other !== who) : undefined,
        }
        return kind === 'enter' && reading.to
          ? [own, { ...common, kind: 'cross' as const, aim: this.aimOf(reading.to, who, 'cross') }]
          : own
      },
    )
  }
}
