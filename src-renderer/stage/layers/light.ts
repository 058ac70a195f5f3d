import { ahead } from '#core/geometry/point'
import { circleOf } from '#core/geometry/polygon'
import { POOL_CORE } from '#core/show/light'
import { drawnLayer } from '../drawing/layer'
import type { Label } from '../drawing/snapshot'
import { itemKey } from '../tools/gesture'

/** How much of the floor's colour a blackout takes. The furniture must still be seen to be worked on. */
const DARKEST = 0.62

/** The dark and its pools. While the set is being built, every pool's edge and name. */
export const lightLayer = () =>
  drawnLayer(
    ({ set, isBuilding }) => [set.floor, set.lights, set.lit, isBuilding],
    (pen, { set: { floor, lights = [], lit }, isBuilding }) => {
      if (lit) pen.polygon(floor, { fill: '#000000', alpha: DARKEST * (1 - lit[0]!) })
      return lights.flatMap(({ name, at, radius, colour }, index): Label[] => {
        for (const share of lit ? [1, POOL_CORE] : [])
          pen.circle(at, share * radius, { fill: colour, alpha: 0.16 * lit![index + 1]! })
        if (!isBuilding) return []
        pen.line([...circleOf(at, radius), ahead(at, 0, radius)], { stroke: '#d9a53b', dash: 5 })
        pen.circle(at, pen.pixels(4), { fill: '#d9a53b' })
        return [
          {
            key: itemKey('lights', name),
            text: name,
            at,
            lift: -16,
            style: 'thing',
            name,
            title: `${name}: a pool of light`,
          },
        ]
      })
    },
  )
