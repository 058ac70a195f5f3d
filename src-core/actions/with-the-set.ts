import type { Action } from './action'
import { written } from './phrases'

const AT_A_DOOR = {
  roles: { door: 'needed' },
  placement: { stands: 'facing' },
  seconds: 1.2,
  pose: { own: { near: ['thing'] } },
} satisfies Partial<Action>

const AT_THE_CURTAINS = {
  ...AT_A_DOOR,
  among: ['window'],
  placement: { stands: 'facing', height: 0.8 },
  seconds: 1.8,
  pose: { own: { near: ['own raised', 'thing'], far: ['own raised', 'thing'] } },
} satisfies Partial<Action>

/** Doors, windows and furniture. */
export const WITH_THE_SET = {
  open: {
    ...AT_A_DOOR,
    title: 'Open a door',
    needs: { door: 'unlocked' },
    effects: { door: 'open' },
    ...written('Open {door}', 'opens {door}'),
    verbs: ['open DOOR', 'throw|fling|push|pull open DOOR', 'throw|fling|push|pull DOOR open'],
  },
  shut: {
    ...AT_A_DOOR,
    title: 'Shut a door',
    effects: { door: 'shut' },
    ...written('Shut {door}', 'shuts {door}'),
    verbs: ['shut|close|slam|bang DOOR'],
  },
  lock: {
    ...AT_A_DOOR,
    title: 'Lock a door',
    effects: { door: 'locked' },
    seconds: 1.8,
    ...written('Lock {door}', 'locks {door}'),
    verbs: ['lock|bolt|bar|fasten DOOR', 'turn key in DOOR'],
  },
  unlock: {
    ...AT_A_DOOR,
    title: 'Unlock a door',
    effects: { door: 'unlocked' },
    seconds: 1.8,
    ...written('Unlock {door}', 'unlocks {door}'),
    verbs: ['unlock|unbolt|unbar|unfasten DOOR'],
  },
  knock: {
    ...AT_A_DOOR,
    title: 'Knock',
    placement: { stands: 'facing', height: 0.8 },
    seconds: 1.7,
    pose: { own: { near: ['own guard', 'thing'], every: 0.4 } },
    ...written('Knock at {door}', 'knocks at {door}'),
    verbs: ['knock|tap|rap|bang|hammer|beat|pound at|on|upon DOOR', '!knocking .', 'knock .'],
  },
  'close curtains': {
    ...AT_THE_CURTAINS,
    title: 'Draw the curtains',
    effects: { door: 'curtained' },
    ...written('Close curtains, {door}', 'draws the curtains at {door}'),
    verbs: [
      'draw|close|pull|shut curtains|curtain|blind|blinds|shutters',
      'pull|draw|let down blind|blinds',
    ],
  },
  'open curtains': {
    ...AT_THE_CURTAINS,
    title: 'Draw back the curtains',
    effects: { door: 'uncurtained' },
    pose: { own: { near: ['thing', 'own raised'], far: ['thing', 'own raised'] } },
    ...written('Open curtains, {door}', 'opens the curtains at {door}'),
    verbs: [
      'open|part curtains|curtain|blind|blinds|shutters',
      'draw|pull|throw back|aside|open|up curtains|curtain|blind|blinds',
      'draw|pull|throw curtains|curtain|blind|blinds back|aside|open|apart|up',
    ],
  },
  ring: {
    title: 'Ring',
    roles: { piece: 'optional' },
    among: ['fireplace'],
    placement: { stands: 'facing', height: 0.7 },
    seconds: 1.6,
    pose: { own: { near: ['thing'], shake: 0.03 } },
    ...written('Ring bell', 'rings the bell'),
    verbs: ['ring|touch|pull|strike|sound|press bell|gong', '!ringing .', 'ring .', 'ring for'],
  },
  shift: {
    title: 'Move furniture',
    roles: { piece: 'needed' },
    pose: { own: { near: ['own forward'], far: ['own forward'], bend: 22 } },
    ...written('Move {piece} {place}', 'moves {piece} {place}'),
    verbs: [
      'move|drag|push|pull|draw|carry|wheel|shift|bring|slide|haul|roll|shove|place|set|put up|forward|over? PIECE',
    ],
    offered: 'move LOAD to WHOM',
  },
  play: {
    title: 'Play',
    roles: { piece: 'needed' },
    among: ['piano', 'grand piano'],
    placement: { stands: 'facing', height: 0.48, takesSeat: true },
    seconds: 3,
    lasts: 30,
    pose: { own: { near: ['thing'], far: ['thing'], nod: 15, shake: 0.012 } },
    ...written('Play {piece}', 'plays {piece}'),
    verbs: ['play|strum ... PIANO'],
  },
} satisfies Record<string, Action>
