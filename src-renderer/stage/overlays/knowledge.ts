import { clamp, type Point } from '#core/geometry/point'
import { boundsOf, contains } from '#core/geometry/polygon'
import { extrasSeenBy, mindAt } from '#core/mind/awareness'
import { type Box, middleOfBox } from '#core/mind/estimate'
import { fieldOfView } from '#core/mind/field-of-view'
import { GLANCE } from '#core/mind/perception'
import { inProse } from '#core/show/character'
import { drawnLayer } from '../drawing/layer'
import type { Label } from '../drawing/snapshot'

/** For one character: what they can see, and the box in which they know each of the others to be. */
export const knowledgeLayer = () =>
  drawnLayer(
    ({ awareness, time, figures, take }) => (awareness ? [awareness, time, figures, take] : []),
    (pen, { awareness, time, figures, take, set, colours, palette }) => {
      const self = figures.find(({ who }) => who === awareness?.who)
      const sight = take.cast.find(({ name }) => name === self?.who)?.sight
      if (!awareness || !self || sight === undefined) return
      if (contains(set.floor, self.at))
        pen.polygon(fieldOfView(self, sight, set), { fill: colours.get(self.who), alpha: 0.17 })
      const { minX, maxX, minY, maxY } = boundsOf(set.floor)
      // A box is never drawn smaller than the figure that is in it, nor beyond the stage.
      const cornersOf = ([x, y]: Box, by: number): Point[] =>
        [
          [x[0] - by, y[0] - by],
          [x[1] + by, y[0] - by],
          [x[1] + by, y[1] + by],
          [x[0] - by, y[1] + by],
          [x[0] - by, y[0] - by],
        ].map(([across, up]) => [
          clamp(across!, minX - by, maxX + by),
          clamp(up!, minY - by, maxY + by),
        ])
      const mind = mindAt(take, awareness, time)
      const people = mind.people.all
      for (const { at, look } of extrasSeenBy(take, self.who, time))
        pen.circle(at, look.radius + pen.pixels(4), { stroke: colours.get(self.who), width: 1.6 })
      return [...people, ...mind.props].flatMap(([name, estimate], index): Label | [] => {
        const { latest } = estimate
        const isProp = index >= people.length
        if (!latest || (!isProp && !figures.some(({ who }) => who === name))) return []
        const colour = isProp ? palette.outline : colours.get(name)
        const isFresh = time - latest.time < GLANCE
        const isSeen = isFresh && latest.sense === 'see'
        if (!isProp || isSeen)
          pen.line(cornersOf(estimate.boxAt(time), isProp ? 0.1 : 0.33 + 0.03 * index), {
            stroke: colour,
            width: 1.6,
            dash: isSeen ? 0 : 5,
          })
        if (isFresh) return []
        const at = middleOfBox(latest.box)
        pen.cross(at, pen.pixels(5), { stroke: colour, width: 2 })
        return {
          key: `last ${index}`,
          text: `${isProp ? name : inProse(name)}, ${Math.round(time - latest.time)} s ago`,
          at,
          style: 'tag',
          colour,
          lift: 14,
        }
      })
    },
  )
