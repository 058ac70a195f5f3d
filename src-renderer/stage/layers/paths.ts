import { leaves } from '#core/actions/catalogue'
import { ahead, bearing } from '#core/geometry/point'
import { lengthOf, pointAlong, splitAt } from '#core/geometry/polyline'
import { inProse } from '#core/show/character'
import { drawnLayer } from '../drawing/layer'
import type { Label } from '../drawing/snapshot'
import { moveKey } from '../tools/gesture'

export const pathLayer = () =>
  drawnLayer(
    ({ shown, colours, picked, time }) => [
      colours,
      picked.move,
      ...shown.flatMap((move) => [move, move.end < time, move.start > time]),
    ],
    (pen, { shown, colours, picked, time, palette }) =>
      shown.flatMap(({ id, who, path, start, end, number, notation, kind }): Label[] => {
        const length = lengthOf(path)
        if (length < 0.05) return []
        const isPicked = id === picked.move
        const colour = colours.get(who) ?? palette.outline
        const ink = {
          stroke: colour,
          width: isPicked ? 3 : 2,
          alpha: end < time && !isPicked ? 0.45 : 1,
        }
        // The arrow stops short of the mark, where the figure would cover it.
        const drawn = leaves({ kind }) || length < 0.8 ? path : splitAt(path, length - 0.27)[0]
        pen.line(drawn, { stroke: '#000000', width: ink.width + 2, alpha: 0.12 })
        pen.arrow(drawn, { ...ink, dash: start > time && !isPicked ? 6 : undefined })
        pen.circle(path[0]!, pen.pixels(3), { fill: colour, alpha: ink.alpha })
        if (number === 0) return []
        // On a short path the number would cover the figure, so it stands to one side.
        const aside = length < 2.2 ? 0.3 + pen.pixels(8) : 0
        const at = ahead(
          pointAlong(path, (aside ? 0.5 : 0.3) * length),
          bearing(path[0]!, path.at(-1)!) + Math.PI / 2,
          aside,
        )
        const name = `Move ${number}: ${inProse(who)}, ${notation}`
        return [
          {
            key: moveKey(id),
            text: String(number),
            at,
            colour,
            style: 'number',
            name,
            title: name,
          },
        ]
      }),
  )

/** A kept version, as outlines. */
export const ghostLayer = () =>
  drawnLayer(
    ({ ghosts, colours }) => [ghosts, colours],
    (pen, { ghosts, colours, palette }) => {
      for (const { who, path } of ghosts?.moves ?? [])
        pen.arrow(path, {
          stroke: colours.get(who) ?? palette.outline,
          width: 1.5,
          alpha: 0.55,
          dash: 2,
        })
      return ghosts?.figures.map(({ who, at, facing, radius }): Label => {
        const colour = colours.get(who) ?? palette.outline
        pen.circle(at, radius, { fill: colour, alpha: 0.18 })
        pen.arc(at, radius, 0, 2 * Math.PI, { stroke: colour, width: 1.5, dash: 3 })
        pen.line([at, ahead(at, facing, radius * 1.3)], { stroke: colour, width: 1.5 })
        return {
          key: `ghost ${who}`,
          text: `${inProse(who)}, then`,
          at,
          lift: -radius * pen.view.scale - 10,
          style: 'area',
          colour,
        }
      })
    },
  )
