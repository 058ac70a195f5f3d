import { FULL_FRONT } from '#core/geometry/angle'
import { rectangle } from '#core/geometry/polygon'
import type { StageSet } from '#core/show/set'
import { bestSeat, houseSeats, OUTWARD, SEATS_A_ROW } from '#core/stagecraft/house'
import { drawnLayer } from '../drawing/layer'
import type { Label } from '../drawing/snapshot'
import { seatKey } from '../tools/gesture'
import { type DrawnSeat, drawnSeats } from '../tools/house-plan'

export const seatShape = ({ drawnAt, bank, size }: DrawnSeat) =>
  rectangle(drawnAt, size, size, OUTWARD[bank])

/** Tab stops at a few seats of each bank, rather than at all of them. */
const isTabStop = (index: number, set: StageSet) =>
  set.venue
    ? houseSeats(set)[index] === bestSeat(set)
    : Math.floor(index / SEATS_A_ROW) % 3 === 1 && (index % SEATS_A_ROW) % 8 === 0

export const houseLayer = () =>
  drawnLayer(
    ({ set }) => [set.floor, set.audience, set.venue],
    (pen, { set, palette }) => {
      const seats = drawnSeats(set)
      pen.polygons(seats.map(seatShape), {
        fill: palette.seat,
        stroke: set.venue ? undefined : palette.seat,
        width: 2,
      })
      const { proscenium, parts = [] } = set.venue ?? {}
      pen.polygons(
        parts.filter(({ kind }) => kind === 'masking').map(({ outline }) => outline),
        { fill: palette.outline, alpha: 0.6 },
      )
      for (const side of proscenium ? [-1, 1] : [])
        pen.polygon(
          rectangle(
            [side * (proscenium!.width / 2 + 0.5), proscenium!.upstage - 0.15],
            1,
            0.3,
            FULL_FRONT,
          ),
          { fill: palette.wall },
        )
      return seats.flatMap(({ name, drawnAt: at }, index): Label[] =>
        isTabStop(index, set)
          ? [
              {
                key: seatKey(index),
                text: '',
                at,
                style: 'handle',
                name,
                title: `${name}: see what it misses`,
              },
            ]
          : [],
      )
    },
  )
