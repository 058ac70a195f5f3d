import { rounded } from '../geometry/point'
import { inProse } from '../show/character'
import type { Scene } from '../show/show'
import { keyedNotes } from '../stagecraft/notes'
import { figuresAt } from '../take/sample'
import type { Note, SceneTake, Shot } from '../take/take'
import { isJumpCut, lineCrossed } from './continuity'
import { isInPicture, viewAt } from './lens'
import { spanOf } from './moments'
import { headOf } from './obstruction'
import { instantsIn, type Operator } from './placing'

/** Seconds for which a subject may be lost, as when someone walks past. */
const TOLERATED = 0.9

function atCut(before: Shot, shot: Shot, take: SceneTake, { rig }: Operator): Note[] {
  const { start, name, subjects } = shot
  const angleOf = (each: Shot) => ({ view: viewAt(each, start, rig), subjects: each.subjects })
  const sides = [angleOf(before), angleOf(shot), figuresAt(take, start)] as const
  const [pair, who = ''] = [lineCrossed(...sides), subjects[0]]
  const note = (kind: string, text: string) => [{ kind, who, start, end: start + 0.5, text }]
  if (pair)
    return note(
      'crossed line',
      `The cut to shot ${name} crosses the line between ${pair.map(inProse).join(' and ')}, who will seem to change sides.`,
    )
  return isJumpCut(...sides)
    ? note(
        'jump cut',
        `The cut to shot ${name} is a jump cut. Go 30° round ${inProse(who)}, or change the size.`,
      )
    : []
}

function lostSubject(shot: Shot, take: SceneTake, { rig, obstructions }: Operator): Note[] {
  const [who = ''] = shot.subjects
  const times = instantsIn(shot)
  const losses = times.flatMap((time) => {
    const [figures, view] = [figuresAt(take, time), viewAt(shot, time, rig)]
    const subject = figures.find((figure) => figure.who === who)
    if (!subject) return []
    if (!isInPicture(view, rig, headOf(subject))) return { time, how: 'out of the picture' }
    const mask = obstructions.at(time).hiding(view.from, subject, figures)
    const isPerson = figures.some((figure) => figure.who === mask)
    return mask ? { time, how: `hidden by ${isPerson ? inProse(mask) : `the ${mask}`}` } : []
  })
  const seconds = (losses.length / times.length) * (shot.end - shot.start)
  if (seconds < Math.min(TOLERATED, (shot.end - shot.start) / 2)) return []
  const text = `In shot ${shot.name} ${inProse(who)} is ${losses[0]!.how} for ${Math.max(1, Math.round(seconds))} s.`
  const [start, end] = [rounded(losses[0]!.time), rounded(losses.at(-1)!.time)]
  return [{ kind: 'hidden subject', who, start, end, text }]
}

export function cameraNotes(
  shots: Shot[],
  take: SceneTake,
  scene: Scene,
  operator: Operator,
  trouble?: { time: number; text: string },
): Note[] {
  const notes = shots.flatMap((shot, at) => [
    ...(at > 0 ? atCut(shots[at - 1]!, shot, take, operator) : []),
    ...lostSubject(shot, take, operator),
  ])
  for (const own of scene.shots.filter(({ id }) => shots.every((shot) => shot.id !== id))) {
    const { start } = spanOf(take, own)
    const text = `Your ${own.title ? `shot “${own.title}”` : `${own.kind} shot`} has no time left between its words, and is left out until it has.`
    notes.push({ kind: 'lost shot', who: own.subjects[0] ?? '', start, end: start, text })
  }
  if (trouble) {
    const text = `An idiom could not be followed: ${trouble.text}.`
    notes.push({ kind: 'idiom', who: '', start: trouble.time, end: trouble.time, text })
  }
  return keyedNotes(notes, take, scene.accepted)
}
