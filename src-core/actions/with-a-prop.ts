import type { Action } from './action'

export const WITH_A_PROP = {
  take: {
    effects: { prop: 'hand' },
    isOnTheSpot: true,
    seconds: 1.6,
    pose: 'reach',
    notation: ({ prop }) => ['Take', prop],
    words: ({ prop }) => ['takes', prop],
    shorthand: ['take', 'takes'],
  },
  give: {
    effects: { prop: 'receiver' },
    isOnTheSpot: true,
    seconds: 1.6,
    pose: 'reach',
    notation: ({ prop, whom }) => ['Give', prop, whom && `to ${whom}`],
    words: ({ prop, whom }) => ['gives', prop, whom && `to ${whom}`],
    shorthand: ['give', 'gives'],
  },
  put: {
    effects: { prop: 'place' },
    isOnTheSpot: true,
    seconds: 1.6,
    pose: 'reach',
    notation: ({ prop }) => ['Put down', prop],
    words: ({ prop }) => ['puts down', prop],
    shorthand: ['put', 'puts'],
  },
} satisfies Record<string, Action>
