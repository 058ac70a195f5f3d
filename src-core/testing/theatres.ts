import { applyEdits } from '../show/edits/apply'
import { venueSchema } from '../show/venue'
import { box } from './shows'

const STAGE = box('', [0, 4], 14, 8).outline

export const theatre = (more = {}) =>
  venueSchema.parse({
    name: 'The Test House',
    stage: STAGE,
    proscenium: { upstage: 0, width: 10, height: 6 },
    blocks: [{ name: 'Stalls', at: [0, -4], facing: Math.PI / 2, rows: 10, seatsARow: 15 }],
    ...more,
  })

/** 1,500 seats: stalls with two pillars among them, a circle and two boxes. */
export const GREAT_HOUSE = theatre({
  name: 'The Great House',
  seats: [-7, 7].map((x) => ({ block: 'Box', row: 'A', number: `${x}`, at: [x, -6], level: 3 })),
  parts: [-4, 4].map((x) => ({
    ...box(`pillar ${x}`, [x, -14.45], 0.3, 0.3),
    kind: 'pillar',
    height: 4,
  })),
  blocks: [
    { name: 'Stalls', at: [0, -4], facing: Math.PI / 2, rows: 25, seatsARow: 36, radius: 25 },
    {
      name: 'Circle',
      at: [0, -14],
      facing: Math.PI / 2,
      rows: 15,
      seatsARow: 40,
      level: 4.5,
      rise: 0.4,
      isBalcony: true,
    },
  ],
})

export const playedIn = (venue, show) => applyEdits(show, [{ kind: 'setVenue', venue }]).show

/** Each cue is a line's id, a word and what it does. */
export const withCues = (show, ...cues) =>
  applyEdits(
    show,
    cues.map(([line, word, effect], at) => ({
      kind: 'putRemark',
      scene: 's1',
      remark: {
        id: `q${at}`,
        kind: effect.light ? 'light' : 'other',
        number: `${at + 1}`,
        text: '',
        line,
        word,
        ...effect,
      },
    })),
  ).show
