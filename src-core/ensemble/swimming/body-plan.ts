// A swimmer's 23 masses and 91 springs, after Funge's merperson. It is one unit long, and faces +x with z up.
type Triple = [number, number, number]

/** Each ring of four: where it is along the body, and its half width and half depth. */
const RINGS: Triple[] = [
  [0.36, 0.05, 0.06],
  [0.18, 0.075, 0.09],
  [0, 0.07, 0.085],
  [-0.17, 0.05, 0.06],
  [-0.32, 0.03, 0.04],
]
/** Round a ring: which way each corner is to the left, and up. */
const CORNERS = [
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -1],
] as const

const NOSE = 0
const [TAIL_TOP, TAIL_FOOT] = [21, 22]
const nodeOf = (ring: number, corner: number) => 1 + 4 * ring + (corner % 4)

export const NODES: Triple[] = [
  [0.5, 0, 0],
  ...RINGS.flatMap(([x, wide, deep]) =>
    CORNERS.map(([left, up]): Triple => [x, left * wide, up * deep]),
  ),
  [-0.5, 0, 0.15],
  [-0.5, 0, -0.15],
]

/** The nodes whose mean is each point of the spine, from the nose back. */
export const SPINE = [
  [NOSE],
  ...RINGS.map((_, ring) => [0, 1, 2, 3].map((corner) => nodeOf(ring, corner))),
  [TAIL_TOP, TAIL_FOOT],
]

/** Those that run along the body are muscles. `left` and `up` say which side each is on. */
export interface Spring {
  ends: [number, number]
  muscle?: { segment: number; left: number; up: number }
}

const each = <T>(count: number, make: (index: number) => T[]) =>
  Array.from({ length: count }, (_, at) => make(at)).flat()
const spring = (a: number, b: number): Spring => ({ ends: [a, b] })

export const SEGMENTS = RINGS.length - 1
export const SPRINGS: Spring[] = [
  ...each(4, (corner) => [
    spring(NOSE, nodeOf(0, corner)),
    spring(TAIL_TOP, nodeOf(4, corner)),
    spring(TAIL_FOOT, nodeOf(4, corner)),
  ]),
  spring(TAIL_TOP, TAIL_FOOT),
  ...each(RINGS.length, (ring) => [
    ...each(4, (corner) => [spring(nodeOf(ring, corner), nodeOf(ring, corner + 1))]),
    ...each(2, (corner) => [spring(nodeOf(ring, corner), nodeOf(ring, corner + 2))]),
  ]),
  ...each(SEGMENTS, (segment) =>
    CORNERS.flatMap(([left, up], corner): Spring[] => [
      {
        ends: [nodeOf(segment, corner), nodeOf(segment + 1, corner)],
        muscle: { segment, left, up },
      },
      spring(nodeOf(segment, corner), nodeOf(segment + 1, corner + 1)),
      spring(nodeOf(segment, corner + 1), nodeOf(segment + 1, corner)),
    ]),
  ),
]

/** The skin, by each face's four corners, anticlockwise from outside. A triangle has one twice. */
export const FACES: [number, number, number, number][] = [
  ...each(4, (corner) => [
    [NOSE, NOSE, nodeOf(0, corner), nodeOf(0, corner + 1)] as [number, number, number, number],
  ]),
  ...each(SEGMENTS, (ring) =>
    each(4, (corner) => [
      [
        nodeOf(ring, corner + 1),
        nodeOf(ring, corner),
        nodeOf(ring + 1, corner),
        nodeOf(ring + 1, corner + 1),
      ] as [number, number, number, number],
    ]),
  ),
  [nodeOf(4, 0), nodeOf(4, 3), TAIL_FOOT, TAIL_TOP],
  [nodeOf(4, 2), nodeOf(4, 1), TAIL_TOP, TAIL_FOOT],
]
