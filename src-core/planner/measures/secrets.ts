import { isTraffic, leaves } from '../../actions/catalogue'
import { ahead, distance, type Point } from '../../geometry/point'
import { subdivided } from '../../geometry/polyline'
import { EARSHOT, isExposed } from '../../mind/perception'
import type { Gloss, Secret } from '../../breakdown/story/intent'
import { conceals } from '../../breakdown/story/secrets'
import type { Head } from '../../stagecraft/sight-lines'
import { inwardAt } from '../../route/doorways'
import { marksFor } from '../composition/aims'
import type { Measures } from '../composition/choose'
import { type Spot, spotAt } from '../composition/picture'
import type { View } from '../composition/view'
import { broadened, hiddenShare } from './sight'

/** Metres kept inside, or outside, the distance that a voice carries. */
const MARGIN = 0.25

const secretsOf = ({ glosses, cue }: View) => glosses[cue.index]!.secrets

const carryOf = ({ aside, whispered }: Gloss) =>
  EARSHOT[aside ? 'aside' : whispered ? 'whisper' : 'aloud']

/** Where a watcher is, and then every place on the way through the moves that are bound to come. */
function lookoutsOf({ who, last }: Secret, view: View): Head[] {
  const { picture, outlook, ground, cue } = view
  const [character, stance] = [picture.characterOf(who), picture.stances.get(who)]
  const until = outlook.cue(last, Infinity).time
  const lookouts: Head[] = stance ? [stance] : []
  let from = stance?.at
  for (const { kind, to, aim, doors } of outlook.comings.filter(
    (each) => each.who === who && each.time >= cue.time && each.time < until,
  )) {
    const sills = (doors.length > 0 ? doors : ground.set.doors).map(({ at }) =>
      ahead(at, inwardAt(at, ground.set), 0.4),
    )
    const marks =
      aim && !aim.purpose ? marksFor(aim, { ground, radius: character.radius, from }) : undefined
    const stops: Point[] = [
      ...(isTraffic({ kind }) ? sills : []),
      ...(to ? [to] : marks ? [marks[marks.length >> 1]!] : []),
    ]
    for (const stop of stops) {
      const way = from
        ? (ground.finder(character.radius).find(from, stop)?.points ?? [stop])
        : [stop]
      lookouts.push(...subdivided(way, 1).map((at) => spotAt(at, character, ground)))
    }
    from = leaves({ kind }) ? undefined : (stops.at(-1) ?? from)
  }
  return lookouts
}

/** How exposed a spot is to those who must not see whoever takes it: 0 only if it is safe from all. */
export function exposureIn(view: View): ((spot: Head) => number) | undefined {
  const lookouts = secretsOf(view)
    .filter((each) => conceals(each) && each.whom === view.who)
    .flatMap((each) => lookoutsOf(each, view))
  if (lookouts.length === 0) return undefined
  return (spot) => {
    const open = lookouts.filter((eyes) => isExposed(eyes, broadened(spot), view.ground.set))
    // With no cover, the next best thing is to be behind their backs.
    const cost = open.reduce(
      (sum, eyes) => sum + (spot.at[1] > eyes.at[1] + 0.3 * distance(spot.at, eyes.at) ? 0.5 : 1),
      0,
    )
    return open.length > 0 ? 0.3 + (0.7 * cost) / lookouts.length : 0
  }
}

/** Whether a spot is too far from a voice that must be heard, or too near one that must not. */
export function strainOnEarsIn(view: View): ((spot: Head) => number) | undefined {
  const { who, glosses, cue, picture } = view
  const bounds = secretsOf(view).flatMap((secret) => {
    const other = picture.stances.get(
      secret.who === who ? secret.whom : secret.whom === who ? secret.who : '',
    )
    const carries = glosses
      .slice(cue.index, secret.last + 1)
      .filter(({ speakers }) => speakers.includes(secret.whom))
      .map(carryOf)
    if (secret.sense !== 'hear' || !other || carries.length === 0) return []
    const quiet = carries.filter((carry) => carry < EARSHOT.aloud)
    return {
      at: other.at,
      nearest: secret.must ? 0 : Math.max(0, ...quiet) + MARGIN,
      farthest: secret.must ? Math.min(...carries) - MARGIN : Infinity,
    }
  })
  if (bounds.length === 0) return undefined
  return ({ at }) =>
    +bounds.some(
      (bound) => distance(at, bound.at) < bound.nearest || distance(at, bound.at) > bound.farthest,
    )
}

export const SECRETS: Measures<View, Spot> = {
  out_of_sight(view) {
    const { self } = view
    const exposure = exposureIn(view)
    if (!exposure || !self || exposure(self) > 0) return exposure
    // Someone who is hidden already must not be seen on the way to a better place.
    return (spot) =>
      Math.max(...subdivided([self.at, spot.at], 0.5).map((at) => exposure({ ...spot, at })))
  },

  in_view_of_house:
    ({ ground }) =>
    (spot) =>
      hiddenShare(spot, [], ground.set),

  not_discovering(view) {
    const { who, from, others, ground, character } = view
    const hiders = others.filter((other) =>
      secretsOf(view).some((each) => conceals(each) && each.who === who && each.whom === other.who),
    )
    if (hiders.length === 0) return undefined
    const discovers = (eyes: Head) =>
      hiders.some((hider) => isExposed(eyes, broadened(hider), ground.set))
    return (spot) => {
      if (discovers(spot)) return 1
      const way = (from && ground.finder(character.radius).find(from, spot.at)?.points) ?? []
      return +subdivided(way, 0.5)
        .slice(1)
        .some((at) => discovers(spotAt(at, character, ground)))
    }
  },

  right_earshot: strainOnEarsIn,
}
