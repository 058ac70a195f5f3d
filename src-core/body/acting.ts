import { actionOf } from '../actions/catalogue'
import { degrees, turn } from '../geometry/angle'
import { between, clamp, mix, type Point } from '../geometry/point'
import { noise } from '../geometry/random'
import { indexAt } from '../geometry/sorted'
import { poseAt } from '../take/sample'
import { type SceneTake, type Span, speakersOf } from '../take/take'
import { eased } from './gaits'
import type { Vector } from './skeleton'

/** Something done with the right arm or the back. `at` is on the plan, with a height. */
export interface Gesture extends Span {
  kind: 'reach' | 'shake' | 'point' | 'bow' | 'carry' | 'talk'
  at?: Vector
}

/** Seconds that a hand takes to get there, and that the head's turn takes and leads a line by. */
const RAMP = 0.45
const GLANCE = 0.4
const NECK = degrees(70)
const TABLE_HEIGHT = 0.85
const HAND_HEIGHT = 1.02

export const strengthOf = ({ start, end }: Span, time: number) =>
  eased((time - start) / RAMP) * eased((end - time) / RAMP)

function whereIs({ appearances }: SceneTake, who: string | undefined, time: number) {
  const stays = appearances.filter((stay) => stay.who === who)
  const stay = stays.findLast(({ keys }) => keys[0]![0] <= time) ?? stays[0]
  return stay && poseAt(stay.keys, time)
}

/** All that one character does with their hands, in order of starting. */
export function gesturesOf(take: SceneTake, who: string): Gesture[] {
  const business = take.moves.flatMap((move): Gesture[] => {
    const [{ end, towards, partner, who: maker }, kind] = [move, actionOf(move).pose]
    if (maker !== who && partner !== who) return []
    const [here, other] = [whereIs(take, maker, end)!, whereIs(take, partner, end)]
    const at = (point: Point, height: number): Vector => [...point, here.z + height]
    const span = { start: end - 1.3, end }
    if (kind === 'bow' || kind === 'point')
      return maker === who ? [{ ...span, kind, at: towards && at(towards, 1.4) }] : []
    // Hands meet half way, and a prop changes hands at the end of its move.
    if (other && kind === 'shake')
      return [{ start: end - 1.6, end, kind, at: at(between(here.at, other.at, 0.5), HAND_HEIGHT) }]
    const passing = { start: end - 0.6, end: end + 0.6, kind: 'reach' as const }
    if (kind !== 'reach') return []
    if (other) return [{ ...passing, at: at(between(here.at, other.at, 0.5), HAND_HEIGHT) }]
    return towards ? [{ ...passing, at: at(towards, TABLE_HEIGHT) }] : []
  })
  const carrying = take.props.flatMap(({ spells }) =>
    spells.flatMap(({ start, holder }, index): Gesture[] =>
      holder === who
        ? [
            {
              kind: 'carry',
              start: start - RAMP,
              end: (spells[index + 1]?.start ?? take.duration) + RAMP,
            },
          ]
        : [],
    ),
  )
  const talking = take.lines.flatMap((line, index): Gesture[] =>
    speakersOf(line).includes(who) && line.end - line.start > 1.5 && noise(index) < 0.8
      ? [{ kind: 'talk', start: line.start, end: line.end }]
      : [],
  )
  // Later ones are laid over earlier, so business wins over carrying, and that over talk.
  return [...talking, ...carrying, ...business]
}

/** Whom someone looks at through a scene. */
export class Gaze {
  private readonly looks: { start: number; at: Point | undefined }[]

  constructor(take: SceneTake, who: string) {
    this.looks = take.lines.flatMap((line, index) => {
      const voice = line.focus ?? speakersOf(line)[0]
      const other =
        voice === who
          ? [take.lines[index - 1], take.lines[index + 1]].find(
              (each) => each && each.speaker !== who,
            )?.speaker
          : voice
      const count = Math.max(1, Math.floor((line.end - line.start) / 1.5))
      return Array.from({ length: count }, (_, part) => {
        const start = mix(line.start, line.end, part / count) - GLANCE - 0.15
        // A speaker gives the house a share of a long speech.
        const isOut = line.offstage || line.manner === 'aside' || (voice === who && part % 3 === 1)
        return { start, at: isOut ? undefined : whereIs(take, other, start + 1)?.at }
      })
    })
  }

  /** How far the head would turn from a body's facing, within what a neck can do. */
  turnAt(time: number, x: number, y: number, facing: number): number {
    const index = indexAt(this.looks, time, startOfLook)
    const look = this.looks[index]
    if (!look) return 0
    const share = eased((time - look.start) / GLANCE)
    const now = share > 0 ? towards(look.at, x, y, facing) : 0
    return share < 1 ? mix(towards(this.looks[index - 1]?.at, x, y, facing), now, share) : now
  }
}

const startOfLook = ({ start }: { start: number }) => start

/** What is right behind, or right underfoot, is not looked at. */
function towards(at: Point | undefined, x: number, y: number, facing: number): number {
  if (!at) return 0
  const angle = turn(facing, Math.atan2(at[1] - y, at[0] - x))
  return (
    clamp(0.8 * angle, -NECK, NECK) *
    eased((Math.PI - Math.abs(angle)) / 1.4) *
    eased(Math.abs(at[0] - x) + Math.abs(at[1] - y))
  )
}
