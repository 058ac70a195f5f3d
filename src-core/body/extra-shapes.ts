import type { Look, Shape } from '../take/take'
import { ball, block, COLOURS, fin } from './extra-solids'
import type { Solid } from './fitting'
import { solidOf } from './scenery'
import type { Vector } from './skeleton'
import { mermanOf, sharkOf } from './swimmer-shapes'

/** How an extra is moving: a phase in radians that is its own, and its share of its top speed. */
interface Movement {
  beat: number
  effort: number
  sail: number
  isPerched: boolean
}

/** An extra is a few rigid parts, since a crowd of skinned figures would be too much to pose and to export. */
interface Part {
  name: string
  /** About the pivot, facing +Z. */
  solids: Solid[]
  pivot: Vector
  axis?: Vector
  swing?(movement: Movement): number
  /** A leg stands on its foot, and leans to the pivot, which is its hip. 1 is the left. */
  leg?: number
  /** A swimmer's part lies back from this point of its spine to the next. */
  vertebra?: number
}

const [X, Y, Z]: [Vector, Vector, Vector] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
]

const body = (...solids: Solid[]): Part => ({ name: 'body', solids, pivot: [0, 0, 0] })
const alongSpine = (segments: Solid[][]) =>
  segments.map((solids, vertebra): Part => ({
    name: vertebra === 2 ? 'body' : `segment ${vertebra + 1}`,
    solids,
    pivot: [0, 0, 0],
    vertebra,
  }))
const SIDES = [
  ['left', 1],
  ['right', -1],
] as const

const BUILDERS: Record<Shape, (look: Look) => Part[]> = {
  person: ({ colour, height: h }) => [
    body(
      ball(colour, [0, 0.64 * h, 0], [0.115 * h, 0.23 * h, 0.075 * h]),
      ball(COLOURS.skin, [0, 0.925 * h, 0.008 * h], [0.052 * h, 0.07 * h, 0.058 * h]),
      ball(COLOURS.dark, [0, 0.945 * h, -0.008 * h], [0.056 * h, 0.056 * h, 0.057 * h]),
    ),
    ...SIDES.flatMap(([name, side]): Part[] => [
      {
        ...{ name: `${name} leg`, pivot: [0.048 * side * h, 0.5 * h, 0], leg: side },
        solids: [
          ball(colour, [0, 0.29 * h, 0], [0.045 * h, 0.28 * h, 0.048 * h]),
          ball(COLOURS.dark, [0, 0.02 * h, 0.02 * h], [0.028 * h, 0.02 * h, 0.06 * h]),
        ],
      },
      {
        ...{ name: `${name} arm`, pivot: [0.118 * side * h, 0.8 * h, 0], axis: X },
        solids: [ball(colour, [0, -0.17 * h, 0], [0.028 * h, 0.2 * h, 0.03 * h])],
        swing: ({ beat, effort }) => -0.35 * side * effort * Math.sin(beat),
      },
    ]),
  ],
  bird: ({ colour, radius: r, height: h }) => [
    body(
      ball(colour, [0, h / 2, 0], [0.2 * r, h / 2.6, 0.7 * r]),
      fin(colour, [0, h / 2, -0.4 * r], [0.2 * r, h / 2, -r], [-0.2 * r, h / 2, -r]),
    ),
    ...SIDES.map(([name, side]): Part => ({
      ...{ name: `${name} wing`, pivot: [0, h / 2, 0], axis: Z },
      solids: [fin(colour, [0, 0, 0.35 * r], [side * r, 0, -0.1 * r], [0, 0, -0.25 * r])],
      swing: ({ beat, isPerched }) => side * (isPerched ? 1.3 : 0.7 * Math.sin(2 * beat)),
    })),
  ],
  fish: ({ colour, radius: r, height: h }) => [
    body(ball(colour, [0, h / 2, 0.25 * r], [0.25 * r, h / 2, 0.75 * r])),
    {
      ...{ name: 'tail', pivot: [0, h / 2, -0.4 * r], axis: Y },
      solids: [fin(colour, [0, 0, 0], [0, h / 2, -0.6 * r], [0, -h / 2, -0.6 * r])],
      swing: ({ beat, effort }) => (0.15 + 0.5 * effort) * Math.sin(2 * beat),
    },
  ],
  jellyfish: ({ colour, radius: r, height: h }) => [
    body(ball(colour, [0, 0.8 * h, 0], [r, 0.2 * h, r])),
    {
      ...{ name: 'tentacles', pivot: [0, 0.7 * h, 0], axis: X },
      solids: [0, 1, 2, 3, 4].map((at) =>
        ball(
          colour,
          [0.5 * r * Math.cos(1.26 * at), -0.33 * h, 0.5 * r * Math.sin(1.26 * at)],
          [0.06 * r, 0.37 * h, 0.06 * r],
        ),
      ),
      swing: ({ beat, effort }) => 0.3 * effort + 0.12 * Math.sin(beat / 2),
    },
  ],
  shark: (look) => alongSpine(sharkOf(look)),
  merman: (look) => alongSpine(mermanOf(look)),
  car: ({ colour, radius: r, height: h }) => [
    body(
      block(colour, [0, 0.16 * h, 0], [0.86 * r, 0.42 * h, 1.8 * r]),
      block(COLOURS.glass, [0, 0.58 * h, -0.14 * r], [0.76 * r, 0.36 * h, 0.95 * r]),
      block(colour, [0, 0.94 * h, -0.14 * r], [0.78 * r, 0.06 * h, 0.97 * r]),
      ...[-1, 1].flatMap((side) =>
        [-1, 1].map((end) =>
          ball(
            COLOURS.dark,
            [0.4 * side * r, 0.18 * r, 0.56 * end * r],
            [0.07 * r, 0.18 * r, 0.18 * r],
          ),
        ),
      ),
    ),
  ],
  boat({ colour, radius: r, height: h }) {
    const side = [
      [0.3, 0.95],
      [0.38, 0.1],
      [0.26, -0.55],
    ] as const
    const outline = [
      [0, -1] as const,
      ...side.toReversed(),
      ...side.map(([x, y]) => [-x, y] as const),
    ]
    return [
      body(
        solidOf('part', colour, [
          { outline: outline.map(([x, y]) => [x * r, y * r]), base: 0, top: 0.22 * r },
        ]),
        block(COLOURS.dark, [0, 0, 0.4 * r], [0.04 * r, h, 0.04 * r]),
      ),
      {
        ...{ name: 'sail', pivot: [0, 0, 0.4 * r], axis: Y, swing: ({ sail }) => sail },
        solids: [fin(COLOURS.canvas, [0, 0.4 * r, 0], [0, h, 0], [0, 0.45 * r, -1.25 * r])],
      },
    ]
  },
  rock: ({ colour, radius: r, height: h }) => [
    body(
      ball(colour, [0, 0.3 * h, 0], [r, 0.7 * h, 0.85 * r]),
      ball(colour, [0.3 * r, 0.15 * h, 0.4 * r], [0.55 * r, 0.5 * h, 0.55 * r]),
    ),
  ],
}

const built = new WeakMap<Look, Part[]>()

export const partsOf = (look: Look) =>
  built.get(look) ?? built.set(look, BUILDERS[look.shape](look)).get(look)!
