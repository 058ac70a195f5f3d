import { inProse } from '../show/character'
import { cueInWords, type Line } from '../show/line'
import { NOTATION_KEY } from '../show/notation'
import type { Show } from '../show/show'
import { clockTime } from '../take/sample'
import type { SceneTake, TimedMove } from '../take/take'

function sceneLines(take: SceneTake, script: Line[], withWhy: boolean): string[] {
  const lines = new Map(script.map((line) => [line.id, line]))
  const widest = (textOf: (move: TimedMove) => string) =>
    Math.max(0, ...take.moves.map((move) => textOf(move).length))
  const [nameWidth, moveWidth] = [
    widest(({ who }) => inProse(who)),
    widest(({ notation }) => notation),
  ]
  const rows = take.moves.flatMap((move) => [
    [
      String(move.number || '').padStart(4),
      clockTime(move.start).padStart(6),
      inProse(move.who).padEnd(nameWidth),
      move.notation.padEnd(moveWidth),
      move.kind === 'place'
        ? 'as the scene opens'
        : cueInWords(lines.get(move.line)!, move.word, move.count),
    ].join('  '),
    ...(withWhy ? [`${' '.repeat(14)}${move.why}`] : []),
  ])
  const notes = take.notes.map(
    ({ start, text, fix }) =>
      `Note  ${clockTime(start).padStart(6)}  ${text}${fix ? ` Fix: ${fix.label}.` : ''}`,
  )
  return [`${take.title} (${clockTime(take.duration)})`, ...rows, ...notes, '']
}

/** Blocking as a stage manager writes it, with the key. */
export function blockingText(show: Show, takes: SceneTake[], withWhy = false): string {
  const scenes = takes.flatMap((take) =>
    sceneLines(take, show.scenes.find(({ id }) => id === take.id)!.lines, withWhy),
  )
  return [show.title, NOTATION_KEY, '', ...scenes].join('\n')
}
