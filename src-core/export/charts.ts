import { enters, leaves } from '../actions/catalogue'
import { distance, type Point } from '../geometry/point'
import { edgesOf, nearestOnOutline, type Polygon } from '../geometry/polygon'
import { gapToSegment } from '../geometry/segment'
import { startInWords } from '../show/props'
import { inProse } from '../show/character'
import { cueName } from '../show/remark'
import type { Scene, Show } from '../show/show'
import { clockTime } from '../take/sample'
import type { SceneTake, Span, TimedMove } from '../take/take'
import { cueInWords } from '../show/line'
import { callsIn } from './calls'

/** A scene as it is played. `offset` is the running time at which it opens. */
export interface Played {
  scene: Scene
  take: SceneTake
  offset: number
}

/** Paperwork that is rows and columns, for a page or a spreadsheet. */
export interface Table {
  title: string
  heads: string[]
  rows: (string | number)[][]
  notes?: string[]
}

export function playedIn(show: Show, takes: SceneTake[]): Played[] {
  let offset = 0
  return takes.map((take) => {
    offset += take.duration
    return {
      scene: show.scenes.find(({ id }) => id === take.id)!,
      take,
      offset: offset - take.duration,
    }
  })
}

export function runningTime(seconds: number): string {
  const rest = clockTime(seconds % 3600)
  return seconds < 3600 ? rest : `${Math.floor(seconds / 3600)}:${rest.padStart(5, '0')}`
}

/** With the speaker, which a page that has no script beside it needs. */
export function cueOf(
  { lines }: Scene,
  { line: id, word }: { line: string; word: number },
): string {
  const line = lines.find((each) => each.id === id)
  return line
    ? `${line.kind === 'speech' ? `${inProse(line.speaker)}, ` : ''}${cueInWords(line, word)}`
    : ''
}

interface Passage {
  who: string
  kind: 'enter' | 'exit'
  time: number
  door: string
  at: Point
}

function passagesIn({ appearances, duration, set }: SceneTake): Passage[] {
  return appearances
    .flatMap(({ who, keys }) =>
      [keys[0]!, keys.at(-1)!].flatMap(([time, x, y], end): Passage[] => {
        const at: Point = [x, y]
        const [door] = set.doors.toSorted((a, b) => distance(a.at, at) - distance(b.at, at))
        const isAtDoor = door && distance(door.at, at) < 0.3
        const isThrough = end ? time < duration || isAtDoor : time > 0 || isAtDoor
        return isThrough
          ? [{ who, kind: end ? 'exit' : 'enter', time, door: door?.name ?? '', at }]
          : []
      }),
    )
    .sort((a, b) => a.time - b.time)
}

/** Seconds within which comings and goings are one change of company. */
const TOGETHER = 6

const lettersFor = (index: number): string =>
  (index >= 26 ? lettersFor(Math.floor(index / 26) - 1) : '') +
  String.fromCharCode(97 + (index % 26))

/** A new one opens as someone enters, or once someone has left. */
function frenchScenes(
  { take }: Played,
  number: number,
): (Span & { label: string; parts: Map<string, string> })[] {
  const passages = passagesIn(take)
  const starts = [0]
  passages.forEach(({ time }, at) => {
    const isApart = time - Math.max(starts.at(-1)!, passages[at - 1]?.time ?? 0) > TOGETHER
    if (isApart && take.duration - time > TOGETHER) starts.push(time)
  })
  const stem =
    /^Act (\d+)(?:, Scene (\d+))?$/i.exec(take.title)?.slice(1).filter(Boolean).join('.') ??
    `${number}`
  return starts.map((start, at) => {
    const end = starts[at + 1] ?? take.duration
    const parts = new Map<string, string>()
    const isStaying = (time: number) => time > start + TOGETHER || at === 0
    for (const { who, keys } of take.appearances) {
      const [from, to] = [keys[0]![0], keys.at(-1)![0]]
      if (from >= end || !(isStaying(to) || from >= start)) continue
      const isLast = to < end + TOGETHER || at === starts.length - 1
      const own = passages.filter(
        (each) =>
          each.who === who &&
          (enters(each) ? each.time === from && from >= start : each.time === to && isLast),
      )
      const marks = own.map(
        ({ kind, door }) =>
          `${enters({ kind }) ? 'Ent' : 'Ex'} ${door.replace(/^(door|wing) | door$/, '')}`,
      )
      parts.set(
        who,
        [parts.get(who), ...marks].filter((mark) => mark && mark !== '●').join(', ') || '●',
      )
    }
    return { label: stem + lettersFor(at), start, end, parts }
  })
}

/** The shorter way between two doors, round the outside of the set. */
function metresRound(floor: Polygon, a: Point, b: Point): number {
  const edges = edgesOf(floor)
  const lengthOf = (some: typeof edges) =>
    some.reduce((sum, [from, to]) => sum + distance(from, to), 0)
  const [first, second] = [a, b].map((point) => {
    const sill = nearestOnOutline(point, floor)
    const index = edges.findIndex((edge) => gapToSegment(sill, ...edge) < 1e-6)
    return lengthOf(edges.slice(0, index)) + distance(edges[index]![0], sill)
  })
  const way = Math.abs(first! - second!)
  return Math.min(way, lengthOf(edges) - way)
}

/** Where an actor cannot get from one door to the next in time, and where doubled parts meet. */
function warningsFor({ take, offset }: Played, { cast }: Show): string[] {
  const partOf = (who: string) => cast.find(({ name }) => name === who)!
  const dashes = [
    ...Map.groupBy(passagesIn(take), ({ who }) => partOf(who).actor ?? who).values(),
  ].flatMap((own) =>
    own.flatMap((entrance, at) => {
      const exit = own[at - 1]
      if (!exit || !leaves(exit) || !enters(entrance)) return []
      const [metres, seconds] = [
        metresRound(take.set.floor, exit.at, entrance.at),
        entrance.time - exit.time,
      ]
      const needed = metres / partOf(exit.who).pace
      if (needed <= seconds) return []
      const as = entrance.who === exit.who ? '' : `, as ${inProse(entrance.who)}`
      const text = `${inProse(exit.who)} has ${Math.floor(seconds)} s to get from the ${exit.door} to the ${entrance.door}${as}: ${Math.round(metres)} m, which takes ${Math.ceil(needed)} s.`
      return { start: exit.time, text }
    }),
  )
  return [...dashes, ...take.notes.filter(({ kind }) => kind === 'doubled')]
    .sort((a, b) => a.start - b.start)
    .map(({ start, text }) => `${take.title}, ${runningTime(offset + start)}: ${text}`)
}

/** Characters against French scenes. */
export function chartOf(
  show: Show,
  played: Played[],
  title = 'French scenes and entrances',
): Table {
  const names = [
    ...new Set(
      played.flatMap(({ take }) =>
        take.appearances.toSorted((a, b) => a.keys[0]![0] - b.keys[0]![0]).map(({ who }) => who),
      ),
    ),
  ]
  const rows = played.flatMap((each) =>
    frenchScenes(each, show.scenes.indexOf(each.scene) + 1).map(({ label, start, end, parts }) => [
      ...[
        label,
        each.take.title,
        runningTime(each.offset + start),
        runningTime(Math.round(end) - Math.round(start)),
      ],
      ...names.map((who) => parts.get(who) ?? ''),
    ]),
  )
  const notes = played.flatMap((each) => warningsFor(each, show))
  return {
    title,
    heads: ['French scene', 'Scene', 'Starts', 'Lasts', ...names.map(inProse)],
    rows,
    notes,
  }
}

export function cueListOf(played: Played[]): Table {
  const rows = played.flatMap(({ scene, take, offset }) => {
    const calls = callsIn(scene, take)
    return calls
      .filter(({ kind }) => kind === 'go')
      .map(({ cues: [cue], time }) => {
        const move = take.moves.find(({ id }) => id === cue!.move)
        const notices = ['standby', 'warning'].map((kind) =>
          calls.find((call) => call.kind === kind && call.cues.includes(cue!)),
        )
        return [
          ...[cueName(cue!), cue!.text, take.title, runningTime(offset + time)],
          move
            ? `With move ${move.number}, ${inProse(move.who)} ${move.notation}`
            : cueOf(scene, cue!),
          ...notices.map((call) => (call ? cueOf(scene, call) : '')),
        ]
      })
  })
  return {
    title: 'Cue list',
    heads: ['Cue', 'What', 'Scene', 'Time', 'Go', 'Stand by', 'Warn'],
    rows,
  }
}

/** Where each hand prop must be as each scene opens, and what then becomes of it. */
export function presetsOf(played: Played[]): Table {
  const rows = played.flatMap(({ scene, take: { title, set, moves } }) =>
    set.props.map((preset) => {
      const { name } = preset
      const handles = (move: TimedMove) =>
        scene.moves.some(({ id, prop }) => id === move.id && prop === name)
      return [
        ...[title, name, startInWords(preset, set)],
        moves
          .filter(handles)
          .map(({ number, who, notation }) => `${number} ${inProse(who)}: ${notation}`)
          .join('; '),
      ]
    }),
  )
  return { title: 'Props preset list', heads: ['Scene', 'Prop', 'Preset', 'Moves'], rows }
}
