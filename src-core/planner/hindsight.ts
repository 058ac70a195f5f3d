// A mask that need not have come about is mended where it began: the mark before is shifted, and nobody moves for it.
import { enters } from '../actions/catalogue'
import { distance } from '../geometry/point'
import { otherIn } from '../show/move'
import { chooseMark, vacantSpots } from './choose-mark'
import { marksFor, seekerOf } from './composition/aims'
import { criteriaOf, reasonOf } from './composition/choose'
import type { Spot, Stance } from './composition/picture'
import { ringAround, STANDING_AIR, standingMarks } from './composition/spots'
import type { Choice, KeyPosition, View } from './composition/view'
import { MOTIVES } from './measures/motives'
import { broadened, hiddenShare, maskedShare } from './measures/sight'

/** The stage at a word that someone spoke, and how many moves had been made by then. */
interface Moment {
  moves: number
  speaker: Stance
  stances: Stance[]
}

const MENDS = /^(masking|hidden|in_a_row|in_a_doorway)$/
/** How much worse the shifted mark may be, by the rules that chose the first. A want is the stricter. */
const ALLOWANCE = { planner: 2, script: 6 }
/** Metres: the farthest shift, within which another's mark was chosen to be by theirs, and by which that gap may change. */
const [FARTHEST, BESIDE, PLAY] = [2.4, 1.4, 0.2]
const [AIR, SEEN] = [0.2, 0.05]

const isLoose = ({ move, isInCrowd }: Choice) =>
  !isInCrowd &&
  (move.kind === 'cross' || move.kind === 'place' || enters(move)) &&
  !!move.to &&
  !(move.seat ?? move.meets ?? move.follows ?? move.aim?.mark ?? move.aim?.purpose)

function otherMarks({ move, view }: Choice, self: Stance): Spot[] {
  const { ground, character, from } = view
  const near = [0.35, 0.6]
    .flatMap((metres) => ringAround(self.at, metres, 12))
    .filter((at) => ground.isFree(at, character.radius + STANDING_AIR))
  const marks = (move.aim && marksFor(move.aim, seekerOf(view, { aim: move.aim }))) ?? [
    ...near,
    ...standingMarks(ground, character.radius),
  ]
  // It must stay as much of a move as it was.
  const least = from ? Math.min(1.8, 0.9 * distance(from, self.at)) : 0
  return vacantSpots(
    view,
    marks.filter(
      (at) => distance(at, self.at) < FARTHEST && (!from || distance(at, from) >= least),
    ),
  )
}

export class Hindsight {
  private readonly moments: Moment[] = []

  constructor(private readonly found: KeyPosition[]) {}

  record(speaker: Stance, stances: Stance[]) {
    const moves = this.found.length
    const isKnown = this.moments
      .slice(-stances.length)
      .some((each) => each.moves === moves && each.speaker === speaker)
    if (!isKnown) this.moments.push({ moves, speaker, stances })
  }

  /** Whether it has shifted them. */
  mend(view: View): boolean {
    const { who, self, ground } = view
    const at = this.found.findLastIndex(({ move }) => move.who === who && move.kind !== 'turn')
    const last = this.found[at]
    if (self?.posture !== 'standing' || !last?.view || !isLoose(last)) return false
    if (distance(last.move.to!, self.at) > 0.01) return false
    const motives = criteriaOf(
      view.advice.motives.filter(({ name }) => MENDS.test(name)),
      MOTIVES,
      view,
    )
    const pressing = motives.find(({ shortfall }) => shortfall(self) > 0)
    if (!pressing) return false

    const since = this.moments.slice(this.moments.findLastIndex(({ moves }) => moves <= at) + 1)
    const everyone = new Set([...view.others, ...since.flatMap(({ stances }) => stances)])
    const others = [...everyone].filter((other) => other.who !== who)
    const joiners = this.found.slice(at + 1).flatMap(({ move }) => {
      const mayBeToThem = otherIn(move) === who || move.source !== 'script' || !move.aim
      return mayBeToThem && move.to && distance(move.to, self.at) < BESIDE ? [move.to] : []
    })
    const wouldHaveDone = (spot: Spot) =>
      motives.every(({ shortfall }) => shortfall(spot) === 0) &&
      others.every(
        ({ at, radius, seat }) =>
          Math.min(distance(at, spot.at), distance(seat?.approach ?? at, spot.at)) >
          radius + spot.radius + AIR,
      ) &&
      joiners.every((at) => Math.abs(distance(at, spot.at) - distance(at, self.at)) < PLAY) &&
      since.every(({ speaker, stances }) => {
        const rest = stances.filter((other) => other.who !== who).map(broadened)
        const lost = (head: Spot) =>
          speaker.who === who
            ? hiddenShare(head, rest, ground.set)
            : maskedShare(broadened(head), speaker, ground.set)
        return lost(spot) <= Math.max(SEEN, speaker === self ? 0 : lost(self) / 2)
      })
    const chosen = chooseMark(last.view, otherMarks(last, self).filter(wouldHaveDone))
    const allowance = ALLOWANCE[last.move.source === 'planner' ? 'planner' : 'script']
    if (!chosen || chosen.cost > (chooseMark(last.view, [self])?.cost ?? 0) + allowance)
      return false

    const reasons = [...(last.move.why?.reasons ?? []).slice(0, 4), reasonOf(pressing.want)]
    last.move.to = chosen.spot.at
    last.move.why = { ...last.move.why, reasons, runnerUp: chosen.why.runnerUp }
    // In place, so that every view and moment since has them there.
    Object.assign(self, chosen.spot)
    return true
  }
}
