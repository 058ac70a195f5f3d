import { rectangle } from '../geometry/polygon'
import { tryMove } from '../planner/try-move'
import { takeOf } from '../planner/pipeline'
import { applyEdits } from '../show/edits/apply'
import { box, dialogue, prepared, sample, scene } from './shows'

const [{ floor, pieces, doors }] = sample('drawing-room').sets
const stairs = { name: 'stairs', kind: 'stairs', use: 'floor', height: 0.4, facing: -Math.PI / 2 }

/** The Seventh Vase's room with more in it, and four of its people at rest. Pryce is off. */
export const DRAWING_ROOM = scene({
  cast: {
    ...{ IRIS: [0, 3], FELIX: [-1.6, 2.8], 'AUNT MAUD': { aliases: ['MAUD'] } },
    ...{ DOBBS: [3.3, 4.6], 'MR PRYCE': { aliases: ['PRYCE'] } },
  },
  set: {
    ...{ floor, doors, props: [{ name: 'letter', at: [-2.4, 4.2] }] },
    pieces: [
      ...pieces,
      box('stool', [-1.5, 4.7], 0.4, 0.4, { use: 'seat', height: 0.45 }),
      box('screen', [-3.5, 5.3], 1.4, 0.1, { height: 2 }),
      box('landing', [1.25, 5.95], 1.2, 1.1, { use: 'floor', height: 0.6 }),
      { ...stairs, outline: rectangle([1.25, 4.95], 1, 0.9, stairs.facing) },
    ],
  },
  script: dialogue(3, 'IRIS', 'FELIX'),
  moves: [{ who: 'AUNT MAUD', kind: 'place', seat: 'armchair', line: 0 }],
  composed: true,
})

export function withTyped(show, text, { line = 'l1', word = 0, who = undefined } = {}) {
  return applyEdits(show, tryMove(prepared(show), { text, line, word, who }).edits).show
}

export const takeAfter = (show, text, cue) => takeOf(withTyped(show, text, cue)).scenes[0]
