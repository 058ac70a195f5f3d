import type { BeatReport } from '#core/breakdown/drama/beat-report'
import type { Cut } from '#core/camera/cut'
import { shotInWords } from '#core/camera/shot-words'
import { degrees } from '#core/geometry/angle'
import type { Awareness } from '#core/mind/awareness'
import { GLANCE } from '#core/mind/perception'
import type { SceneView } from '#core/planner/scene-view'
import { inProse } from '#core/show/character'
import { cueKey } from '#core/show/counted-cues'
import { cueName, type Remark } from '#core/show/remark'
import type { Scene } from '#core/show/show'
import { timeOfCue } from '#core/take/counts'
import { timeOfWord } from '#core/take/sample'
import {
  type Ensemble,
  type Note,
  type PlayedMusic,
  type SceneTake,
  type Shot,
  type Sound,
  type Span,
  speakersOf,
  type WindKey,
} from '#core/take/take'
import type { Word } from '../state/selection'

export interface Block extends Span {
  key: string
  kind:
    | 'presence'
    | 'speech'
    | 'move'
    | 'focus'
    | 'note'
    | 'cue'
    | 'see'
    | 'hear'
    | 'shot'
    | 'beat'
    | 'bar'
    | 'sound'
  who?: string
  text?: string
  title?: string
  /** What a click on it picks. */
  move?: string
  word?: Word
  shot?: Shot
  wind?: WindKey
  remark?: Remark
  isPinned?: boolean
  heat?: number
  bar?: { number: number; beats: number }
  sound?: Sound
}

export interface Lane {
  label: string
  who?: string
  blocks: Block[]
}

function characterLane(take: SceneTake, who: string): Lane {
  const presence = take.appearances
    .filter((stay) => stay.who === who)
    .map(({ keys }, at): Block => ({
      key: `on ${at}`,
      kind: 'presence',
      who,
      start: keys[0]![0],
      end: keys.at(-1)![0],
    }))
  const speeches = take.lines
    .filter((line) => speakersOf(line).includes(who))
    .map(({ id, start, end, text }): Block => ({
      key: `says ${id}`,
      kind: 'speech',
      who,
      start,
      end,
      title: text.slice(0, 200),
    }))
  const moves = take.moves
    .filter((move) => move.who === who && move.kind !== 'place')
    .map(({ id, start, end, number, notation, source }): Block => ({
      ...{
        key: `move ${id}`,
        kind: 'move',
        who,
        start,
        end,
        move: id,
        isPinned: source === 'director',
      },
      text: `${number} ${notation}`,
      title: `${number} ${notation}. Drag it to another word, or drag its end to change its length.`,
    }))
  return { label: inProse(who), who, blocks: [...presence, ...speeches, ...moves] }
}

function focusLane({ lines }: SceneTake): Lane {
  const blocks: Block[] = []
  for (const line of lines) {
    const who = line.focus ?? (line.offstage ? undefined : speakersOf(line)[0])
    const last = blocks.at(-1)
    if (last && last.who === who && line.start - last.end < 1) last.end = line.end
    else if (who)
      blocks.push({
        key: line.id,
        kind: 'focus',
        who,
        start: line.start,
        end: line.end,
        title: inProse(who),
      })
  }
  return { label: 'Focus', blocks }
}

function notesLane(take: SceneTake, { remarks, pauses }: Scene, more: Note[]): Lane {
  const notes = [...take.notes, ...more]
    .filter(({ isAccepted }) => !isAccepted)
    .map(({ start, end, text, move }, at): Block => ({
      key: `note ${at}`,
      kind: 'note',
      start,
      end,
      text: '!',
      title: text,
      move,
    }))
  const cues = remarks.map((remark, at): Block => {
    // The last on a word is drawn over the others, so it names them too.
    const together = remarks.slice(0, at + 1).filter((other) => cueKey(other) === cueKey(remark))
    const start = timeOfCue(take, remark)
    return {
      key: remark.id,
      kind: 'cue',
      start,
      end: start,
      text: together.map((each) => cueName(each) || '✎').join(', '),
      title: `${remark.text || remark.scenery?.piece || cueName(remark)}\nDrag it to another word.`,
      word: remark,
      remark,
    }
  })
  const silences = pauses.map((pause): Block => {
    const end = timeOfWord(take, pause.line, pause.word)
    return {
      key: `pause ${pause.line} ${pause.word}`,
      kind: 'cue',
      start: Math.max(0, end - pause.seconds),
      end,
      text: 'Pause',
      title: `A pause of ${pause.seconds} s`,
      word: pause,
    }
  })
  return { label: 'Notes', blocks: [...notes, ...cues, ...silences] }
}

/** When one character sees each of the others, and which of their lines they hear. */
function senseLanes(take: SceneTake, { who, people, heard }: Awareness): Lane[] {
  const ids = new Set(heard)
  return people.map(([other, spells]) => {
    const sights = spells
      .filter(({ sense }) => sense === 'see')
      .map(({ start, end }) => ({ kind: 'see' as const, start, end: end + GLANCE }))
    const sounds = take.lines
      .filter((line) => ids.has(line.id) && speakersOf(line).includes(other))
      .map(({ start, end }) => ({ kind: 'hear' as const, start, end }))
    const blocks = [...sights, ...sounds].map((span): Block => ({
      ...span,
      key: `${span.kind} ${span.start}`,
      who: other,
      title: `${inProse(who)} ${span.kind}s ${inProse(other)}`,
    }))
    return { label: `senses ${inProse(other)}`, blocks }
  })
}

/** A lane for each character, in order of appearance. Under one of them may be what they perceive. */
export function characterLanes(take: SceneTake, awareness?: Awareness): Lane[] {
  const firstSeen = (who: string) =>
    take.appearances.find((stay) => stay.who === who)?.keys[0]![0] ?? take.duration
  return take.cast
    .map(({ name }) => name)
    .sort((a, b) => firstSeen(a) - firstSeen(b))
    .flatMap((who) => [
      characterLane(take, who),
      ...(awareness?.who === who ? senseLanes(take, awareness) : []),
    ])
}

const shotLane = (shots: Shot[]): Lane => ({
  label: 'Shots',
  blocks: shots.map((shot) => ({
    ...{ key: shot.name, kind: 'shot', start: shot.start, end: shot.end, shot },
    ...{ who: shot.subjects[0], isPinned: !!shot.id },
    text: `${shot.name} ${shotInWords(shot)}`,
    title: `${shot.name} ${shotInWords(shot)}. Drag its end to move the cut.`,
  })),
})

const windLane = (keys: WindKey[]): Lane => ({
  label: 'Wind',
  blocks: keys.map((wind) => ({
    ...{ key: `wind ${wind.time}`, kind: 'cue', start: wind.time, end: wind.time, wind },
    text: `${Math.round(wind.from / degrees(1))}° ${wind.speed} m/s`,
    title: 'A key of the wind. Drag it to another time.',
  })),
})

const beatLane = (take: SceneTake, beats: BeatReport[]): Lane => ({
  label: 'Beats',
  blocks: beats.map(({ line, words, heat }, at) => ({
    ...{
      key: line,
      kind: 'beat',
      heat,
      word: { line, word: 0 },
      text: `${at + 1} ${words}`,
      title: words,
    },
    start: timeOfWord(take, line, 0),
    end: beats[at + 1] ? timeOfWord(take, beats[at + 1]!.line, 0) : take.duration,
  })),
})

function barLane(music: PlayedMusic[]): Lane {
  const blocks = music.flatMap(({ ticks, title }) => {
    const heads = [...ticks.keys()].filter((at) => at === 0 || ticks[at]![2] === 1)
    return heads.slice(0, -1).map((head, at): Block => {
      const [[start, number], next] = [ticks[head]!, heads[at + 1]!]
      return {
        key: `bar ${start}`,
        kind: 'bar',
        start,
        end: ticks[next]![0],
        title: `${title}, bar ${number}`,
        bar: { number, beats: next - head },
      }
    })
  })
  return { label: 'Bars', blocks }
}

const soundLane = (sounds: Sound[]): Lane => ({
  label: 'Recording',
  blocks: sounds.map((sound) => ({
    key: `sound ${sound.start}`,
    kind: 'sound',
    start: sound.start,
    end: sound.end,
    sound,
  })),
})

export const sceneLanes = (
  { take, beats }: SceneView,
  scene: Scene,
  { shots, notes }: Cut,
  ensemble: Pick<Ensemble, 'wind' | 'notes'>,
): Lane[] => [
  ...(ensemble.wind.length > 0 ? [windLane(ensemble.wind)] : []),
  ...(shots.length > 0 ? [shotLane(shots)] : []),
  ...(take.music ? [barLane(take.music)] : []),
  ...(take.sounds ? [soundLane(take.sounds)] : []),
  beatLane(take, beats),
  focusLane(take),
  notesLane(take, scene, [...notes, ...ensemble.notes]),
]
