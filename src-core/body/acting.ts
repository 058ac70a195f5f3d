import { degrees, turn } from '../geometry/angle'
import { eased } from '../geometry/curves'
import { clamp, mix, type Point } from '../geometry/point'
import { noise } from '../geometry/random'
import { indexAt } from '../geometry/sorted'
import { poseAt } from '../take/sample'
import { type SceneTake, type Span, speakersOf } from '../take/take'

/** What hands do when no action has them. */
export interface Habit extends Span {
  kind: 'carry' | 'talk'
  /** Of a carrying hand: 0 for the left. */
  side?: number
}

/** Seconds that a hand takes to get there, and that the head's turn takes and leads a line by. */
const RAMP = 0.45
const GLANCE = 0.4
const NECK = degrees(70)

export const strengthOf = ({ start, end }: Span, time: number) =>
  eased((time - start) / RAMP) * eased((end - time) / RAMP)

function whereIs({ appearances }: SceneTake, who: string | undefined, time: number) {
  const stays = appearances.filter((stay) => stay.who === who)
  const stay = stays.findLast(({ keys }) => keys[0]![0] <= time) ?? stays[0]
  return stay && poseAt(stay.keys, time)
}

export function habitsOf(take: SceneTake, who: string): Habit[] {
  const held = take.props.flatMap(({ spells }) =>
    spells.flatMap(({ start, holder, kept }, index) =>
      holder === who && !kept ? { start, end: spells[index + 1]?.start ?? take.duration } : [],
    ),
  )
  const carrying = held.flatMap((spell, index): Habit[] => [
    { kind: 'carry', side: 1, start: spell.start - RAMP, end: spell.end + RAMP },
    ...held.slice(0, index).flatMap((other): Habit[] => {
      const [start, end] = [Math.max(spell.start, other.start), Math.min(spell.end, other.end)]
      return start < end ? [{ kind: 'carry', side: 0, start: start - RAMP, end: end + RAMP }] : []
    }),
  ])
  const talking = take.lines.flatMap((line, index): Habit[] =>
    speakersOf(line).includes(who) && line.end - line.start > 1.5 && noise(index) < 0.8
      ? [{ kind: 'talk', start: line.start, end: line.end }]
      : [],
  )
  // Later ones are laid over earlier, so carrying wins over talk.
  return [...talking, ...carrying]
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
