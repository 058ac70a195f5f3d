import { actionOf, enters, isTraffic, leaves, opens, postureAfter } from '../actions/catalogue'
import { degrees, FULL_FRONT, turn } from '../geometry/angle'
import {
  ahead,
  bearing,
  between,
  clamp,
  distance,
  type Point,
  rounded,
  roundedPoint,
} from '../geometry/point'
import { middleOf } from '../geometry/polygon'
import { SEATED_REACH } from '../route/standing-by'
import { middleOfArea } from '../show/areas'
import { BadInput } from '../show/bad-input'
import { inProse } from '../show/character'
import { isRelative, type Move, type Why } from '../show/move'
import { placeOfProp } from '../show/props'
import { openFacing } from '../stagecraft/house'
import { doneAlready, refuseIfElsewhere, shortfallOf } from './as-asked'
import { chooseDoor } from './choose-door'
import { chooseMark, isLeftToSit, seatSpots, vacantSeats, vacantSpots } from './choose-mark'
import {
  doorsFor,
  marksFor,
  narrowed,
  piecesFor,
  placeOf,
  seatsFor,
  seekerOf,
} from './composition/aims'
import { type Errand, isAimed } from './composition/errands'
import type { Cue } from './composition/outlook'
import { TOGETHER } from './composition/picture'
import type { Fact } from './composition/situation'
import { standingMarks } from './composition/spots'
import { type Choice, type Composition, type View, viewOf } from './composition/view'
import { ENDINGS_BY_PURPOSE } from './hide-and-seek'
import { clearFloor, type Ending, markBeside, placeAction, putOnPiece } from './place-action'
import { placeFurniture } from './place-furniture'
import { needInWords } from './reasons'

/** Metres that a cross must cover to be one. */
const LEAST_CROSS = { aimed: 0.7, unaimed: 1.8 }

/** Metres from a place within which someone counts as being at it. */
const THERE = 0.3
const NEAR_THE_OLD_MARK = 2

/** Two who meet stop either side of the place, along the line between them. */
function meetingMark(view: View, errand: Errand, named: Point | undefined): Point | undefined {
  const other = view.others.find(({ who }) => who === errand.meets)
  const { from, character, ground, cue } = view
  if (!other || !from) return named
  const gap = character.radius + other.radius + 0.25
  const hasArrived = other.movedAt === cue.time && other.earlier.length > 0
  const centre =
    named ?? (hasArrived ? undefined : marksFor(errand.aim, seekerOf(view, errand))?.[0])
  const wanted = hasArrived
    ? ahead(other.at, bearing(other.earlier[0]!, from), gap)
    : ahead(centre ?? between(from, other.at, 0.5), bearing(other.at, from), gap / 2)
  const free = ground.freeAround(wanted, character.radius + 0.02)
  return free.find((at) => !hasArrived || distance(at, other.at) > gap - 0.1) ?? wanted
}

function onNamedMark(view: View, errand: Errand): Point | undefined {
  const mark = view.ground.set.marks.find(({ name }) => name === errand.aim.mark)?.at
  const other =
    errand.aim.how === 'swap' && view.others.find(({ who }) => who === errand.aim.person)
  if (other) {
    const theirs =
      (other.movedAt === view.cue.time && other.earlier[0]) || (other.seat?.approach ?? other.at)
    return roundedPoint(
      view.ground.freeAround(theirs, view.character.radius).next().value ?? theirs,
    )
  }
  if (errand.meets) {
    const at = meetingMark(view, errand, mark)
    return at && roundedPoint(at)
  }
  if (!mark || errand.aim.away || isRelative(errand.aim)) return undefined
  // Of two sent to one mark together, the second stands beside the first.
  const { radius } = view.character
  const arrivals = view.others.filter(
    ({ movedAt, earlier }) => movedAt === view.cue.time && earlier[0],
  )
  const isVacant = (at: Point) =>
    arrivals.every((other) => distance(other.at, at) > radius + other.radius + 0.15)
  if (isVacant(mark)) return mark
  return roundedPoint(view.ground.freeAround(mark, radius + 0.02).find(isVacant) ?? mark)
}

function takeSeat(view: View, errand: Errand): Ending | undefined {
  const seats = seatsFor(errand.aim, vacantSeats(view, true), seekerOf(view, errand))
  const chosen = chooseMark(view, seatSpots(view, seats))
  return chosen && { to: chosen.spot.at, seat: chosen.spot.seat!.piece.name, why: chosen.why }
}

function takeMark(view: View, errand: Errand): Ending | undefined {
  const named = errand.at ?? onNamedMark(view, errand)
  if (named) return { to: named }
  const { ground, character, self } = view
  const aimed = marksFor(errand.aim, seekerOf(view, errand))
  // A step that there is no room for is not made somewhere else.
  if (!aimed && isRelative(errand.aim)) return undefined
  const isThere = self && (!aimed || aimed.some((at) => distance(at, self.at) < THERE))
  if (errand.isWhereabouts && isThere) return undefined
  const { point } = errand.aim
  const isAtHand = self?.seat && point && distance(point, self.at) < SEATED_REACH
  const isInReach =
    errand.prop && self && (isAtHand || aimed?.some((at) => distance(at, self.at) < 0.2))
  const staysPut = isInReach || (!aimed && errand.kind !== 'cross' && self)
  if (staysPut) return {}
  const anywhere = narrowed(
    standingMarks(ground, character.radius),
    (at) => !view.rehearsed || distance(at, view.rehearsed) < NEAR_THE_OLD_MARK,
  )
  const least =
    errand.kind !== 'cross' || (errand.isDirected && aimed)
      ? 0
      : LEAST_CROSS[aimed ? 'aimed' : 'unaimed']
  const choose = (marks: Point[]) =>
    chooseMark(
      view,
      narrowed(
        vacantSpots(view, marks, postureAfter(errand)),
        ({ at }) => !self || distance(at, self.at) >= least,
      ),
    )
  const chosen = aimed ? choose(aimed) : choose(anywhere)
  const sitting =
    opens(errand) &&
    !errand.direction &&
    isLeftToSit(view) &&
    chooseMark(view, seatSpots(view, vacantSeats(view, false)))
  if (sitting && sitting.cost < (chosen?.cost ?? Infinity))
    return { to: sitting.spot.at, seat: sitting.spot.seat!.piece.name, why: sitting.why }
  if (chosen) return { to: chosen.spot.at, why: chosen.why }
  // Routing will go as near as it can, and say what is in the way.
  return { to: aimed?.[0] ?? self?.at ?? anywhere[0] }
}

function turnFor(view: View, errand: Errand): Ending | undefined {
  const { aim, isDirected } = errand
  const { set, bounds } = view.ground
  const [{ at }, seeker] = [view.self!, seekerOf(view, errand)]
  if (aim.degrees !== undefined)
    return { facing: rounded(turn(0, FULL_FRONT + degrees(aim.degrees))) }
  const outline = placeOf(aim, seeker)
  const target = outline
    ? middleOf(outline)
    : aim.area
      ? middleOfArea(aim.area, bounds)
      : isDirected && aim.away && seeker.partner
  if (!target) return undefined
  const exact = aim.away ? bearing(target, at) : bearing(at, target)
  // An actor cheats the script's turns a little towards the house.
  const cheat = isDirected ? 0 : clamp(turn(exact, openFacing(set, at) ?? exact), -0.6, 0.6)
  return { facing: rounded(turn(0, exact + cheat)) }
}

/** Whoever they are joined to, if that one has just been sent to the same place. */
function joinedLeader({ picture, others, cue, self }: View, { who, kind, aim }: Errand) {
  const other = others.find((each) => each.who === picture.ledger.partnerOf(who))
  const wasBeside = other?.earlier[0] && self && distance(other.earlier[0], self.at) < TOGETHER
  return kind === 'cross' && wasBeside && other.movedAt === cue.time && aim.person !== other.who
    ? other.who
    : undefined
}

/** Sends someone who is to take a prop to wherever it is by then. Nothing where they need not. */
function towardsProp(errand: Errand, { picture }: Composition): Errand | undefined {
  const prop = errand.kind === 'take' ? picture.ledger.prop(errand.prop) : undefined
  if (!prop) return errand
  const place = placeOfProp(prop, errand.who)
  if (place === 'pocket') return { ...errand, kind: 'produce', aim: {} }
  if (errand.isImplied && place !== 'set') return undefined
  if (place === 'hand') return { ...errand, aim: {} }
  return { ...errand, aim: prop.holder ? { person: prop.holder } : { point: prop.at } }
}

/** Of two who shake hands, the one who is standing comes to the one who is not. */
function byWhoeverIsUp(errand: Errand, { picture: { stances } }: Composition): Errand {
  const [self, other] = [stances.get(errand.who), stances.get(errand.aim.person ?? '')]
  return errand.kind === 'shake' &&
    !errand.isDirected &&
    self?.seat &&
    other?.posture === 'standing'
    ? { ...errand, who: other.who, aim: { person: errand.who } }
    : errand
}

function endingOf(view: View, errand: Errand): Ending | undefined {
  const { self } = view
  const { placement, isOnTheSpot, keepsSeat, effects, needs } = actionOf(errand)
  if (leaves(errand)) return {}
  if (errand.kind === 'shift') return placeFurniture(view, errand)
  if (errand.floor) return clearFloor(view, errand)
  const { purpose } = errand.aim
  if (purpose && (self || purpose === 'hide'))
    return ENDINGS_BY_PURPOSE[purpose](view, errand) ?? (self ? undefined : takeMark(view, errand))
  const partner = errand.beside ?? joinedLeader(view, errand)
  const beside = partner && markBeside(view, partner)
  if (beside)
    return {
      to: beside,
      aim: {},
      kind: view.picture.ledger.lifeOf(errand.who) ? 'lie' : errand.kind,
    }
  if (errand.beside) return undefined
  if (placement) {
    const ending = placeAction(view, errand)
    // Nobody climbs on to a hearth or a rug: they go to it.
    const isFloor =
      placement.on === 'top' &&
      !ending?.to &&
      (!errand.isDirected || piecesFor(errand.aim, view.ground.set)[0]?.use === 'floor')
    return isFloor ? { kind: 'cross', ...takeMark(view, { ...errand, kind: 'cross' }) } : ending
  }
  if (effects?.prop === 'set') return putOnPiece(view, errand) ?? takeMark(view, errand)
  const goesToProp = effects?.prop === 'hand' && needs?.prop?.includes('set')
  if (goesToProp) return takeMark(view, errand)
  if ((isOnTheSpot && errand.kind !== 'turn') || (keepsSeat && self!.seat)) return {}
  if (errand.kind === 'turn') return turnFor(view, errand)
  if (errand.kind === 'rise') return self!.posture === 'standing' ? undefined : {}
  if (errand.kind !== 'sit' && !errand.seated) return takeMark(view, errand)
  if (errand.aim.how === 'floor') return takeMark(view, errand)
  const wanted = self?.seat && seatsFor(errand.aim, vacantSeats(view, true), seekerOf(view, errand))
  if (wanted?.includes(self!.seat!) && !view.rehearsed) return undefined
  return takeSeat(view, errand) ?? takeMark(view, errand)
}

const joinedWhy = (direction: string | undefined, ...parts: (Why | undefined)[]): Why => ({
  direction,
  reasons: parts
    .flatMap((why) => why?.reasons ?? [])
    .sort((a, b) => b.gain - a.gain)
    .slice(0, 5),
  runnerUp: parts.find((why) => why?.runnerUp)?.runnerUp,
})

/** Makes a vague errand exact. Nothing where it is done already, or is for someone who is not here. */
export function runErrand(
  composition: Composition,
  given: Errand,
  cue: Cue,
  rehearsed?: Point,
): Choice | undefined {
  if (given.isDirected) refuseIfElsewhere(given, composition)
  const errand = towardsProp(byWhoeverIsUp(given, composition), composition)
  if (!errand) return undefined
  const { who, kind, word, step, aim, gait, direction, follows, meets, prop, isDirected } = errand
  const { picture, glosses, ground } = composition
  const isOn = picture.stances.has(who)
  if (isDirected && !isOn && !errand.isImplied && (kind === 'cross' || kind === 'sit'))
    return runErrand(
      composition,
      { ...errand, kind: 'enter', doorAim: {}, seated: kind === 'sit' },
      cue,
    )
  if (isDirected && !isOn && !isTraffic(errand))
    throw new BadInput(`${inProse(who)} is off stage at that word.`)
  const needless = () => {
    if (isDirected && !errand.isImplied && !follows) throw new BadInput(doneAlready(errand))
    return undefined
  }
  if (isOn === (enters(errand) || opens(errand))) return needless()
  const facts: Fact[] = []
  if (isTraffic({ kind })) facts.push([who, 'is', enters({ kind }) ? 'entering' : 'leaving'])
  if (kind === 'sit' && !opens(errand)) facts.push([who, 'is', 'taking_a_seat'])
  if (gait) facts.push([who, 'is_directed_to', gait])
  const view = { ...viewOf(composition, who, cue, facts), rehearsed }

  const leaders = picture.lastDoor.get(follows ?? '')
  const sharesDoor =
    errand.doorAim &&
    leaders !== undefined &&
    (!isAimed(errand.doorAim) ||
      doorsFor(errand.doorAim, ground.set).some(({ name }) => name === leaders))
  const doorAim = sharesDoor ? { door: leaders } : errand.doorAim
  const way = doorAim && chooseDoor(view, doorAim)
  if (enters({ kind })) view.from = way?.doorway.inside
  const ending = endingOf(view, errand)
  const shortfall =
    isDirected &&
    !errand.isImplied &&
    !errand.at &&
    !errand.isInCrowd &&
    shortfallOf(view, errand, ending)
  if (shortfall) throw new BadInput(shortfall)
  if (!ending) return needless()
  const settled = ending.aim ?? aim
  const isTaken =
    follows !== undefined && (picture.ledger.partnerOf(who) === follows || errand.isImplied)
  const move: Move = {
    id: '',
    who,
    kind: kind === 'sit' && !ending.seat && ending.to && aim.piece && !aim.how ? 'cross' : kind,
    source: direction === undefined ? 'planner' : 'script',
    line: glosses[cue.index]!.line.id,
    word,
    step: step || undefined,
    ...ending,
    door:
      ending.door ?? way?.doorway.door.name ?? (doorAim && doorsFor(doorAim, ground.set)[0]?.name),
    meets,
    prop,
    follows: isTaken || (leaves(errand) && errand.isFollowing) ? follows : undefined,
    aim: isAimed(settled) ? settled : undefined,
    why: {
      ...joinedWhy(direction, ending.why, way?.why),
      motive: direction === undefined ? needInWords(view, errand) : undefined,
    },
  }
  const objection = isDirected && picture.objectionTo(move)
  if (objection) throw new BadInput(objection)
  return { move, view, isInCrowd: errand.isInCrowd }
}
