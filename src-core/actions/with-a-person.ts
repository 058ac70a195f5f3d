import type { Action } from './action'

export const WITH_A_PERSON = {
  bow: {
    isOnTheSpot: true,
    seconds: 1.6,
    pose: 'bow',
    notation: () => ['Bow'],
    words: ({ target, place }) => ['bows', target && place],
    shorthand: ['bow', 'bows'],
  },
  point: {
    isOnTheSpot: true,
    seconds: 1.6,
    pose: 'point',
    notation: ({ target }) => ['Point', target && `at ${target}`],
    words: ({ target }) => ['points', target && `at ${target}`],
    shorthand: ['point', 'points at'],
  },
  shake: {
    isOnTheSpot: true,
    seconds: 1.6,
    pose: 'shake',
    notation: ({ target }) => ['Shake hands', target && `, ${target}`],
    words: ({ target }) => ['shakes hands', target && `with ${target}`],
    shorthand: ['shake', 'shakes hands with'],
  },
} satisfies Record<string, Action>
