import { ahead, bearing, distance, type Point } from '../geometry/point'
import { boundsOf, middleOf, type Polygon } from '../geometry/polygon'
import { lengthOf, splitAt } from '../geometry/polyline'
import { TAU } from '../geometry/angle'
import { doorLines, wallsOf } from '../route/wall-plan'
import { inProse } from '../show/character'
import { detailsOf } from '../show/furniture-shapes'
import type { StageSet } from '../show/set'
import { boomOf, pictureOf } from '../body/extra-pictures'
import { extrasAt } from '../take/ensemble'
import { type Figure, figuresAt, propsAt } from '../take/sample'
import type { SceneTake, TimedMove } from '../take/take'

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
      .flatMap((piece): Mark[] => [
        {
          ...{ points: piece.outline, isClosed: true, ...line },
          fill:
            piece.use === 'floor'
              ? inks.platform
              : piece.height === 0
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
      ]),
    ...set.doors.flatMap((door) => doorLines(door, set)).map((points) => ({ points, ...line })),
    ...wallsOf(set).map((points) => ({ points, stroke: inks.wall, width: 0.35 * em })),
  ]
}

function pathMarks(
  { path, number, who }: TimedMove,
  figures: Figure[],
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
  const along = [0.5, 0.35, 0.65].map((share) => splitAt(path, share * length)[0].at(-1)!)
  const beside = ahead(along[0]!, bearing(path[0]!, tip) + TAU / 4, 0.3 + 0.7 * em)
  const middle =
    along.find((at) =>
      figures.every((figure) => distance(figure.at, at) > figure.radius + 0.7 * em),
    ) ?? beside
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

/** Marks take no room, and an East Asian letter takes that of about two. */
const lettersIn = (text: string) =>
  text.replace(/\p{Mn}/gu, '').replace(/[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hangul}]/gu, 'mm')
    .length

/** Each above its figure, or else wherever near it no other name is. */
function nameMarks(figures: Figure[], inks: Inks, em: number): Mark[] {
  const placed: { at: Point; half: number }[] = []
  return figures.map(({ who, at: [x, y], radius }) => {
    const [text, lift] = [inProse(who), 1.2 * radius + 0.7 * em]
    const half = 0.33 * em * lettersIn(text)
    const places: Point[] = [
      [x, y + lift],
      [x, y - lift],
      [x + lift + half, y],
      [x - lift - half, y],
      [x, y + lift + 1.1 * em],
    ]
    const isClear = ([left, up]: Point) =>
      placed.every(
        ({ at, half: other }) => Math.abs(at[0] - left) > half + other || Math.abs(at[1] - up) > em,
      )
    placed.push({ at: places.find(isClear) ?? places[0]!, half })
    return { text, at: placed.at(-1)!.at, size: em, fill: inks.ink, halo: inks.floor, isBold: true }
  })
}

export interface Subject {
  time: number
  /** Those whose paths are drawn. */
  moves: TimedMove[]
  /** Letters' height, as a share of the drawing's width. */
  lettering?: number
  namesPieces?: boolean
}

export function planDrawing(take: SceneTake, subject: Subject, inks: Inks): Drawing {
  const { time, moves, lettering = 0.019, namesPieces } = subject
  const { set } = take
  const { minX, maxX, minY, maxY } = boundsOf(set.floor)
  const [width, height] = [maxX - minX + 2 * MARGIN, maxY - minY + MARGIN + 0.4]
  const em = lettering * Math.max(width, 1.3 * height)
  const figures = figuresAt(take, time)
  const named = namesPieces
    ? [...set.pieces.map(({ name, outline }) => ({ name, at: middleOf(outline) })), ...set.doors]
    : []
  const marks: Mark[] = [
    ...setMarks(set, inks, em),
    ...named.map(({ name, at }) => ({
      text: name,
      at,
      size: 0.8 * em,
      fill: inks.ink,
      halo: inks.floor,
    })),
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
    ...moves
      .filter(({ path }) => path.length > 1)
      .flatMap((move) => pathMarks(move, figures, inks, em)),
    ...propsAt(take, figures, time).map(({ at }) => ({
      points: oval(at, 0, 0.07),
      fill: inks.ink,
      isClosed: true,
    })),
    ...nameMarks(figures, inks, em),
  ]
  return { frame: { left: minX - MARGIN, top: maxY + MARGIN, width, height }, marks }
}
