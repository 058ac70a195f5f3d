import { Container, Graphics } from 'pixi.js'
import { isBorne, isLaidOut } from '#core/actions/postures'
import { distance } from '#core/geometry/point'
import { inProse } from '#core/show/character'
import { figureStrength } from '#core/stagecraft/focus'
import { type Figure, propsAt } from '#core/take/sample'
import { attentionIn } from '../drawing/attention'
import { drawnLayer, type Layer } from '../drawing/layer'
import type { Label, Snapshot } from '../drawing/snapshot'
import { toPixels } from '../drawing/viewport'
import { figureKey, itemKey } from '../tools/gesture'

/** Shoulders, a head and a nose, facing along +x. */
function drawBody(
  graphics: Graphics,
  size: number,
  colour: string,
  isLying: boolean,
  isPicked: boolean,
  ring: string,
) {
  graphics.clear().context.batchMode = 'batch'
  if (isPicked) graphics.circle(0, 0, size * 1.25 + 3).stroke({ color: ring, width: 2 })
  // Their hips are on the mark, and their head is behind it.
  const head = isLying ? -size * 2.6 : 0
  if (isLying) graphics.ellipse(0, 0, size * 2.8, size * 0.75).fill(colour)
  else graphics.ellipse(0, 0, size * 0.64, size * 1.1).fill(colour)
  graphics.stroke({ color: '#15171c', width: 1, alpha: 0.7 })
  if (!isLying)
    graphics
      .poly([size * 1.1, 0, size * 0.25, size * 0.32, size * 0.25, -size * 0.32])
      .fill('#ffffff')
      .stroke({ color: '#15171c', width: 1, alpha: 0.5 })
  graphics
    .circle(head, 0, size * 0.46)
    .fill('#ffffff')
    .stroke({ color: '#15171c', width: 1, alpha: 0.35 })
}

function captionOf(figure: Figure, sight: Snapshot): string {
  const { overlays, set, strengths, speakers } = sight
  const name = `${speakers.includes(figure.who) ? '❝ ' : ''}${inProse(figure.who)}`
  const share =
    overlays.has('focus') && attentionIn(sight).find(({ who }) => who === figure.who)!.share
  const strength = overlays.has('strength') && figureStrength(figure, set, strengths)
  return [
    name,
    figure.posture === 'flown' && `↑${figure.z.toFixed(1)} m`,
    share !== false && `${Math.round(100 * share)}%`,
    strength !== false && `▲${(10 * strength).toFixed(0)}`,
  ]
    .filter(Boolean)
    .join(' ')
}

/** Each figure is drawn once, and after that only moved and turned. */
export function figureLayer(): Layer {
  const container = new Container({ isRenderGroup: true })
  const bodies = new Map<string, { graphics: Graphics; look: string }>()
  return {
    container,
    update(sight) {
      const { view, figures, colours, pickedFigures, palette, isBuilding } = sight
      container.alpha = isBuilding ? 0.35 : 1
      for (const [who, { graphics }] of bodies)
        graphics.visible = figures.some((figure) => figure.who === who)
      const labels = figures.map((figure): Label => {
        const { who, at, facing, radius, posture } = figure
        if (!bodies.has(who))
          bodies.set(who, { graphics: container.addChild(new Graphics()), look: '' })
        const body = bodies.get(who)!
        const colour = colours.get(who) ?? palette.outline
        const size = Math.max(6, radius * view.scale)
        const look = [
          size,
          colour,
          isLaidOut(posture) || isBorne(posture),
          pickedFigures.includes(who),
          palette.ink,
        ] as const
        if (body.look !== look.join()) drawBody(body.graphics, ...look)
        body.look = look.join()
        body.graphics.position.set(...toPixels(view, at))
        body.graphics.rotation = -facing

        return {
          ...{
            key: figureKey(who),
            text: isBuilding ? '' : captionOf(figure, sight),
            at,
            colour,
            style: 'name',
          },
          ...{
            lift: size * 1.5 + 13,
            name: inProse(who),
            title: `${inProse(who)}: drag to make a move`,
          },
        }
      })
      return isBuilding ? [] : labels
    },
  }
}

export const propLayer = () =>
  drawnLayer(
    ({ set, take, time, figures, isBuilding }) =>
      (isBuilding ? set : take).props.length > 0
        ? [set.props, take, time, figures, isBuilding]
        : [],
    (pen, { set, take, time, figures, isBuilding, palette }) =>
      (isBuilding ? set.props : propsAt(take, figures, time)).map(
        ({ name, at, holder }, index, all): Label => {
          pen.circle(at, Math.max(0.07, pen.pixels(4)), {
            fill: palette.accent,
            stroke: palette.floor,
          })
          // One label does for a heap.
          const heap = all.filter(
            (other) => !other.holder && distance(other.at, at) < pen.pixels(45),
          )
          // Those that were found in the script are too many to name, over the furniture's own labels.
          const isOwn = set.props.some((prop) => prop.name === name)
          const isNamed = isBuilding || (isOwn && !holder && heap[0] === all[index])
          const text = !isNamed
            ? ''
            : heap.length > 1 && !isBuilding
              ? `${name} +${heap.length - 1}`
              : name
          return {
            key: itemKey('props', name),
            text,
            at,
            lift: -12,
            style: 'thing',
            name,
            title: `${name}: a hand prop`,
          }
        },
      ),
  )
