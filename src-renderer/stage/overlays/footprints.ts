import { ahead } from '#core/geometry/point'
import { rectangle } from '#core/geometry/polygon'
import { drawnLayer } from '../drawing/layer'

/** The steps of the moves whose paths are drawn. */
export const footprintLayer = () =>
  drawnLayer(
    ({ footprints, shown, colours }) => (footprints ? [footprints, colours, ...shown] : []),
    (pen, { footprints = [], shown, colours, palette }) => {
      for (const { who, at, facing, land } of footprints) {
        if (!shown.some((move) => move.who === who && land > move.start && land < move.end + 0.6))
          continue
        const ink = { fill: colours.get(who) ?? palette.outline, alpha: 0.6 }
        pen.circle(at, 0.035, ink)
        pen.polygon(rectangle(ahead(at, facing, 0.12), 0.085, 0.14, facing), ink)
      }
    },
  )
