import { rectangle } from '#core/geometry/polygon'
import { OUTWARD } from '#core/stagecraft/house'
import { drawnSeats, type DrawnSeat, seatInWords } from '../tools/house-plan'
import { drawnLayer } from '../drawing/layer'
import type { Label } from '../drawing/snapshot'
import { seatKey } from '../tools/gesture'

export const seatShape = ({ drawnAt, bank }: DrawnSeat) =>
  rectangle(drawnAt, 0.22, 0.22, OUTWARD[bank])

export const houseLayer = () =>
  drawnLayer(
    ({ set }) => [set.floor, set.audience],
    (pen, { set, palette }) =>
      drawnSeats(set).flatMap((seat, index): Label[] => {
        pen.polygon(seatShape(seat), { fill: palette.seat, stroke: palette.seat, width: 2 })
        // Tab stops at a few seats of each bank, rather than at all of them.
        if (seat.row !== 1 || seat.number % 8 !== 0) return []
        const name = seatInWords(seat, set)
        return [
          {
            key: seatKey(index),
            text: '',
            at: seat.drawnAt,
            style: 'handle',
            name,
            title: `${name}: see what it misses`,
          },
        ]
      }),
  )
