import type { Bounds } from '../geometry/polygon'
import { finerAreaAt } from '../show/areas'
import { inProse } from '../show/character'
import type { Move } from '../show/move'

const shortDoor = (door = '') => door.replace(/^(door|wing) | door$/, '')

/** A move as a stage manager writes it. */
export function notationOf({ kind, to, door, seat, aim }: Move, stage: Bounds): string {
  const area = to ? finerAreaAt(to, stage) : ''
  const target = aim?.mark ?? aim?.piece ?? (aim?.person && inProse(aim.person))
  const side =
    aim?.side && { below: 'below', above: 'above', left: 'L of', right: 'R of' }[aim.side]
  const place = target && !aim?.away ? `${side ?? 'to'} ${target}` : area
  const written: Record<Move['kind'], string> = {
    place: seat ? `On ${seat}` : `At ${area}`,
    enter: [`Ent ${shortDoor(door)}`.trim(), seat ? `sit ${seat}` : area && `X ${area}`]
      .filter(Boolean)
      .join(', '),
    exit: `Ex ${shortDoor(door)}`,
    cross: `X ${place}`,
    sit: `Sit ${seat ?? area}`,
    rise: 'Rise',
    kneel: `Kneel ${area}`,
    lie: `Lie ${area}`,
    turn: target ? `Turn ${aim?.away ? 'from' : 'to'} ${target}` : 'Turn',
  }
  return written[kind].trim()
}

/** The key to print with the notation, since houses differ. */
export const NOTATION_KEY =
  'X cross · Ent enter · Ex exit · U up · D down · C centre · R and L the actor’s right and left'

/** A move's reasons, in a sentence or three. */
export function whyOf({ source, why }: Move): string {
  const reasons = why?.reasons.map(({ rule, weight }) => `${rule} (weight ${weight})`).join('; ')
  const sentences = [
    source === 'director' && 'The director’s choice.',
    why?.direction && `The script says “${why.direction}”`,
    reasons && `${reasons}.`,
    why?.runnerUp && `Next best: ${why.runnerUp.place}, which lost on “${why.runnerUp.lostOn}”.`,
  ]
  return sentences.filter(Boolean).join(' ') || 'The script needs it.'
}
