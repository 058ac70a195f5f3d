import type { Action } from './action'
import { written } from './phrases'

const HANDLING = {
  roles: { prop: 'needed' },
  isOnTheSpot: true,
  seconds: 1.6,
} satisfies Partial<Action>

/** It is mimed if the set has no such prop. */
const USING = {
  roles: { prop: 'optional' },
  needs: { prop: ['hand'], fetches: true },
  isOnTheSpot: true,
} satisfies Partial<Action>

const AT_A_DRAWER = {
  roles: { prop: 'needed', piece: 'needed' },
  among: ['desk', 'cabinet', 'table', 'counter'],
  placement: { stands: 'facing', height: 0.42 },
  seconds: 2.2,
  pose: { own: { near: ['thing'], nod: 20 } },
} satisfies Partial<Action>

const PASSING = { own: { near: ['thing'] }, theirs: { near: ['between'] } } satisfies Action['pose']

export const WITH_A_PROP = {
  take: {
    ...HANDLING,
    title: 'Take',
    needs: { prop: ['set', 'another', 'hand'] },
    effects: { prop: 'hand' },
    pose: PASSING,
    ...written('Take {prop}', 'takes {prop}'),
    verbs: ['take|snatch|seize|lift|fetch PROP', 'take|pick|snatch|catch up PROP', 'pick PROP up'],
    shorthand: ['take', 'takes'],
  },
  give: {
    ...HANDLING,
    title: 'Give',
    offered: 'give PROP to WHOM',
    roles: { prop: 'needed', whom: 'needed' },
    needs: { prop: ['hand', 'pocket'] },
    effects: { prop: 'another' },
    placement: { stands: 'facing', apart: 0.85, within: 1.3 },
    pose: PASSING,
    ...written('Give {prop} [to {whom}]', 'gives {prop} [to {whom}]'),
    verbs: ['give|hand|pass|return PROP back? to? WHOM', 'give|hand|pass WHOM back? PROP'],
    shorthand: ['give', 'gives'],
  },
  put: {
    ...HANDLING,
    title: 'Put down',
    needs: { prop: ['hand'] },
    effects: { prop: 'set' },
    pose: PASSING,
    ...written('Put down {prop}', 'puts down {prop}'),
    verbs: ['put|set|lay|place|drop|replace PROP', 'put|set|lay|throw down PROP'],
    shorthand: ['put', 'puts'],
  },
  write: {
    ...USING,
    title: 'Write',
    seconds: 4,
    pose: { own: { near: ['own forward'], far: ['own forward'], nod: 30, shake: 0.008 } },
    ...written('Write [{prop}]', 'writes [{prop}]'),
    verbs: ['write|scribble .', 'write|sign|scribble on|in? PROP', 'write|sign WHOSE name'],
  },
  read: {
    ...USING,
    title: 'Read',
    seconds: 1,
    lasts: 6,
    pose: { own: { near: ['own guard'], far: ['own guard'], nod: 20 } },
    ...written('Read [{prop}]', 'reads [{prop}]'),
    verbs: ['read .', 'read|peruse from? PROP'],
  },
  pour: {
    ...USING,
    title: 'Pour',
    seconds: 3,
    pose: { own: { near: ['own guard'], far: ['own forward'], bend: 8, nod: 25 } },
    ...written('Pour [from {prop}]', 'pours [from {prop}]'),
    verbs: [
      'pour out? .',
      'pour out? from? PROP',
      'pour out? SELF? ... tea|wine|coffee|water|drink|whisky|brandy',
    ],
  },
  drink: {
    ...USING,
    title: 'Drink',
    seconds: 2.4,
    pose: { own: { near: ['own lips'], nod: -15 } },
    ...written('Drink [from {prop}]', 'drinks [from {prop}]'),
    verbs: [
      'drink|sip .',
      'drink|sip|drain from? PROP',
      'drink|sip ... tea|wine|coffee|water|whisky|brandy',
    ],
  },
  wear: {
    ...HANDLING,
    title: 'Put on',
    needs: { prop: ['hand'], fetches: true },
    effects: { prop: 'worn' },
    seconds: 2,
    pose: { own: { near: ['own crown'], far: ['own crown'] } },
    ...written('Put on {prop}', 'puts on {prop}'),
    verbs: ['put|pull|slip|draw on PROP', 'put|pull|slip PROP on .', 'don PROP'],
  },
  doff: {
    ...HANDLING,
    title: 'Take off, of clothes',
    needs: { prop: ['worn'] },
    effects: { prop: 'hand' },
    pose: { own: { near: ['own crown'] } },
    ...written('Take off {prop}', 'takes off {prop}'),
    verbs: ['take|pull|slip|throw off PROP', 'take|pull PROP off .', 'doff|remove PROP'],
  },
  pocket: {
    ...HANDLING,
    title: 'Put in a pocket',
    needs: { prop: ['hand'], fetches: true },
    effects: { prop: 'pocket' },
    pose: { own: { near: ['own hip'], nod: 12 } },
    ...written('Pocket {prop}', 'pockets {prop}'),
    verbs: [
      'pocket PROP',
      'put|slip|thrust|hide|stuff|place|replace PROP back|away? in|into ... pocket|bosom|sleeve|bag',
    ],
  },
  produce: {
    ...HANDLING,
    title: 'Take from a pocket',
    needs: { prop: ['pocket'] },
    effects: { prop: 'hand' },
    pose: { own: { near: ['own hip'], nod: 12 } },
    ...written('Take {prop} from pocket', 'takes {prop} from a pocket'),
    verbs: [
      'produce PROP',
      'take|pull|draw out PROP',
      'take|pull|draw PROP out .',
      'take|pull|draw|produce out? PROP out? of|from ... pocket|bosom|sleeve|bag',
    ],
  },
  stow: {
    ...AT_A_DRAWER,
    title: 'Put in a drawer',
    needs: { prop: ['hand'], fetches: true },
    effects: { prop: 'drawer' },
    ...written('Put {prop} in {piece} drawer', 'puts {prop} in the drawer of {piece}'),
    verbs: [
      'put|lock|shut|hide|place|replace PROP away|back|up? in|into ... drawer',
      'put|lock|hide|place PROP away|back? in|into PIECE',
    ],
  },
  unstow: {
    ...AT_A_DRAWER,
    title: 'Take from a drawer',
    needs: { prop: ['drawer'] },
    effects: { prop: 'hand' },
    ...written('Take {prop} from {piece} drawer', 'takes {prop} from the drawer of {piece}'),
    verbs: [
      'take|get|fetch|produce out? PROP out? from|of ... drawer',
      'take|get PROP out of PIECE',
    ],
  },
  bring: {
    title: 'Bring on',
    roles: { prop: 'needed' },
    needs: { prop: ['wings', 'hand', 'pocket'] },
    effects: { presence: 'enters', prop: 'hand' },
    ...written('Ent [{door}] with {prop} [, X {area}]', 'brings on {prop} [by {door}]'),
    verbs: [
      'bring|carry on|in PROP',
      'bring|carry PROP on|in .',
      'enter ... with|carrying|bearing PROP',
    ],
  },
  remove: {
    title: 'Take off stage',
    roles: { prop: 'needed' },
    needs: { prop: ['hand', 'pocket'], fetches: true },
    effects: { presence: 'leaves', prop: 'wings' },
    ...written('Ex [{door}] with {prop}', 'carries off {prop} [by {door}]'),
    verbs: [
      'carry|bear off|out|away PROP',
      'carry|bear PROP off|out|away',
      'take PROP away|offstage',
      'take PROP off stage',
      'take away PROP',
    ],
  },
} satisfies Record<string, Action>
