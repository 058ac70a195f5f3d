import { distance } from '../geometry/point'
import type { Move } from '../show/move'
import { marksFor, seekerOf } from './composition/aims'
import { criteriaOf, reasonOf } from './composition/choose'
import { chooseMark, seatSpots, vacantSeats, vacantSpots } from './choose-mark'
import { MOTIVES } from './measures/motives'
import type { Spot } from './composition/picture'
import { standingMarks } from './composition/spots'
import type { Choice, View } from './composition/view'

/** Metres. Less would look like a stumble; more, on another's line, would steal it. */
const LEAST_STEP = 0.45
const LISTENERS_REACH = 2.6
/** Seconds before a move that is bound to come, in which there is no time for another. */
const NO_TIME = 4

/** A move that the script does not ask for, if someone has a motive and it is worth what it costs. */
export function ownMove(view: View): Choice | undefined {
  const { self, who, ground, character, cue, glosses, speaks, picture } = view
  if (!self || (view.next?.time ?? Infinity) - cue.time < NO_TIME) return undefined
  if (self.posture !== 'standing' && glosses[cue.index]!.low.includes(who)) return undefined
  const motives = criteriaOf(view.advice.motives, MOTIVES, view)
    .filter(({ shortfall }) => shortfall(self) > 0)
    .sort((a, b) => b.want.weight - a.want.weight)
  const [strongest] = motives
  if (!strongest) return undefined

  const isWithinReach = ({ at }: Spot) =>
    distance(at, self.at) >= LEAST_STEP && (speaks || distance(at, self.at) <= LISTENERS_REACH)
  const tie = picture.tieOf(who, cue.time)
  const kept = tie && marksFor(tie, seekerOf(view, { aim: tie }))
  // An author who says when someone sits has said when they stand.
  const maySit = speaks && !kept && !glosses.some(({ low }) => low.includes(who))
  const spots = [
    ...vacantSpots(view, kept ?? standingMarks(ground, character.radius)),
    ...(maySit ? seatSpots(view, vacantSeats(view, false)) : []),
  ].filter((spot) => isWithinReach(spot) && strongest.shortfall(spot) === 0)
  const chosen = chooseMark(view, spots)
  if (!chosen) return undefined
  const { spot, why, loss } = chosen
  const answered = motives.filter(({ shortfall }) => shortfall(spot) === 0).map(({ want }) => want)
  if (loss >= answered.reduce((sum, { weight }) => sum + weight, 0)) return undefined

  const move: Move = {
    id: '',
    who,
    kind: spot.seat ? 'sit' : 'cross',
    source: 'planner',
    line: glosses[cue.index]!.line.id,
    word: cue.word,
    to: spot.at,
    seat: spot.seat?.piece.name,
    why: {
      ...why,
      reasons: [...answered.map((want) => reasonOf(want)), ...why.reasons].slice(0, 5),
    },
  }
  return { move, view }
}
