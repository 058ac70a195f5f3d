import { Container, Graphics, GraphicsContext } from 'pixi.js'
import { boomOf, PICTURES } from '#core/body/extra-pictures'
import { ahead, type Point } from '#core/geometry/point'
import { boundsOf, middleOf } from '#core/geometry/polygon'
import { staysOf, windAt } from '#core/take/ensemble'
import { FLIERS, type Look } from '#core/take/take'
import { drawnLayer, type Layer, whenChanged } from '../drawing/layer'
import type { Label } from '../drawing/snapshot'
import { toPixels } from '../drawing/viewport'

/** Pixels of radius under which nothing is drawn, however small it is. */
const SMALLEST = 4

function pictureFor({ picture, radius, colour }: Look, scale: number): GraphicsContext {
  const [context, size] = [new GraphicsContext(), Math.max(SMALLEST, radius * scale)]
  context.batchMode = 'batch'
  PICTURES[picture].forEach((outline, at) =>
    context
      .poly(outline.flat().map((value) => value * size))
      .fill(at === 0 ? colour : { color: '#15171c', alpha: 0.5 }),
  )
  return context
}

/** Each look is drawn once, and its members only moved and turned. */
export function extraLayer(): Layer {
  const container = new Container({ isRenderGroup: true })
  const pictures = new Map<Look, GraphicsContext>()
  const forget = whenChanged(
    ({ view, ensemble }) => [view.scale, ensemble.take?.ensemble],
    () => {
      for (const child of container.removeChildren()) child.destroy()
      for (const context of pictures.values()) context.destroy()
      pictures.clear()
    },
  )
  return {
    container,
    update(sight) {
      const { view, ensemble, isBuilding } = sight
      forget(sight)
      container.alpha = isBuilding ? 0.35 : 1
      ensemble.extras.forEach(({ look, at, facing, isDead }, index) => {
        if (!pictures.has(look)) pictures.set(look, pictureFor(look, view.scale))
        const graphics =
          (container.children[index] as Graphics | undefined) ??
          container.addChild(new Graphics(pictures.get(look)))
        Object.assign(graphics, {
          context: pictures.get(look),
          rotation: -facing,
          alpha: isDead ? 0.3 : 1,
        })
        graphics.position.set(...toPixels(view, at))
      })
      container.children.forEach((child, index) => (child.visible = index < ensemble.extras.length))
      return []
    },
  }
}

export const regionLayer = () =>
  drawnLayer(
    ({ ensemble }) => [ensemble.regions, ensemble.isOpen],
    (pen, { ensemble, palette }) =>
      ensemble.regions.flatMap(({ name, outline, directions, colour }): Label[] => {
        const [middle, { minX, maxY }] = [middleOf(outline), boundsOf(outline)]
        if (colour) pen.polygon(outline, { fill: colour, alpha: 0.75 })
        if (!colour || ensemble.isOpen)
          pen.line([...outline, outline[0]!], { stroke: palette.outline, dash: 5, alpha: 0.6 })
        for (const way of directions)
          pen.arrow(
            [-1, 1].map((end) => ahead(middle, way, end * pen.pixels(16))),
            { stroke: palette.ink, alpha: 0.5, width: 1.5 },
          )
        const at: Point = [minX + pen.pixels(4 + 3.2 * name.length), maxY - pen.pixels(9)]
        return ensemble.isOpen ? [{ key: `region ${name}`, text: name, at, style: 'thing' }] : []
      }),
  )

/** The picked one always has its trail. */
const PICKED_TRAIL = 10
const MOST_POINTS = 20_000

/** Of those in the air, so many have their shadows drawn, and a group of so few has its heights written. */
const ALOFT = { shadows: 500, labels: 8 }
/** Metres that a shadow falls to one side, for each of height. */
const SLANT = 0.25

/** Trails, shadows, sails and the wind. */
export const wakeLayer = () =>
  drawnLayer(
    ({ ensemble, time, picked, set }) =>
      ensemble.take?.ensemble || ensemble.wind.length > 0 ? [ensemble, time, picked, set] : [],
    (pen, { ensemble, time, picked, set, palette }) => {
      const { take, extras, trails, wind } = ensemble
      const stride = Math.ceil((extras.length * 5 * Math.min(trails, time)) / MOST_POINTS) || 1
      for (const extra of extras) {
        const seconds = Math.max(trails, extra.member.name === picked.extra ? PICKED_TRAIL : 0)
        const keys =
          seconds > 0
            ? staysOf(take!, extra.member)
                .flat()
                .filter(([when], at) => when < time && when > time - seconds && at % stride === 0)
            : []
        if (keys.length > 0)
          pen.line([...keys.map(([, x, y]): Point => [x, y]), extra.at], {
            stroke: extra.look.colour,
            alpha: 0.45,
          })
        if (extra.look.picture === 'boat')
          pen.line(boomOf(extra, time), { stroke: '#ffffff', width: 2 })
      }
      const aloft = extras.filter(({ look, z }) => FLIERS.includes(look.shape) && z > 0.05)
      for (const { at, z, look } of aloft.slice(0, ALOFT.shadows)) {
        const shadow: Point = [at[0] + SLANT * z, at[1] - SLANT * z]
        pen.line([at, shadow], { stroke: '#000000', alpha: 0.25 })
        pen.circle(shadow, Math.max(pen.pixels(2), look.radius / 3), {
          fill: '#000000',
          alpha: 0.35,
        })
      }
      const heights = aloft
        .filter(({ member }) => aloft.length <= ALOFT.labels || member.name === picked.extra)
        .map(({ member: { name }, at, z }): Label => ({
          ...{ key: `height ${name}`, text: `${name} ↑${z.toFixed(1)} m` },
          ...{ at, lift: 22, style: 'tag' },
        }))
      if (wind.length === 0) return heights
      const [{ from, speed }, { minX, maxY }] = [windAt(wind, time), boundsOf(set.floor)]
      const at: Point = [minX + pen.pixels(46), maxY - pen.pixels(40)]
      pen.arrow(
        [1, -1].map((end) => ahead(at, from, end * pen.pixels(20))),
        { stroke: palette.accent, width: 2.5 },
      )
      return [
        ...heights,
        { key: 'wind', text: `Wind ${speed.toFixed(1)} m/s`, at, lift: -32, style: 'tag' },
      ]
    },
  )
