import type { Action } from './action'
import { written } from './phrases'

const BLOW = { roles: { whom: 'needed' }, stopsTalk: true } as const

/** Blows, and the place-holders that claim floor and time for a fight director or a choreographer. */
export const FIGHTING = {
  push: {
    ...BLOW,
    title: 'Push',
    placement: { stands: 'facing', apart: 0.6 },
    footwork: { recoil: 0.7 },
    seconds: 0.7,
    pose: { own: { near: ['their chest'], far: ['their chest'], bend: 8 }, theirs: { bend: -8 } },
    ...written('Push {whom}', 'pushes {whom}'),
    verbs: ['push|shove|thrust|repulse|jostle WHOM', 'fling|throw WHOM off|aside|back .'],
  },
  slap: {
    ...BLOW,
    title: 'Slap',
    placement: { stands: 'facing', apart: 0.6 },
    seconds: 1.2,
    pose: { own: { near: ['own raised', 'their cheek', 'own across'] }, theirs: {} },
    ...written('Slap {whom}', 'slaps {whom}'),
    verbs: ['slap|smack|cuff WHOM', 'slap|smack|box WHOSE face|cheek|ear|ears'],
  },
  strike: {
    ...BLOW,
    title: 'Strike',
    placement: { stands: 'facing', apart: 0.7 },
    footwork: { recoil: 0.4 },
    seconds: 1.2,
    pose: {
      own: { near: ['own guard', 'own raised', 'their cheek'], far: ['own guard'] },
      theirs: {},
    },
    ...written('Strike {whom}', 'strikes {whom}'),
    verbs: ['strike|hit|punch|beat|thump|thrash WHOM', 'deal|give WHOM ... blow'],
  },
  fell: {
    ...BLOW,
    title: 'Knock down',
    needs: { other: 'up' },
    effects: { response: 'fall' },
    placement: { stands: 'facing', apart: 0.7 },
    footwork: { recoil: 0.6 },
    seconds: 1.2,
    pose: { own: { near: ['own raised', 'their cheek'], far: ['own guard'] }, theirs: {} },
    ...written('Knock {whom} down', 'knocks {whom} down'),
    verbs: ['knock|strike|throw|fling WHOM down|over', 'knock|strike down WHOM', 'fell WHOM'],
  },
  stab: {
    ...BLOW,
    title: 'Stab',
    placement: { stands: 'facing', apart: 0.6 },
    seconds: 1.8,
    pose: {
      own: { near: ['own hip', 'their belly', 'own forward'], far: ['their shoulder'] },
      theirs: { near: ['own aside', 'own aside', 'own belly'], bend: 12, nod: 15 },
    },
    ...written('Stab {whom}', 'stabs {whom}'),
    verbs: ['stab|knife|wound WHOM', 'run WHOM through'],
  },
  struggle: {
    ...BLOW,
    title: 'Struggle',
    placement: { stands: 'facing', floor: 1 },
    footwork: { shift: [0, 0.35, -0.3, 0.2, 0], wheel: [0, 30, -25, 15, 0] },
    seconds: 4.5,
    pose: {
      own: { near: ['their shoulder'], far: ['their arm'], bend: 8 },
      theirs: { near: ['their shoulder'], far: ['their arm'], bend: 8 },
    },
    ...written('Struggle with {whom}', 'struggles with {whom}'),
    verbs: [
      'struggle|grapple|wrestle|scuffle|tussle with WHOM',
      'struggle|grapple|wrestle|scuffle .',
    ],
  },
  fight: {
    ...BLOW,
    title: 'Fight',
    needs: { other: 'up' },
    placement: { stands: 'facing', apart: 1.1, floor: 1.4 },
    footwork: {
      shift: [0, 0.45, -0.4, 0, 0.4, -0.3, 0, 0],
      wheel: [0, 0, 20, 180, 180, 200, 360, 360],
    },
    seconds: 12,
    pose: {
      own: {
        near: ['own guard', 'towards', 'own guard', 'own guard'],
        far: ['own guard'],
        bend: 10,
        every: 1.8,
      },
      theirs: {
        near: ['own guard', 'own guard', 'own guard', 'towards'],
        far: ['own guard'],
        bend: 10,
        every: 1.8,
      },
    },
    ...written('Fight {whom}', 'fights {whom}'),
    verbs: ['fight|attack|duel WHOM', 'fight|fence|duel with WHOM', 'fight|fence|duel .'],
  },
  dance: {
    title: 'Dance',
    roles: { whom: 'needed' },
    needs: { other: 'up' },
    placement: { stands: 'facing', floor: 1.2 },
    footwork: {
      gap: 0.42,
      shift: [0, 0.5, 0.5, 0, -0.5, -0.5, 0],
      wheel: [0, 120, 240, 360, 480, 600, 720],
    },
    seconds: 12,
    pose: {
      own: { near: ['their back'], far: ['aloft'] },
      theirs: { near: ['aloft'], far: ['their shoulder'] },
    },
    ...written('Dance with {whom}', 'dances with {whom}'),
    verbs: ['dance|waltz with WHOM', 'waltz|whirl WHOM round|around|about', 'dance|waltz .'],
  },
} satisfies Record<string, Action>
