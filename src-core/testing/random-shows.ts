import * as fc from 'fast-check'
import { TAU } from '../geometry/angle'
import { ahead } from '../geometry/point'
import { rectangle } from '../geometry/polygon'
import { scene } from './shows'

const NAMES = ['ANNA', 'BORIS', 'CLARA', 'DMITRI', 'ELENA', 'FYODOR', 'GALINA']

export const between = (low, high) =>
  fc.integer({ min: Math.round(low * 100), max: Math.round(high * 100) }).map((n) => n / 100)
export const anyPoint = fc.tuple(between(-4.9, 4.9), between(0.1, 6.9))
/** Set `RUNS` to a larger number for a longer search. */
export const runs = (usual) => ({
  seed: Number(process.env.SEED ?? 7),
  numRuns: Number(process.env.RUNS ?? usual),
})

const FLOORS = [
  '-5,0 5,0 5,7 -5,7',
  '-5,0 5,0 4,7 -4,7',
  '-5,0 5,0 5,7 1,7 1,5 -1,5 -1,7 -5,7',
].map((floor) => floor.split(' ').map((point) => point.split(',').map(Number)))

const star = fc
  .tuple(anyPoint, fc.array(between(0.2, 1.1), { minLength: 5, maxLength: 9 }))
  .map(([centre, spokes]) =>
    spokes.map((reach, i) => ahead(centre, (TAU * i) / spokes.length, reach)),
  )
const oblong = fc
  .tuple(anyPoint, between(0.4, 2.2), between(0.15, 1), between(0, 6))
  .map((parts) => rectangle(...parts))

const anyPiece = fc.oneof(
  fc.record({ outline: fc.oneof(star, oblong), height: fc.constantFrom(0, 0.75, 2.2) }),
  fc.record({ outline: oblong, use: fc.constant('seat'), height: fc.constant(0.8) }),
  fc.record({ outline: oblong, use: fc.constant('floor'), height: fc.constantFrom(0.2, 0.3, 0.9) }),
)

const DIRECTIONS = [
  ...[
    'A enters.',
    'A exits.',
    'A and B enter.',
    'A exits, followed by B.',
    'A crosses to B.',
    'A sits.',
  ],
  ...[
    'A rises.',
    'A kneels.',
    'A runs down left.',
    'A goes up right.',
    'A backs away from B.',
    'A dies.',
  ],
  ...['A and B meet at the spike.', 'A crosses to the spike.', 'A turns to B.', 'They all go out.'],
]
const FEELINGS = [
  'A fears B.',
  'A likes B.',
  'A hates B.',
  'A is angry.',
  'A is old.',
  'A wears train.',
]

const anyName = (count) => fc.constantFrom(...NAMES.slice(0, count))
const filledIn = (patterns, count) =>
  fc
    .tuple(fc.constantFrom(...patterns), anyName(count), anyName(count))
    .map(([text, a, b]) => text.replace(/\bA\b/, a).replace(/\bB\b/, b))
const anySpeech = (count) =>
  fc
    .tuple(anyName(count), fc.integer({ min: 1, max: 9 }))
    .map(([who, n]) => `${who}\n${'So I have heard. '.repeat(n)}`)

const anyDirectorsMove = (count) =>
  fc.record(
    {
      who: anyName(count),
      kind: fc.constantFrom('cross', 'cross', 'enter', 'exit', 'kneel', 'sit', 'rise'),
      to: anyPoint,
      line: fc.integer({ min: 0, max: 3 }),
      via: fc.array(anyPoint, { maxLength: 2 }),
      speed: between(0.3, 4),
    },
    { requiredKeys: ['who', 'kind', 'to', 'line'] },
  )

/** A cluttered stage, a cast of odd sizes, and a script and a director that ask for anything at all. */
export const anyShow = fc.integer({ min: 2, max: NAMES.length }).chain((count) =>
  fc
    .record({
      floor: fc.constantFrom(...FLOORS),
      audience: fc.constantFrom('proscenium', 'proscenium', 'thrust', 'traverse', 'round'),
      pieces: fc.array(anyPiece, { maxLength: 9 }),
      spike: anyPoint,
      cast: fc.array(
        fc.record({ radius: between(0.18, 0.4), start: anyPoint }, { requiredKeys: ['radius'] }),
        {
          minLength: count,
          maxLength: count,
        },
      ),
      lines: fc.array(fc.oneof(anySpeech(count), filledIn(DIRECTIONS, count)), {
        minLength: 4,
        maxLength: 24,
        size: 'max',
      }),
      facts: fc.array(filledIn(FEELINGS, count), { maxLength: 4 }),
      moves: fc.array(anyDirectorsMove(count), { maxLength: 4 }),
    })
    .map(({ floor, audience, pieces, spike, cast, lines, facts, moves }) =>
      scene({
        set: {
          floor,
          audience,
          pieces: pieces.map((piece, index) => ({ ...piece, name: `piece ${index}` })),
          doors: [
            { name: 'west door', at: [floor.length === 4 && floor[2][0] === 4 ? -4.5 : -5, 3.5] },
            { name: 'north door', at: [3, 7] },
          ],
          marks: [{ name: 'spike', at: spike }],
        },
        cast: Object.fromEntries(cast.map((part, index) => [NAMES[index], part])),
        script: lines.join('\n\n'),
        knowledge: facts.join('\n'),
        moves,
      }),
    ),
)
