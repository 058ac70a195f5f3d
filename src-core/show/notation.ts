import type { Bounds } from '../geometry/polygon'
import { finerAreaAt } from './areas'
import { inProse } from './character'
import type { Move, Verdict } from './move'

/** Why the planner makes a move of a kind that is usually the script's to give. */
export const UNWRITTEN: Partial<Record<Move['kind'], string>> = {
  place: 'On stage as the scene opens.',
  enter: 'The script needs them on, and gives no entrance.',
  exit: 'The script has them enter again, and gives no exit.',
}

/** Metres. A shorter move is an easing of position, and no cross. */
const EASE = 1.1

const shortDoor = (door = '') => door.replace(/^(door|wing) | door$/, '')

/** A move as a stage manager writes it. */
export function notationOf(
  { kind, to, door, seat, aim, prop, receiver }: Move,
  stage: Bounds,
  metres: number,
): string {
  const area = to ? finerAreaAt(to, stage) : ''
  const target = aim?.mark ?? aim?.piece ?? (aim?.person && inProse(aim.person))
  const side =
    aim?.side && { below: 'below', above: 'above', left: 'L of', right: 'R of' }[aim.side]
  const place = target && !aim?.away ? `${side ?? 'to'} ${target}` : area
  if (aim?.purpose && kind !== 'enter' && kind !== 'turn')
    return {
      hide: `Hide ${kind === 'sit' ? 'low ' : ''}${area}`,
      search: `Search ${area}`,
      find: `X ${area}, finds ${target}`,
    }[aim.purpose]
  const written: Record<Move['kind'], string> = {
    place: seat ? `On ${seat}` : `At ${area}`,
    enter: [`Ent ${shortDoor(door)}`.trim(), seat ? `sit ${seat}` : area && `X ${area}`]
      .filter(Boolean)
      .join(', '),
    exit: `Ex ${shortDoor(door)}`,
    cross: `${metres < EASE && !aim ? 'Ease' : 'X'} ${place}`,
    sit: `Sit ${seat ?? area}`,
    rise: 'Rise',
    bow: 'Bow',
    point: `Point${target ? ` at ${target}` : ''}`,
    shake: `Shake hands${target ? `, ${target}` : ''}`,
    take: `Take ${prop ?? ''}`,
    give: `Give ${prop ?? ''}${receiver ? ` to ${inProse(receiver)}` : ''}`,
    put: `Put down ${prop ?? ''}`,
    kneel: `Kneel ${area}`,
    lie: `Lie ${area}`,
    turn: target ? `Turn ${aim?.away ? 'from' : 'to'} ${target}` : 'Turn',
  }
  return written[kind].trim()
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
export function whyOf({ source, why, kind }: Move): string {
  const sentences = [
    source === 'director' && 'The director’s choice.',
    why?.direction && `${source === 'director' ? 'From' : 'The script says'} “${why.direction}”`,
    why?.plan && `The sketch plan says ${why.plan}.`,
    source === 'planner' && UNWRITTEN[kind],
    ...verdictInWords('', why),
    ...verdictInWords('The way: ', why?.way),
    why?.gait && `The gait: ${listed(why.gait)}.`,
  ]
  return sentences.filter(Boolean).join(' ') || 'No reason was recorded.'
}
