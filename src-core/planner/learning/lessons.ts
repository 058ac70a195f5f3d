import { distance, type Point } from '../../geometry/point'
import { clearance } from '../../geometry/polygon'
import { quotedName } from '../../knowledge/rewriting'
import { areaAt, areaInWords } from '../../show/areas'
import { furnitureCalled } from '../../show/furniture'
import { gapToNearest } from '../measures/grouping'
import type { Decision } from './decision'

/** One reading of what the director was after, in SCL. */
export interface Lesson {
  label: string
  seeks: string
  /** For a director who moved someone whom the planner would have left. */
  motive: string
  /** A condition that says who `?other` is. */
  needs?: string
}

export interface Reading extends Lesson {
  isMetAt(at: Point): boolean
}

/** Metres: that count as beside a piece, a door and a person, and by which the two marks must differ. */
const BESIDE = { piece: 1, door: 1.6, person: 1.5 }
const TELLING = 0.7

const metres = (length: number) => `${Number(length.toFixed(1))} m`

/** What tells the director's mark from the planner's, the likeliest first. */
export function readingsOf({ view, move, instead }: Decision): Reading[] {
  const { ground, others, speaks, speaker, outlook, cue } = view
  const { to, aim } = move
  const nearness = (
    label: string,
    target: string,
    within: number,
    gapOf: (at: Point) => number,
    isAimed: boolean,
    needs?: string,
  ) => {
    const reading: Reading = {
      ...{ label: `go to ${label}`, needs, isMetAt: (at) => gapOf(at) <= within + 0.05 },
      seeks: `nearness(${target}, within: ${metres(0.6 * within)})`,
      motive: `too_far(${target}, beyond: ${metres(within)})`,
    }
    return gapOf(to) <= within && gapOf(instead) > gapOf(to) + TELLING
      ? [{ reading, rank: isAimed ? -1 : gapOf(to) / within }]
      : []
  }
  const partner = speaks ? others.find(({ who }) => who === outlook.partnerAt(cue.index)) : speaker
  const [talksWith, whom] = ['?who talks_with ?other', 'the one you are talking with']
  const near = [
    ...ground.set.pieces
      .filter(({ kind }) => kind !== 'wall')
      .flatMap(({ name, outline }) => {
        const kind = furnitureCalled(name)?.kind ?? name
        return nearness(
          name.toLowerCase().includes(kind) ? `the ${kind}` : `the ${name}, or any ${kind}`,
          quotedName(kind),
          BESIDE.piece,
          (at) => clearance(at, outline),
          aim?.piece === name || move.seat === name,
        )
      }),
    ...nearness(
      'a door',
      'door',
      BESIDE.door,
      (at) => gapToNearest(at, ground.set.doors),
      !!aim?.door,
    ),
    ...(partner
      ? nearness(
          whom,
          '?other',
          BESIDE.person,
          (at) => distance(at, partner.at),
          aim?.person === partner.who,
          talksWith,
        )
      : []),
  ]
  const gap = partner ? Math.min(5, Math.floor(2 * distance(to, partner.at)) / 2) : 0
  const away: Reading[] =
    partner && gap > distance(instead, partner.at) + TELLING
      ? [
          {
            ...{
              label: `keep away from ${whom}`,
              needs: talksWith,
              isMetAt: (at) => distance(at, partner.at) >= gap - 0.5,
            },
            seeks: `distance(?other, beyond: ${metres(gap)})`,
            motive: `too_near(?other, within: ${metres(gap - 0.5)})`,
          },
        ]
      : []
  const area = areaAt(to, ground.bounds)
  const inArea: Reading = {
    label: `go ${area === 'C' ? 'to ' : ''}${areaInWords(area)}`,
    ...{
      seeks: `area(${area})`,
      motive: `outside(${area})`,
      isMetAt: (at) => areaAt(at, ground.bounds) === area,
    },
  }
  return [...near.sort((a, b) => a.rank - b.rank).map(({ reading }) => reading), ...away, inArea]
}
