import type { Action, Names } from '../actions/action'
import { actionOf, enters, isTraffic } from '../actions/catalogue'
import { type Bounds, boundsOf } from '../geometry/polygon'
import { areaInWords, finerAreaAt } from './areas'
import { inProse } from './character'
import { type Move, otherIn, type Verdict } from './move'
import type { StageSet } from './set'

/** Metres. A shorter move is an easing of position, and no cross. */
const EASE = 1.1
const SIDES = { below: 'below', above: 'above', left: 'L of', right: 'R of' }

const spelt = (phrase: Action['words'], names: Names) =>
  phrase(names).filter(Boolean).join(' ').replaceAll(' ,', ',')

/** A move as a stage manager writes it. */
export function notationOf(move: Move, stage: Bounds, metres: number): string {
  const { kind, to, door, seat, piece, aim, prop } = move
  const other = otherIn(move)
  const area = to ? finerAreaAt(to, stage) : ''
  const target = aim?.mark ?? aim?.piece ?? (aim?.person && inProse(aim.person))
  if (aim?.purpose && !enters(move) && kind !== 'turn')
    return {
      hide: `Hide ${kind === 'sit' ? 'low ' : ''}${area}`,
      search: `Search ${area}`,
      find: `X ${area}, finds ${target}`,
    }[aim.purpose]
  return spelt(actionOf(move).notation, {
    ...{ area, target, seat, piece, prop, isAway: aim?.away, isSlight: metres < EASE && !aim },
    place: target && !aim?.away ? `${aim?.side ? SIDES[aim.side] : 'to'} ${target}` : area,
    whom: other && inProse(other),
    door: isTraffic(move) ? door?.replace(/^(door|wing) | door$/, '') : door,
  })
}

/** A move as a sentence, for those who do not read the notation. */
export function moveInWords(move: Move, set: StageSet): string {
  const { who, to, seat, piece, door, aim, prop } = move
  const other = otherIn(move)
  const the = (name?: string) => name && `the ${name}`
  const area = to && areaInWords(finerAreaAt(to, boundsOf(set.floor)))
  const target = aim?.person ? inProse(aim.person) : the(aim?.piece ?? aim?.mark)
  const towards = `${aim?.away ? 'away from' : 'to'} ${target}`
  return `${inProse(who)} ${spelt(actionOf(move).words, {
    ...{ area, target, seat: the(seat), piece: the(piece), door: the(door), prop: the(prop) },
    place: target ? towards : area === 'centre' ? 'to centre' : area,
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
