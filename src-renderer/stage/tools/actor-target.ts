import { distance } from '#core/geometry/point'
import { inProse } from '#core/show/character'
import { figureKey, type Stage, type Target } from './gesture'

/** In rehearsal a drag changes nothing in the show: it is the actor's answer to a cue. */
export function actorTargets({ figures, rehearsing, slop }: Stage): Target[] {
  const figure = figures.find(({ who }) => who === rehearsing!.who)
  if (!figure) return []
  const { who, at, radius } = figure
  return [
    {
      ...{ key: figureKey(who), name: inProse(who), at },
      isUnder: (point) => distance(point, at) < Math.max(1.15 * radius, slop),
      grab: () => ({
        drag: (pointer) => ({
          sketch: { figures: [{ ...figure, at: pointer.at }] },
          rehearsed: { at: pointer.at, isFinal: !pointer.byKey },
        }),
        click: ({ byKey }) =>
          byKey || rehearsing!.isHeld ? { rehearsed: { at, isFinal: true } } : {},
      }),
    },
  ]
}
