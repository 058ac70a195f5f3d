import { ahead, bearing } from '../geometry/point'
import { middleOf, rectangle } from '../geometry/polygon'
import type { StageSet } from '../show/set'
import { seatsIn } from '../show/venue-seats'
import { fixturesOf } from '../stagecraft/screens'
import type { Solid } from './fitting'
import { solidOf } from './scenery'

const COLOURS = { frame: '#2a2226', seat: '#5c2630', stage: '#3a332c' }

/** A venue as its audience sees it. Shots leave it out, since a camera may stand where a wall is. */
export function buildingOf(set: StageSet): Solid[] {
  const { venue } = set
  if (!venue) return []
  const stage = middleOf(set.floor)
  const lowest = Math.min(0, ...seatsIn(venue).map(({ level }) => level))
  const floors = [
    venue.stage,
    ...venue.parts
      .filter(({ kind }) => /apron|wing|crossover/.test(kind))
      .map(({ outline }) => outline),
  ]
  const backs = seatsIn(venue).map(({ at, level }) => {
    const facing = bearing(at, stage)
    return {
      outline: rectangle(ahead(at, facing, -0.25), 0.48, 0.08, facing),
      base: level,
      top: level + 0.8,
    }
  })
  return [
    solidOf(
      'stage',
      COLOURS.stage,
      floors.map((outline) => ({ outline, base: lowest - 0.1, top: -0.01 })),
    ),
    solidOf('seats', COLOURS.seat, backs),
    ...fixturesOf(set).map(({ name, outline, base = lowest, height, kind }) =>
      solidOf(name, kind === 'column' ? '#8a8883' : COLOURS.frame, [
        { outline, base, top: height },
      ]),
    ),
  ]
}
