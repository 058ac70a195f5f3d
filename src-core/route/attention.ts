import { enters } from '../actions/catalogue'
import { apart, degrees, FULL_FRONT, turnedTowards } from '../geometry/angle'
import { least } from '../geometry/least'
import { bearing, distance, type Point } from '../geometry/point'
import type { Gloss } from '../breakdown/story/intent'
import { hiddenFrom } from '../breakdown/story/secrets'
import type { StageSet } from '../show/set'
import { openFacing } from '../stagecraft/house'
import type { SpokenLine, TimedMove } from '../take/take'
import type { Body } from './body'

/** From a time on, who has the stage, and whom they are talking to. */
export interface Moment {
  time: number
  focus: Body
  partner?: Body
  /** Said to the house. */
  aside?: boolean
  /** Those who must not know that the focus is there. */
  unaware?: string[]
}

/** Attention arrives this many seconds before the line does. */
const LEAD = 0.35
/** How far a speaker's face may be from the house, and how far a listener cheats out from the speaker. */
const SPEAKER_OPEN = degrees(52)
const LISTENER_CHEAT = degrees(42)
/** Someone already facing this near the speaker does not bother to turn. */
const NEAR_ENOUGH = degrees(58)

/** Every change of attention in a scene: a new speech, an entrance in a silence, and the focus on the move. */
export function momentsOf(
  bodies: Body[],
  glosses: Gloss[],
  lines: SpokenLine[],
  moves: TimedMove[],
): Moment[] {
  const named = new Map(bodies.map((body) => [body.who, body]))
  const glossOf = new Map(glosses.map((gloss) => [gloss.line.id, gloss]))
  const spoken = lines.filter(({ offstage }) => !offstage)
  const moments = spoken.flatMap((line, index): Moment[] => {
    const speaker = named.get(line.speakers?.[0] ?? line.speaker)
    const watched = named.get(line.focus ?? '')
    const focus = watched?.stayAt(line.start) ? watched : speaker
    if (!focus) return []
    const gloss = glossOf.get(line.id)!
    const candidates = [
      speaker?.who,
      gloss.addressee,
      spoken[index - 1]?.speaker,
      spoken[index + 1]?.speaker,
    ].map((who) => named.get(who ?? ''))
    const isThere = (body?: Body) =>
      body &&
      body !== focus &&
      !hiddenFrom(gloss, body.who).includes(focus.who) &&
      body.stayAt(line.start) &&
      body.stayAt(line.end)
    const partner =
      candidates.find(isThere) ??
      least(bodies.filter(isThere), (body) =>
        distance(body.positionAt(line.start)!, focus.positionAt(line.start)!),
      )
    return [
      {
        time: Math.max(0, line.start - LEAD),
        focus,
        partner,
        aside: gloss.aside && !gloss.addressee,
        unaware: hiddenFrom(gloss, focus.who),
      },
    ]
  })
  for (const { kind, who, start, line } of moves) {
    const isSilent = !spoken.some((line) => line.start - 1 < start + 0.5 && start + 0.5 < line.end)
    if (enters({ kind }) && isSilent && named.get(who)!.stayAt(start + 0.5))
      moments.push({
        time: start + 0.5,
        focus: named.get(who)!,
        unaware: hiddenFrom(glossOf.get(line)!, who),
      })
  }
  moments.sort((a, b) => a.time - b.time)
  return moments.flatMap((moment, index) => {
    const until = moments[index + 1]?.time ?? Infinity
    const walks = moves.filter(
      ({ who, start, end }) =>
        end > moment.time &&
        start < until &&
        (who === moment.focus.who || who === moment.partner?.who),
    )
    const times = walks.flatMap(({ start, end }) =>
      Array.from({ length: Math.ceil((end - start) / 0.8) }, (_, i) => end - 0.8 * i),
    )
    return [
      moment,
      ...times
        .filter((time) => time > moment.time && time < until)
        .sort((a, b) => a - b)
        .map((time) => ({ ...moment, time })),
    ]
  })
}

/** The way that a body at rest wants to face. Partners share the scene a quarter open. */
export function wantedFacing(
  body: Body,
  at: Point,
  now: number | undefined,
  moment: Moment | undefined,
  time: number,
  set: StageSet,
): number {
  const open = openFacing(set, at)
  const target = (moment?.focus === body ? moment.partner : moment?.focus)?.positionAt(time)
  if (!target || moment?.unaware?.includes(body.who) || (moment?.focus === body && moment.aside))
    return open ?? now ?? FULL_FRONT
  const towards = bearing(at, target)
  const hasFront = set.audience === 'proscenium'
  if (moment?.focus === body) {
    if (open === undefined || !hasFront) return turnedTowards(towards, open ?? towards, degrees(20))
    return turnedTowards(open, turnedTowards(towards, open, degrees(15)), SPEAKER_OPEN)
  }
  const cheated = turnedTowards(towards, open ?? towards, hasFront ? LISTENER_CHEAT : degrees(15))
  return now !== undefined && apart(now, towards) < NEAR_ENOUGH && apart(now, cheated) < degrees(30)
    ? now
    : cheated
}
