import { quat, vec3 } from 'gl-matrix'
import { FULL_FRONT, TAU } from '../geometry/angle'
import { distance } from '../geometry/point'
import { rectangle } from '../geometry/polygon'
import { type Extra, extraAt, sailAt } from '../take/ensemble'
import type { Look, SceneTake, Shape } from '../take/take'
import type { Solid } from './fitting'
import { solidOf } from './scenery'
import type { Vector } from './skeleton'

/** How an extra is moving: a phase in radians that is its own, and its share of its top speed. */
interface Movement {
  beat: number
  effort: number
  sail: number
}

/** An extra is a few rigid parts, since a crowd of skinned figures would be too much to pose and to export. */
interface Part {
  name: string
  /** About the pivot, facing +Z. */
  solids: Solid[]
  pivot: Vector
  axis?: Vector
  swing?(movement: Movement): number
}

const [X, Y, Z]: [Vector, Vector, Vector] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
]
const COLOURS = { skin: '#d9b99b', dark: '#24262b', glass: '#38485a', canvas: '#f6f3ea' }
const [ROUND, UP] = [8, 6]

function ball(colour: string, centre: Vector, radii: Vector): Solid {
  const solid = {
    name: 'part',
    colour,
    positions: [] as number[],
    normals: [] as number[],
    indices: [] as number[],
  }
  for (let ring = 0; ring <= UP; ring++)
    for (let step = 0; step < ROUND; step++) {
      const [rise, turn] = [Math.PI * (ring / UP - 0.5), (TAU * step) / ROUND]
      const way: Vector = [
        Math.cos(rise) * Math.cos(turn),
        Math.sin(rise),
        Math.cos(rise) * Math.sin(turn),
      ]
      solid.positions.push(...way.map((along, axis) => centre[axis]! + along * radii[axis]!))
      solid.normals.push(...vec3.normalize([], vec3.divide([], way, radii)))
      const [here, beside] = [ring * ROUND + step, ring * ROUND + ((step + 1) % ROUND)]
      if (ring > 1) solid.indices.push(here - ROUND, here, beside - ROUND)
      if (ring > 0 && ring < UP) solid.indices.push(beside - ROUND, here, beside)
    }
  return solid
}

const block = (colour: string, [x, base, z]: Vector, [width, height, length]: Vector) =>
  solidOf('part', colour, [
    { outline: rectangle([x, -z], width, length, FULL_FRONT), base, top: base + height },
  ])

/** A triangle that shows from both sides. */
function fin(colour: string, a: Vector, b: Vector, c: Vector): Solid {
  const normal = vec3.normalize(
    [],
    vec3.cross([], vec3.subtract([], b, a), vec3.subtract([], c, a)),
  )
  const off = (side: number) => (corner: Vector) => [
    ...vec3.scaleAndAdd([], corner, normal, 0.002 * side),
  ]
  const normals = [1, 1, 1, -1, -1, -1].flatMap((side) => [...vec3.scale([], normal, side)])
  return {
    name: 'part',
    colour,
    normals,
    positions: [...[a, b, c].flatMap(off(1)), ...[a, c, b].flatMap(off(-1))],
  }
}

const body = (...solids: Solid[]): Part => ({ name: 'body', solids, pivot: [0, 0, 0] })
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
        ...{ name: `${name} leg`, pivot: [0.048 * side * h, 0.5 * h, 0], axis: X },
        solids: [ball(colour, [0, -0.235 * h, 0], [0.045 * h, 0.27 * h, 0.048 * h])],
        swing: ({ beat, effort }) => 0.45 * side * effort * Math.sin(beat),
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
      swing: ({ beat }) => 0.7 * side * Math.sin(2 * beat),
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

/** Radians a second: about a stride of a walk. */
const CADENCE = 5.4

/** Where each of an extra's parts is, and how it is turned. */
export function partPlaces(
  take: SceneTake,
  extra: Extra,
  time: number,
): { at: Vector; turn: quat }[] {
  const { member, look, at, z, facing, isDead } = extra
  const [before, after] = [-0.2, 0.2].map((by) => extraAt(take, member, time + by)?.at ?? at)
  const effort = Math.min(1, distance(before!, after!) / 0.4 / Math.max(0.1, 0.8 * member.topSpeed))
  const beat = isDead
    ? 0
    : CADENCE * (0.9 + 0.04 * (member.look % 5)) * time + 7 * (member.keys[0]?.[1] ?? 0)
  const movement = { beat, effort, sail: sailAt(member, time) }
  const whole = quat.setAxisAngle([], Y, facing - FULL_FRONT)
  if (isDead) quat.rotateZ(whole, whole, Math.PI / 2)
  return partsOf(look).map(({ pivot, axis, swing }) => ({
    at: vec3.add([], [at[0], z, -at[1]], vec3.transformQuat([], pivot, whole)) as Vector,
    turn: swing ? quat.multiply([], whole, quat.setAxisAngle([], axis!, swing(movement))) : whole,
  }))
}
