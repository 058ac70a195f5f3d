import { boomOf, pictureOf } from '../body/extra-pictures'
import { TAU } from '../geometry/angle'
import { ahead, bearing, distance, type Point } from '../geometry/point'
import { boundsOf, circleOf, middleOf, type Polygon } from '../geometry/polygon'
import { lengthOf, splitAt } from '../geometry/polyline'
import { HEADROOM } from '../route/ground'
import { doorLines } from '../route/wall-plan'
import { inProse } from '../show/character'
import { detailsOf } from '../show/furniture-shapes'
import { numberMarks } from '../show/number-line'
import type { StageSet } from '../show/set'
import { wallsOf } from '../stagecraft/walls'
import { extrasAt } from '../take/ensemble'
import { type Figure, figuresAt, propsAt } from '../take/sample'
import { setAt } from '../take/set-at'
import type { SceneTake, TimedMove } from '../take/take'
import { Lettering, reachOfText } from './lettering'

export interface Label {
  text: string
  at: Point
  size: number
  fill: string
  halo?: string
  isBold?: boolean
}

/** One thing to draw, in the plan's metres. */
export type Mark =
  | {
      points: Point[]
      fill?: string
      stroke?: string
      width?: number
      isClosed?: boolean
      dash?: number
    }
  | Label

/** A ground plan for any surface: a canvas, SVG or PDF. */
export interface Drawing {
  /** Its left and top on the plan, and its size. */
  frame: { left: number; top: number; width: number; height: number }
  marks: Mark[]
}

export interface Inks {
  floor: string
  wall: string
  furniture: string
  cushion: string
  outline: string
  platform: string
  hole: string
  ink: string
  of(who: string): string
}

const MARGIN = 1.1

const oval = (at: Point, facing: number, deep: number, wide = deep): Polygon =>
  Array.from({ length: 20 }, (_, step) =>
    ahead(
      ahead(at, facing, deep * Math.cos((TAU * step) / 20)),
      facing + TAU / 4,
      wide * Math.sin((TAU * step) / 20),
    ),
  )

function setMarks(set: StageSet, inks: Inks, em: number): Mark[] {
  const line = { stroke: inks.outline, width: 0.07 * em }
  const fills = { stroke: undefined, dark: inks.hole, cushion: inks.cushion }
  return [
    { points: set.floor, fill: inks.floor, isClosed: true, ...line },
    ...set.pieces
      .toSorted((a, b) => Number(b.use === 'floor') - Number(a.use === 'floor'))
      .flatMap((piece): Mark[] =>
        (piece.base ?? 0) > HEADROOM
          ? [{ points: piece.outline, isClosed: true, dash: 0.3 * em, ...line }]
          : [
              {
                ...{ points: piece.outline, isClosed: true, ...line },
                fill:
                  piece.use === 'floor' && piece.height >= 0
                    ? inks.platform
                    : piece.height <= 0
                      ? inks.hole
                      : piece.kind === 'wall'
                        ? inks.wall
                        : inks.furniture,
              },
              ...detailsOf(piece).map(({ points, kind }) => ({
                points,
                fill: fills[kind],
                isClosed: kind !== 'stroke',
                ...line,
              })),
            ],
      ),
    ...set.doors.flatMap((door) => doorLines(door, set)).map((points) => ({ points, ...line })),
    ...wallsOf(set).map((points) => ({ points, stroke: inks.wall, width: 0.35 * em })),
  ]
}

function pathMarks(
  { path, number, who }: TimedMove,
  letters: Lettering,
  inks: Inks,
  em: number,
): Mark[] {
  const [colour, length] = [inks.of(who), lengthOf(path)]
  const size = Math.min(0.8 * em, length)
  const [shaft, head] = splitAt(path, length - size)
  const [base, tip] = [shaft.at(-1)!, head.at(-1) ?? shaft.at(-1)!]
  const barbs = [1, -1].map((side) =>
    ahead(base, bearing(base, tip) + TAU / 4, (side * size) / 2.4),
  )
  const along = [0.5, 0.35, 0.65, 0.2, 0.8].map((share) => splitAt(path, share * length)[0].at(-1)!)
  const beside = ahead(along[0]!, bearing(path[0]!, tip) + TAU / 4, 0.3 + 0.7 * em)
  const middle = letters.place([0.75 * em, 0.75 * em], [...along, beside])
  return [
    { points: shaft, stroke: colour, width: 0.14 * em, dash: 0.4 * em },
    { points: [tip, ...barbs], fill: colour, isClosed: true },
    {
      points: oval(middle, 0, (number > 99 ? 0.9 : 0.68) * em),
      fill: inks.floor,
      stroke: colour,
      width: 0.09 * em,
      isClosed: true,
    },
    { text: String(number), at: middle, size: 0.85 * em, fill: inks.ink, isBold: true },
  ]
}

function figureMarks({ who, at, facing, radius }: Figure, inks: Inks): Mark[] {
  const nose = [
    ahead(at, facing, 1.45 * radius),
    ...[1, -1].map((side) => ahead(at, facing + side, 0.45 * radius)),
  ]
  const edge = { stroke: inks.ink, width: 0.06 * radius, isClosed: true }
  return [
    { points: oval(at, facing, 0.72 * radius, 1.2 * radius), fill: inks.of(who), isClosed: true },
    { points: nose, fill: '#ffffff', ...edge },
    { points: oval(at, facing, 0.5 * radius), fill: '#ffffff', ...edge },
  ]
}

/** With more than so many on stage, whole names would hide the picture. */
const THRONG = 16

/** A numbered part has its number, and any other its first letters. */
function initialsMarks({ who, at, radius }: Figure, inks: Inks): Mark[] {
  const text = /\d+$/.exec(who)?.[0] ?? [...inProse(who).split(' ').at(-1)!].slice(0, 3).join('')
  return [
    {
      points: oval(at, 0, 1.15 * radius),
      fill: inks.floor,
      stroke: inks.of(who),
      width: 0.2 * radius,
      isClosed: true,
    },
    { text, at, size: (text.length > 2 ? 1 : 1.3) * radius, fill: inks.ink, isBold: true },
  ]
}

function nameMark(
  { who, at: [x, y], radius }: Figure,
  letters: Lettering,
  inks: Inks,
  em: number,
): Mark {
  const [text, lift] = [inProse(who), 1.2 * radius + 0.7 * em]
  const reach = reachOfText(text, 1.06 * em)
  const at = letters.place(reach, [
    [x, y + lift],
    [x, y - lift],
    [x + lift + reach[0], y],
    [x - lift - reach[0], y],
  ])
  return { text, at, size: em, fill: inks.ink, halo: inks.floor, isBold: true }
}

/** On the thing, unless it is so thin that its name would hide it. A flight of stairs is named once. */
function thingMarks(
  { pieces, doors }: StageSet,
  letters: Lettering,
  inks: Inks,
  em: number,
): Mark[] {
  const things = pieces
    .filter(({ name }) => !/ step (?!1$)\d+$/.test(name))
    .map(({ name, outline }) => {
      const [{ minY, maxY }, [x, y]] = [boundsOf(outline), middleOf(outline)]
      const isThin = maxY - minY < 0.9 * em
      return { name: name.replace(/ step 1$/, ''), at: [x, isThin ? minY - 0.55 * em : y] as Point }
    })
  return [...things, ...doors].map(({ name, at }) => ({
    ...{ text: name, size: 0.8 * em, fill: inks.ink, halo: inks.floor },
    at: letters.place(reachOfText(name, 0.8 * em), [at]),
  }))
}

const floorNumbers = ({ numberLine, floor }: StageSet, inks: Inks, em: number): Mark[] =>
  (numberLine ? numberMarks(numberLine, boundsOf(floor)) : []).flatMap(({ text, at, inward }) => {
    const along = (metres: number): Point => [
      at[0] + metres * inward[0],
      at[1] + metres * inward[1],
    ]
    return [
      { points: [at, along(0.18)], stroke: inks.outline, width: 0.1 * em },
      { text, at: along(inward[0] ? -0.55 : -0.2), size: Math.min(0.8 * em, 0.32), fill: inks.ink },
    ]
  })

/** The pools that are lit, and where the moves leave any furniture. */
function changeMarks(take: SceneTake, { time, moves }: Subject, inks: Inks, em: number): Mark[] {
  const { lights = [], lit = [], pieces } = setAt(take.set, time)
  const line = { stroke: inks.outline, width: 0.07 * em, dash: 0.15 * em, isClosed: true }
  const left = moves
    .filter(({ kind }) => kind === 'shift')
    .flatMap(({ end, who }) =>
      setAt(take.set, end)
        .pieces.filter(
          ({ outline }, at) =>
            take.set.pieces[at]!.keys && distance(outline[0]!, pieces[at]!.outline[0]!) > 0.05,
        )
        .map(({ outline }) => ({ ...line, points: outline, stroke: inks.of(who) })),
    )
  return [
    ...lights
      .filter((_, at) => lit[at + 1]! > 0.1)
      .map(({ at, radius }) => ({ ...line, points: circleOf(at, radius) })),
    ...left,
  ]
}

export interface Subject {
  time: number
  /** Those whose paths are drawn. */
  moves: TimedMove[]
  /** Letters' height, as a share of the drawing's width. */
  lettering?: number
  namesPieces?: boolean
  /** The one person to be named. */
  only?: string
}

export function planDrawing(take: SceneTake, subject: Subject, inks: Inks): Drawing {
  const { time, moves, lettering = 0.019, namesPieces } = subject
  const set = setAt(take.set, time)
  const { minX, maxX, minY, maxY } = boundsOf(set.floor)
  const [width, height] = [maxX - minX + 2 * MARGIN, maxY - minY + MARGIN + 0.4]
  const em = lettering * Math.max(width, 1.3 * height)
  const figures = figuresAt(take, time)
  const [letters, props] = [new Lettering(), propsAt(take, figures, time)]
  for (const { at, radius } of figures) letters.avoid(at, [radius, radius])
  const named = figures.filter(({ who }) => (subject.only ?? who) === who)
  const names = named.flatMap((figure) =>
    named.length > THRONG ? initialsMarks(figure, inks) : nameMark(figure, letters, inks, em),
  )
  for (const { at } of props) letters.avoid(at, [0.07, 0.07])
  const paths = moves
    .filter(({ path }) => path.length > 1)
    .flatMap((move) => pathMarks(move, letters, inks, em))
  const marks: Mark[] = [
    ...setMarks(set, inks, em),
    ...floorNumbers(set, inks, em),
    ...changeMarks(take, subject, inks, em),
    ...(namesPieces ? thingMarks(set, letters, inks, em) : []),
    ...extrasAt(take, time)
      .flatMap((extra): Mark[] => [
        {
          points: pictureOf(extra)[0]!,
          fill: extra.look.colour,
          stroke: inks.outline,
          width: 0.04 * em,
          isClosed: true,
        },
        { points: boomOf(extra, time), stroke: inks.ink, width: 0.08 * em },
      ])
      .filter((mark) => 'points' in mark && mark.points.length > 0),
    ...figures.flatMap((figure) => figureMarks(figure, inks)),
    ...paths,
    ...props.map(({ at }) => ({
      points: oval(at, 0, 0.07),
      fill: inks.ink,
      isClosed: true,
    })),
    ...names,
  ]
  return { frame: { left: minX - MARGIN, top: maxY + MARGIN, width, height }, marks }
}
