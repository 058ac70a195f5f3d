import { turnedTowards } from '../geometry/angle'
import { bearing, distance, type Point, rounded } from '../geometry/point'
import { isExposed } from '../mind/perception'
import { conceals } from '../breakdown/story/secrets'
import type { Move } from '../show/move'
import { openFacing } from '../stagecraft/house'
import { marksFor, narrowed, piecesFor } from './composition/aims'
import { chooseMark, vacantSpots } from './choose-mark'
import type { Errand } from './composition/errands'
import { exposureIn, strainOnEarsIn } from './measures/secrets'
import type { Cue } from './composition/outlook'
import type { Spot } from './composition/picture'
import { ringAround, standingMarks } from './composition/spots'
import { type Composition, type View, viewOf } from './composition/view'
import { eyeHeight } from '../actions/postures'
import { COVER, WAYS_TO_HIDE } from '../stagecraft/cover'

type Ending = Partial<Pick<Move, 'kind' | 'to' | 'facing' | 'why'>>

/** Metres: the least that a search moves on by. */
const MOVING_ON = 1.5

const marksBeside = ({ ground, character }: View, pieces: string[]) =>
  pieces.flatMap((piece) => marksFor({ piece }, { ground, radius: character.radius }) ?? [])

export const coverIn = (ground: View['ground']) =>
  ground.obstacles
    .filter(({ height }) => height >= COVER)
    .map(({ name }) => name)
    .slice(0, 12)

function endingAt(view: View, spots: Spot[]): Ending | undefined {
  const chosen = chooseMark(view, spots)
  return chosen && { to: chosen.spot.at, why: chosen.why }
}

/** On their feet if anything is tall enough, and otherwise down behind something lower. */
function hidingPlace(view: View, errand: Errand): Ending | undefined {
  const { aim, kind } = errand
  const exposure = exposureIn(view) ?? (() => 0)
  const seeker = { ground: view.ground, radius: view.character.radius }
  const named =
    (aim.piece &&
      marksFor({ piece: aim.piece, side: errand.isDirected ? aim.side : undefined }, seeker)) ||
    []
  const marks =
    named.length > 0
      ? named
      : [
          ...marksBeside(view, coverIn(view.ground)),
          ...standingMarks(view.ground, view.character.radius),
        ]
  const isSafe = (spot: Spot) => exposure(spot) === 0
  const pieces = aim.piece ? piecesFor(aim, view.ground.set) : []
  const isLowCover = pieces.some(({ height }) => height < eyeHeight(view.character, 'standing'))
  const ways = (kind === 'cross' ? WAYS_TO_HIDE : WAYS_TO_HIDE.slice(0, 1)).map(
    ([own, posture]) => ({
      kind: own,
      spots: vacantSpots(view, marks, posture),
    }),
  )
  // Behind something low they get down, though it may not save them.
  const likely = errand.isDirected && isLowCover && ways.length > 1 ? ways.slice(1) : ways
  const safe = likely.find(({ spots }) => spots.some(isSafe))
  const way = safe ?? likely[0]!
  const ending = endingAt(view, safe && safe !== ways[0] ? way.spots.filter(isSafe) : way.spots)
  return ending && { ...ending, ...(way !== ways[0] && { kind: way.kind }) }
}

/** First where the other was last seen, and after that round the furniture. */
function placeToSearch(view: View, { aim }: Errand): Ending | undefined {
  const { self, others, ground, character } = view
  const lastSeen = others.find(({ who }) => who === aim.person)?.earlier[0]
  const isNew = (at: Point) =>
    [self!.at, ...self!.earlier.slice(0, 1)].every((tried) => distance(at, tried) > MOVING_ON)
  const there =
    lastSeen && isNew(lastSeen)
      ? ringAround(lastSeen, 0.4).filter((at) => ground.isFree(at, character.radius + 0.05))
      : []
  const elsewhere = narrowed(standingMarks(ground, character.radius), isNew)
  const likely = there.length > 0 ? there : marksBeside(view, coverIn(view.ground)).filter(isNew)
  return endingAt(view, vacantSpots(view, likely.length > 0 ? likely : elsewhere))
}

function placeWithAView(view: View, { aim }: Errand): Ending | undefined {
  const { self, others, ground, character } = view
  const sought = others.find(({ who }) => who === aim.person)
  if (!sought) return undefined
  const hasView = (spot: Spot) => isExposed(spot, { ...sought, radius: 0 }, ground.set)
  const ending: Ending | undefined = hasView(self!)
    ? { kind: 'turn' }
    : endingAt(view, vacantSpots(view, standingMarks(ground, character.radius)).filter(hasView))
  return (
    ending && {
      ...ending,
      facing: rounded(cheated(bearing(ending.to ?? self!.at, sought.at), view)),
    }
  )
}

const cheated = (facing: number, { self, ground }: View) =>
  turnedTowards(facing, openFacing(ground.set, self!.at) ?? facing, 0.5)

export const ENDINGS_BY_PURPOSE = { hide: hidingPlace, search: placeToSearch, find: placeWithAView }

/** The moves that nothing in the script asks for, but that a requirement in force at a line does. */
export function errandsForSecrets(composition: Composition, cue: Cue): Errand[] {
  const { glosses, picture } = composition
  const gloss = glosses[cue.index]!
  return gloss.secrets.flatMap((secret): Errand | [] => {
    const { who, whom, must, sense, first, isDirected } = secret
    const mover = conceals(secret) ? whom : who
    const isDue =
      sense === 'hear' ? gloss.speakers.includes(whom) : isDirected && first === cue.index
    if (!isDue || !picture.stances.has(mover)) return []
    const view = viewOf(composition, mover, cue)
    const errand = { who: mover, kind: 'cross', word: 0, step: 0 } as const
    if (sense === 'see' && must) return { ...errand, aim: { purpose: 'find', person: whom } }
    if (!(sense === 'see' ? exposureIn : strainOnEarsIn)(view)?.(view.self!)) return []
    return { ...errand, aim: exposureIn(view) ? { purpose: 'hide' } : must ? { person: whom } : {} }
  })
}
