import type { Point } from '../geometry/point'
import { isStructure, itemsOf, type Term } from '../logic/term'
import { type Density, pullSchema } from '../show/move'
import type { RuleEntry } from './catalogue'

/** The likeliest displacement at each of some distances, in metres. Positive is away. */
export type Curve = Point[]

/** Metres. No weight makes a tendency bend a path farther. */
const FARTHEST = 10

/** The named numbers among a term's arguments: `within: 3 m`. */
export function optionsOf(value: Term): Partial<Record<string, number>> {
  const args = isStructure(value) ? value.args.filter(isStructure) : []
  return Object.fromEntries(
    args.flatMap(({ key, args: [label, amount] }) =>
      key === ':' && isStructure(label) && typeof amount === 'number' ? [[label.key, amount]] : [],
    ),
  )
}

/** Likeliest at `peak`, and less and less likely down to no displacement at all. */
const peaked = ([distance, peak]: Point): Density => ({
  distance,
  points:
    peak === 0
      ? [[0, 1]]
      : [
          [0, 0],
          [peak, 1],
          [1.5 * peak, 0],
        ],
})

const plain = (term: Term): unknown => itemsOf(term)?.map(plain) ?? term

function unweighted(value: Term): unknown {
  if (!isStructure(value)) return undefined
  const { within = 3, by = 1 } = optionsOf(value)
  if (value.key === 'away')
    return (
      [
        [0, by],
        [within / 2, 0.75 * by],
        [within, 0],
      ] as Curve
    ).map(peaked)
  if (value.key === 'towards')
    return (
      [
        [within / 5, 0],
        [within / 2, -by],
        [within, 0],
      ] as Curve
    ).map(peaked)
  if (value.key !== 'by_density') return undefined
  return value.args
    .filter(isStructure)
    .filter(({ key, args }) => key === 'at' && args.length === 2)
    .map(({ args: [distance, spread] }) =>
      typeof spread === 'number'
        ? peaked([distance as number, spread])
        : { distance, points: plain(spread!) },
    )
}

/** Nothing where the term is no tendency. A rule's weight scales every displacement. */
export function densitiesOf(value: Term, weight = 1): Density[] | undefined {
  const scaled = (metres: number) => Math.max(-FARTHEST, Math.min(FARTHEST, metres * weight)) + 0
  return pullSchema.shape.densities
    .safeParse(unweighted(value))
    .data?.map(({ distance, points }) => ({
      distance,
      points: points.map(([metres, density]): Point => [scaled(metres), density]),
    }))
    .sort((a, b) => a.distance - b.distance)
}

const TENDENCY = /\btends\s+\w+\(\s*("(?:[^"\\]|\\.)*"|[^\s,)]+)[^]*\)\s*\.$/

/** Nothing unless the rule's one conclusion is a tendency. */
export function curveOfRule({ clauses, text }: RuleEntry): Curve | undefined {
  const claim = clauses[0]?.claim
  if (clauses.length > 1 || claim?.key !== 'tends' || !TENDENCY.test(text)) return undefined
  return densitiesOf(claim.args[1]!)?.map(({ distance, points }) => [
    distance,
    points.reduce((best, point) => (point[1] > best[1] ? point : best))[0],
  ])
}

export const tendencyText = (target: string, curve: Curve) =>
  `by_density(${target}, ${curve.map((point) => `at(${point.map((metres) => `${Number(metres.toFixed(3))} m`).join(', ')})`).join(', ')})`

export const withCurve = (rule: string, curve: Curve) =>
  rule.replace(TENDENCY, (_, target: string) => `tends ${tendencyText(target, curve)}.`)
