import type { Action, Names } from '../actions/action'
import { actionOf, enters, isTraffic } from '../actions/catalogue'
import { rounded } from '../geometry/point'
import { type Bounds, boundsOf } from '../geometry/polygon'
import { areaInWords, finerAreaAt } from './areas'
import { inProse } from './character'
import { type Aim, isFlown, type Move, otherIn, type Side, type Verdict } from './move'
import { numberAt, USUAL_NUMBER_LINE } from './number-line'
import type { StageSet } from './set'
import { PACE } from './units'

/** Metres. A shorter move is an easing of position, and no cross. */
const EASE = 1.1
const SIDES: Record<Side, [notation: string, words: string]> = {
  ...{
    below: ['below', 'below'],
    above: ['above', 'above'],
    front: ['in front of', 'in front of'],
  },
  ...{ end: ['to end of', 'to the end of'], middle: ['to C of', 'to the middle of'] },
  ...{ left: ['L of', 'left of'], right: ['R of', 'right of'] },
  ...{ 'below left': ['DL of', 'down left of'], 'below right': ['DR of', 'down right of'] },
  ...{ 'above left': ['UL of', 'up left of'], 'above right': ['UR of', 'up right of'] },
}
const ENDS: Partial<Record<Side, string>> = {
  left: 'the left end of ',
  right: 'the right end of ',
  middle: 'the middle of ',
}
const BODY_POSITIONS = ['front', '¼', 'profile', '¾', 'upstage']

export const sideInWords = (side: Side) => SIDES[side][1]

/** Where an aim is, as it is written or said. Nothing where it is only an area. */
function placeIn(aim: Aim | undefined, isSpoken: boolean): string | undefined {
  if (!aim) return undefined
  const { side, second, past, how, metres, away, area } = aim
  const nameOf = ({ person, piece, door, mark }: Aim) => {
    const thing = mark ?? piece ?? door
    return thing ? (isSpoken ? `the ${thing}` : thing) : person && inProse(person)
  }
  const target = nameOf(aim)
  const way =
    area &&
    (isSpoken ? areaInWords(area).replace(/^(up|down)$/, '$1stage') : area.replace(/^[UD]$/, '$&S'))
  const endOfStairs = /stair/.test(aim.piece ?? '') && (side === 'above' || side === 'below')
  const by = endOfStairs
    ? `to ${isSpoken ? 'the ' : ''}${side === 'above' ? 'top' : 'foot'} of`
    : side
      ? SIDES[side][+isSpoken]
      : 'to'
  const paces = metres && Math.round((2 * metres) / PACE) / 2
  const length =
    paces &&
    (Math.abs(paces * PACE - metres) < 0.01
      ? `${paces} step${paces === 1 ? '' : 's'}`
      : `${Number(metres.toFixed(2))} m`)
  const place = second
    ? `between ${target} and ${nameOf(second)}`
    : how === 'counter'
      ? `to counter${way ? ` ${way}` : ''}`
      : how === 'swap'
        ? `to ${target}’s place`
        : how === 'level' || how === 'halfway'
          ? `${how === 'level' ? 'level with' : 'halfway to'} ${target ?? way}`
          : length
            ? `${length} ${away ? (target ? `back from ${target}` : 'back') : target ? `towards ${target}` : (way ?? 'forward')}`
            : away
              ? isSpoken && target && `away from ${target}`
              : target && `${by} ${target}`
  const climbs =
    past?.piece?.includes('stair') && { above: 'up', below: 'down' }[past.side as string]
  const passing =
    past && `${climbs || (past.side ? SIDES[past.side][+isSpoken] : 'past')} ${nameOf(past)}`
  return [passing, place || (passing && way && `to ${way}`)].filter(Boolean).join(' ') || undefined
}

function positionIn(aim: Aim | undefined, isSpoken: boolean): string | undefined {
  if (aim?.degrees === undefined) return undefined
  const position = BODY_POSITIONS[Math.round(Math.abs(aim.degrees) / 45)]!
  const hand = aim.degrees > 0 ? 'L' : 'R'
  return /^(front|upstage)$/.test(position)
    ? position
    : `${position} ${isSpoken ? areaInWords(hand) : hand}`
}

const spelt = (phrase: Action['words'], names: Names) =>
  phrase(names).filter(Boolean).join(' ').replaceAll(' ,', ',')

/** A move as a stage manager writes it. */
export function notationOf(move: Move, stage: Bounds, metres: number): string {
  const { kind, to, door, seat, piece, aim, prop } = move
  const other = otherIn(move)
  const end = (kind === 'shift' && move.place) || to
  const area = end ? finerAreaAt(end, stage) : ''
  const target = aim?.mark ?? aim?.piece ?? aim?.door ?? (aim?.person && inProse(aim.person))
  if (isFlown(move))
    return `Fly to ${area}, at ${rounded(Math.max(...move.flight!.map(({ height }) => height)))} m`
  if (aim?.purpose && !enters(move) && kind !== 'turn')
    return {
      hide: `Hide ${kind === 'cross' || kind === 'place' ? '' : 'low '}${aim.piece ? `behind ${aim.piece}` : area}`,
      search: `Search ${area}`,
      find: `X ${area}, finds ${target}`,
    }[aim.purpose]
  return spelt(actionOf(move).notation, {
    area:
      ((aim?.side || (enters(move) && (aim?.piece ?? aim?.person))) &&
        !seat &&
        placeIn(aim, false)) ||
      area,
    ...{ target, seat, piece, prop, isAway: aim?.away, isSlight: metres < EASE && !aim },
    place: placeIn(aim, false) ?? area,
    position: positionIn(aim, false),
    whom: other && inProse(other),
    door: isTraffic(move) ? door?.replace(/^(door|wing) | door$/, '') : door,
  })
}

/** With the mark by the floor's numbers, where it has them. A place in a formation is always given so. */
export function withNumber(
  notation: string,
  { to, seat, formation }: Move,
  { numberLine }: StageSet,
): string {
  if (!to || seat) return notation
  const number = numberAt(to, numberLine ?? USUAL_NUMBER_LINE)
  return formation
    ? `${formation.name}, ${number}`
    : numberLine
      ? `${notation} (${number})`
      : notation
}

/** A move as a sentence, for those who do not read the notation. */
export function moveInWords(move: Move, set: StageSet): string {
  const { who, to, seat, piece, door, aim, prop } = move
  const other = otherIn(move)
  const the = (name?: string) => name && `the ${name}`
  const end = (move.kind === 'shift' && move.place) || to
  const area = end && areaInWords(finerAreaAt(end, boundsOf(set.floor)))
  const target = aim?.person ? inProse(aim.person) : the(aim?.piece ?? aim?.mark ?? aim?.door)
  if (isFlown(move)) return `${inProse(who)} is flown ${area === 'centre' ? 'to centre' : area}`
  if (aim?.purpose === 'hide' && !enters(move))
    return `${inProse(who)} hides ${move.kind === 'cross' ? '' : 'low '}${aim.piece ? `behind ${target}` : area}`
  return `${inProse(who)} ${spelt(actionOf(move).words, {
    area: (aim?.side && !seat && placeIn(aim, true)) || area,
    isAway: aim?.away,
    ...{
      target,
      seat: seat && `${(aim?.piece === seat && aim.side && ENDS[aim.side]) || ''}the ${seat}`,
      piece: the(piece),
      door: the(door),
      prop: the(prop),
    },
    place: placeIn(aim, true) ?? (area === 'centre' ? 'to centre' : area),
    position: positionIn(aim, true),
    whom: other && inProse(other),
  })}`
}

/** The key to print with the notation, since houses differ. */
export const NOTATION_KEY =
  'X cross · Ease a step or two · Ent enter · Ex exit · U up · D down · C centre · R and L the actor’s right and left'

const listed = (reasons: Verdict['reasons'] = []) =>
  reasons.map(({ rule, weight }) => `${rule} (weight ${weight})`).join('; ')

export const runnerUpInWords = ({ place, lostOn }: NonNullable<Verdict['runnerUp']>) =>
  `Next best: ${place}, which ${lostOn ? `lost on “${lostOn}”` : 'was as good'}.`

function verdictInWords(lead: string, verdict: Verdict | undefined): string[] {
  return [
    verdict?.reasons.length ? `${lead}${listed(verdict.reasons)}.` : '',
    verdict?.runnerUp ? runnerUpInWords(verdict.runnerUp) : '',
  ]
}

/** A move's reasons, in a few sentences. */
export function whyOf(move: Move): string {
  const { source, why } = move
  const sentences = [
    source === 'director' && 'The director’s choice.',
    why?.direction && `${source === 'director' ? 'From' : 'The script says'} “${why.direction}”`,
    why?.plan && `The sketch plan says ${why.plan}.`,
    source === 'planner' && (why?.motive ?? actionOf(move).unwritten),
    ...verdictInWords(why?.motive ? 'The rules: ' : '', why),
    ...verdictInWords('The way: ', why?.way),
    why?.gait && `The gait: ${listed(why.gait)}.`,
  ]
  return sentences.filter(Boolean).join(' ') || 'No reason was recorded.'
}
