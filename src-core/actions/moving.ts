import type { Action } from './action'

/** Coming, going, and changing place or level. */
export const MOVING = {
  place: {
    title: 'Be discovered',
    effects: { presence: 'opens' },
    notation: ({ seat, area }) => (seat ? ['On', seat] : ['At', area]),
    words: ({ seat, area }) => ['is discovered', seat ? `on ${seat}` : area],
    unwritten: 'On stage as the scene opens.',
  },
  cross: {
    title: 'Cross',
    offered: 'x PLACE',
    notation: ({ isSlight, place }) => [isSlight ? 'Ease' : 'X', place],
    words: ({ place }) => ['crosses', place],
    shorthand: ['x', 'crosses to'],
  },
  enter: {
    title: 'Enter',
    offered: 'ent DOOR',
    effects: { presence: 'enters' },
    notation: ({ door, seat, area }) => [
      'Ent',
      door,
      seat ? `, sit ${seat}` : area && `, X ${area}`,
    ],
    words: ({ door, seat, place }) => [
      'enters',
      door && `by ${door}`,
      seat ? `and sits on ${seat}` : place && `and crosses ${place}`,
    ],
    shorthand: ['ent', 'enters'],
    unwritten: 'The script needs them on, and gives no entrance.',
  },
  exit: {
    title: 'Exit',
    offered: 'ex DOOR',
    effects: { presence: 'leaves' },
    notation: ({ door }) => ['Ex', door],
    words: ({ door }) => ['leaves', door && `by ${door}`],
    shorthand: ['ex', 'exits'],
    unwritten: 'The script has them enter again, and gives no exit.',
  },
  sit: {
    title: 'Sit',
    offered: 'sit SEAT',
    effects: { posture: 'grounded' },
    notation: ({ seat, area }) => ['Sit', seat ?? 'floor', !seat && area?.replace(/^to /, 'at ')],
    words: ({ seat, place }) => [
      'sits',
      `on ${seat ?? 'the floor'}`,
      !seat && place?.replace(/^to /, 'by '),
    ],
    shorthand: ['sit', 'sits'],
  },
  rise: {
    title: 'Rise',
    offered: 'rise',
    notation: () => ['Rise'],
    words: () => ['rises'],
    shorthand: ['rise', 'rises'],
  },
  kneel: {
    title: 'Kneel',
    offered: 'kneel',
    effects: { posture: 'kneeling' },
    notation: ({ area }) => ['Kneel', area],
    words: ({ area }) => ['kneels', area],
    shorthand: ['kneel', 'kneels'],
  },
  lie: {
    title: 'Lie down',
    offered: 'lie',
    effects: { posture: 'lying' },
    notation: ({ area }) => ['Lie', area],
    words: ({ area }) => ['lies down', area],
    shorthand: ['lie', 'lies'],
  },
  turn: {
    title: 'Turn',
    offered: 'turn to WHOM',
    isOnTheSpot: true,
    notation: ({ target, isAway, position }) => [
      'Turn',
      position ?? (target ? `${isAway ? 'from' : 'to'} ${target}` : isAway && 'away'),
    ],
    words: ({ target, place, position, isAway }) => [
      'turns',
      position ?? (target ? place : isAway ? 'away' : place),
    ],
    shorthand: ['turn', 'turns to'],
  },
} satisfies Record<string, Action>
