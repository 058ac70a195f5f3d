import { TAU } from '#core/geometry/angle'
import { least } from '#core/geometry/least'
import { actualLine, visualLine } from '#core/stagecraft/focus'
import { attentionIn } from '../drawing/attention'
import { drawnLayer } from '../drawing/layer'

/** Each figure's share of attention as a ring, and the lines of gaze and of bodies that lead to the greatest. */
export const focusLayer = () =>
  drawnLayer(
    (sight) => (sight.overlays.has('focus') && !sight.isBuilding ? [attentionIn(sight)] : []),
    (pen, sight) => {
      const { figures, palette, overlays, isBuilding } = sight
      if (!overlays.has('focus') || isBuilding || figures.length === 0) return
      const attention = attentionIn(sight)
      const focus = figures[least(attention.keys(), (index) => -attention[index]!.share)!]!
      const others = figures.filter((figure) => figure !== focus)
      for (const figure of others) {
        if (visualLine(figure, focus.at) > 0.3)
          pen.line([figure.at, focus.at], { stroke: palette.accent, alpha: 0.6, dash: 3 })
        const partner = others.find(
          (other) => other !== figure && actualLine(figure.at, other.at, focus.at) > 0.6,
        )
        if (partner)
          pen.line([figure.at, partner.at], { stroke: palette.accent, width: 5, alpha: 0.16 })
      }
      figures.forEach(({ at, radius }, index) => {
        const reach = radius + pen.pixels(11)
        pen.circle(at, reach, { stroke: palette.ink, width: 3, alpha: 0.14 })
        pen.arc(at, reach, Math.PI / 2, -TAU * attention[index]!.share, {
          stroke: palette.accent,
          width: 3,
        })
      })
    },
  )
