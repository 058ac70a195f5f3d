// What the company's copy holds of a scene. Its page has no core to ask, so all is worked out here.
import type { Point } from '../geometry/point'
import { movesOfPiece } from '../route/collisions'
import type { Line } from '../show/line'
import type { StageSet } from '../show/set'
import type { Scene } from '../show/show'
import { wordStarts } from '../show/words'
import { type SceneTake, type Span, speakersOf } from '../take/take'
import { cueOfMove, notationWithGait } from './charts'
import { paperInks } from './paperwork'
import { planDrawing } from './plan-drawing'
import { svgOf } from './plan-svg'

export interface CopiedMove extends Span {
  who: string
  number: number
  notation: string
  cue: string
  /** The index of its line. */
  line: number
  path: Point[]
}

export interface CopiedScene {
  title: string
  duration: number
  frame: { left: number; top: number; width: number; height: number }
  /** The set as SVG, from each time at which scenery comes to rest. */
  sets: { start: number; svg: string }[]
  lines: { start: number; speaker?: string; voices: string[]; text: string; notes: string[] }[]
  /** Each key is a time, a place and a facing. */
  stays: { who: string; radius: number; keys: number[][] }[]
  moves: CopiedMove[]
}

const brief = (value: number) => Math.round(value * 100) / 100

function withDirections(line: Line): string {
  if (line.kind !== 'speech') return line.text
  const starts = wordStarts(line.text)
  return line.directions
    .toSorted((a, b) => a.word - b.word)
    .reduceRight((text, { word, text: direction }) => {
      const at = starts[word] ?? line.text.length
      return `${text.slice(0, at)}${at === line.text.length && at > 0 ? ' ' : ''}(${direction}) ${text.slice(at)}`
    }, line.text)
    .trim()
}

function restingTimes({ pieces }: StageSet): number[] {
  const times = pieces.flatMap(movesOfPiece).map((run) => run.at(-1)!)
  return [...new Set([0, ...times])].sort((a, b) => a - b)
}

export function copyOf(scene: Scene, take: SceneTake, hasRemarks: boolean): CopiedScene {
  const bare = { ...take, appearances: [], props: [] }
  const drawings = restingTimes(take.set).map((time) => ({
    start: time,
    drawing: planDrawing(
      bare,
      { time, moves: [], namesPieces: true, lettering: 0.032 },
      paperInks([]),
    ),
  }))
  const indexOf = new Map(scene.lines.map(({ id }, at) => [id, at]))
  const [cues, spoken] = [
    new Map(take.cues.map((cue) => [cue.line, cue.start])),
    new Map(take.lines.map((line) => [line.id, line])),
  ]
  const remarks = Map.groupBy(
    hasRemarks ? scene.remarks.filter(({ kind }) => kind === 'remark') : [],
    ({ line }) => line,
  )
  return {
    ...{ title: take.title, duration: take.duration, frame: drawings[0]!.drawing.frame },
    sets: drawings.map(({ start, drawing }) => ({
      start,
      svg: svgOf(drawing, take.title, () => undefined),
    })),
    lines: scene.lines.map((line) => ({
      start: brief(cues.get(line.id) ?? 0),
      speaker: line.kind === 'speech' ? line.speaker : undefined,
      voices: spoken.has(line.id) ? speakersOf(spoken.get(line.id)!) : [],
      text: withDirections(line),
      notes: (remarks.get(line.id) ?? []).map(({ text }) => text),
    })),
    stays: take.appearances.map(({ who, keys }) => ({
      who,
      radius: take.cast.find(({ name }) => name === who)!.radius,
      keys: keys.map(([time, x, y, , facing]) => [time, x, y, facing].map(brief)),
    })),
    moves: take.moves.map((move) => ({
      ...{ who: move.who, number: move.number, start: brief(move.start), end: brief(move.end) },
      notation: notationWithGait(move),
      cue: cueOfMove(scene, move),
      line: indexOf.get(move.line) ?? 0,
      path: move.path.map(([x, y]): Point => [brief(x), brief(y)]),
    })),
  }
}
