import { enters, opens } from '../actions/catalogue'
import { inProse } from '../show/character'
import { lettersFor } from '../show/counted'
import type { Hung } from '../show/counted-cues'
import { effectInWords } from '../show/effects'
import { cueInWords } from '../show/line'
import { startInWords } from '../show/props'
import { cueName } from '../show/remark'
import type { Scene, Show } from '../show/show'
import type { Units } from '../show/units'
import { asPlayed } from '../take/counts'
import { clockTime, figuresAt } from '../take/sample'
import type { SceneTake, Span, TimedMove } from '../take/take'
import { dashesIn, passagesIn, sideOfStage } from './backstage'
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
    const scene = show.scenes.find(({ id }) => id === take.id)!
    return {
      scene: { ...scene, remarks: scene.remarks.map((remark) => asPlayed(take, remark)) },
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
export function cueOf({ lines }: Scene, { line: id, word, count }: Hung): string {
  const line = lines.find((each) => each.id === id)
  const speaker = line?.kind === 'speech' && !count ? `${inProse(line.speaker)}, ` : ''
  return line ? speaker + cueInWords(line, word, count) : ''
}

export const cueOfMove = (scene: Scene, move: TimedMove) =>
  opens(move) ? 'As the scene opens' : cueOf(scene, move)

export const notationWithGait = ({ notation, gait }: TimedMove) =>
  gait === 'walk' ? notation : `${notation} (${gait})`

/** Seconds within which comings and goings are one change of company. */
const TOGETHER = 6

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
    return { label: stem + lettersFor(at).toLowerCase(), start, end, parts }
  })
}

const warningsFor = ({ take, offset }: Played, { cast }: Show) =>
  [...dashesIn(take, cast), ...take.notes.filter(({ kind }) => kind === 'doubled')]
    .sort((a, b) => a.start - b.start)
    .map(({ start, text }) => `${take.title}, ${runningTime(offset + start)}: ${text}`)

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
    frenchScenes(each, show.scenes.findIndex(({ id }) => id === each.scene.id) + 1).map(
      ({ label, start, end, parts }) => [
        ...[
          label,
          each.take.title,
          runningTime(each.offset + start),
          runningTime(Math.round(end) - Math.round(start)),
        ],
        ...names.map((who) => parts.get(who) ?? ''),
      ],
    ),
  )
  const notes = played.flatMap((each) => warningsFor(each, show))
  return {
    title,
    heads: ['French scene', 'Scene', 'Starts', 'Lasts', ...names.map(inProse)],
    rows,
    notes,
  }
}

export function cueListOf(played: Played[], units: Units): Table {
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
          ...[
            cueName(cue!),
            effectInWords(cue!, take.set, units),
            take.title,
            runningTime(offset + time),
          ],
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

const SIDES = ['On stage', 'Stage right', 'Stage left', 'Upstage', 'Downstage', 'Not brought on']

/** Where each hand prop must be as each scene opens, by the side that it comes on from, and what then becomes of it. */
export function presetsOf(played: Played[]): Table {
  const rows = played.flatMap(({ scene, take }) => {
    const { title, set, moves } = take
    const entrances = passagesIn(take).filter(enters)
    const own = set.props.map((preset) => {
      const { name, holder, kept } = preset
      const handlings = moves.filter((move) =>
        scene.moves.some(({ id, prop }) => id === move.id && prop === name),
      )
      const bearer = holder ?? (kept === 'wings' ? handlings[0]?.who : undefined)
      const since = holder ? 0 : (handlings[0]?.start ?? 0) - 0.01
      const isOn = holder ? figuresAt(take, 0).some(({ who }) => who === holder) : kept !== 'wings'
      const door = entrances.find(({ who, time }) => who === bearer && time >= since)
      return [
        ...[title, name, startInWords(preset, set)],
        handlings
          .map(({ number, who, notation }) => `${number} ${inProse(who)}: ${notation}`)
          .join('; '),
        isOn ? 'On stage' : door ? sideOfStage(door.at, set) : 'Not brought on',
        (!isOn && door?.door) || '',
      ]
    })
    return own.sort((a, b) => SIDES.indexOf(a[4]!) - SIDES.indexOf(b[4]!))
  })
  return {
    title: 'Props preset list',
    heads: ['Scene', 'Prop', 'Preset', 'Moves', 'Side', 'By'],
    rows,
  }
}
