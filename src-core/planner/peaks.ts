// The picture at a beat's peak is chosen first, so that the moves which must be made anyway lead towards it.
import { enters, opens } from '../actions/catalogue'
import { distance } from '../geometry/point'
import { least } from '../geometry/least'
import { bestMarks, vacantSpots } from './choose-mark'
import { isAimed } from './composition/errands'
import { type Impulse, promptFacts } from './composition/impulses'
import type { Coming, Cue } from './composition/outlook'
import type { Spot, Stance } from './composition/picture'
import { ringAround, STANDING_AIR, standingMarks } from './composition/spots'
import { type Composition, viewOf } from './composition/view'

/** The words on which one person's want of another must show. */
interface Peak {
  impulse: Impulse
  of: string
  cue: Cue
}

/** Seconds within which a peak is worth being placed for. */
const HORIZON = 150
/** How many places are tried for the one who stays still, and the metres between them. */
const [TRIALS, APART] = [3, 1.2]

const isFreeChoice = (move: Pick<Coming, 'kind' | 'to' | 'aim'>) =>
  (enters(move) || opens(move) || move.kind === 'cross') && !move.to && !isAimed(move.aim)

const standing = (who: string, spot: Spot): Stance => ({
  ...spot,
  ...{ who, posture: 'standing', movedAt: -Infinity, earlier: [] },
})

export class Peaks {
  private readonly peaks: Peak[]

  constructor(
    private readonly composition: Composition,
    impulses: Impulse[][] = [],
  ) {
    this.peaks = impulses.flatMap((own, index) =>
      own.flatMap((impulse) =>
        impulse.isNeeded && impulse.of
          ? { impulse, of: impulse.of, cue: composition.outlook.cue(index, impulse.word) }
          : [],
      ),
    )
  }

  /** Pictures someone's next peak, if this move is the last that will place them before it. */
  prepare(move: Pick<Coming, 'who' | 'kind' | 'aim'>, { time }: Cue) {
    const { outlook, picture, peakMarks } = this.composition
    const peak = this.peaks.find(
      ({ impulse, of, cue }) => cue.time > time && (impulse.who === move.who || of === move.who),
    )
    if (!peak || peak.cue.time > time + HORIZON || !isFreeChoice(move)) return
    const lastBefore = (who: string, from: number) =>
      outlook.comings.findLast(
        (each) =>
          each.who === who && each.kind !== 'turn' && each.time > from && each.time < peak.cue.time,
      )
    if (lastBefore(move.who, time)) return
    const theirs = lastBefore(peak.of, time)
    // Where the script is yet to send the other somewhere, there is nothing to choose.
    if (theirs && !isFreeChoice(theirs)) return
    const fixed = peak.of === move.who || theirs ? undefined : picture.stances.get(peak.of)
    const { mover, still } = this.pictured(peak, fixed) ?? {}
    if (!mover || !still) return
    peakMarks.set(peak.impulse.who, { at: mover.at, time: peak.cue.time, isMover: true })
    if (!fixed) peakMarks.set(peak.of, { at: still.at, time: peak.cue.time })
  }

  /** The two marks that the rules like best together, with the others as they are now. */
  private pictured({ impulse, of, cue }: Peak, fixed: Stance | undefined) {
    const { composition } = this
    const { picture, ground, glosses } = composition
    const rest = picture
      .others(impulse.who)
      .filter(({ who }) => who !== of && glosses[cue.index]!.onstage.includes(who))
    const marksOf = (who: string, others: Stance[], count: number) => {
      const imagined = { ...composition, picture: picture.imagined(others), peakMarks: new Map() }
      const facts = who === impulse.who ? promptFacts(impulse, others.at(-1)) : []
      const view = viewOf(imagined, who, cue, facts)
      const { radius } = view.character
      const close = (facts.length > 0 ? ringAround(others.at(-1)!.at, 0.8, 12) : []).filter((at) =>
        ground.isFree(at, radius + STANDING_AIR),
      )
      // A picture is a sketch, for which every other mark will do.
      const rough = standingMarks(ground, radius).filter((_, index) => index % 2 === 0)
      const field = bestMarks(view, vacantSpots(view, [...rough, ...close]))
      const kept: typeof field = []
      for (const each of field)
        if (
          kept.length < count &&
          kept.every(({ candidate }) => distance(candidate.at, each.candidate.at) > APART)
        )
          kept.push(each)
      return kept
    }
    const places = fixed ? [{ candidate: fixed, total: 0 }] : marksOf(of, rest, TRIALS)
    const pictures = places.flatMap(({ candidate: still, total }) =>
      marksOf(impulse.who, [...rest, fixed ?? standing(of, still)], 1).map((mover) => ({
        ...{ still, mover: mover.candidate },
        cost: total + mover.total,
      })),
    )
    return least(pictures, ({ cost }) => cost)
  }
}
