import { Color, Container, Graphics, Sprite, Texture } from 'pixi.js'
import { mix, type Point } from '#core/geometry/point'
import { boundsOf, contains } from '#core/geometry/polygon'
import { subdivided } from '#core/geometry/polyline'
import { atShares, middleOfArea, NINE_AREAS } from '#core/show/areas'
import { areaStrength } from '#core/stagecraft/strength'
import { drawnLayer, type Layer, whenChanged } from '../layer'
import { Pen } from '../pen'
import type { Label, Sight } from '../sight'
import { toPixels } from '../viewport'

const CELLS = 40

function heatPicture({ set, strengths, palette }: Sight): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: CELLS, height: CELLS })
  const picture = new ImageData(CELLS, CELLS)
  const stops = palette.heat.map((colour) => new Color(colour).toUint8RgbArray())
  const bounds = boundsOf(set.floor)
  for (let cell = 0; cell < CELLS * CELLS; cell++) {
    const shares: Point = [
      ((cell % CELLS) + 0.5) / CELLS,
      1 - (Math.floor(cell / CELLS) + 0.5) / CELLS,
    ]
    const level = areaStrength(atShares(shares, bounds), set, strengths) ** 1.3 * (stops.length - 1)
    const low = Math.min(stops.length - 2, Math.floor(level))
    picture.data.set(
      [...stops[low]!.map((part, at) => mix(part, stops[low + 1]![at]!, level - low)), 255],
      4 * cell,
    )
  }
  const context = canvas.getContext('2d')!
  context.putImageData(picture, 0, 0)
  // The strengths are given at nine points, and would otherwise show creases between them.
  context.filter = 'blur(2px)'
  context.drawImage(canvas, 0, 0)
  return canvas
}

export function heatLayer(): Layer {
  const [sprite, mask] = [new Sprite(), new Graphics()]
  const container = new Container({ children: [sprite, mask] })
  sprite.mask = mask
  const paint = whenChanged(
    ({ set, strengths, palette }) => [set.floor, set.audience, strengths.join(), palette],
    (sight) => {
      if (sprite.texture !== Texture.EMPTY) sprite.texture.destroy(true)
      sprite.texture = Texture.from(heatPicture(sight), true)
    },
  )
  const place = whenChanged(
    ({ set, view }) => [set.floor, view],
    ({ set, view }) => {
      const { minX, maxX, minY, maxY } = boundsOf(set.floor)
      sprite.position.set(...toPixels(view, [minX, maxY]))
      sprite.setSize((maxX - minX) * view.scale, (maxY - minY) * view.scale)
      new Pen(mask.clear(), view).polygon(set.floor, { fill: '#ffffff' })
    },
  )
  return {
    container,
    update(sight) {
      container.visible = sight.overlays.has('strength') && !sight.isBuilding
      if (container.visible) [paint, place].forEach((step) => step(sight))
      return []
    },
  }
}

/** The nine areas, named, with their strengths as numbers so that colour is not the only sign. */
export const areaLayer = () =>
  drawnLayer(
    ({ set, strengths, overlays, isBuilding }) => [
      set.floor,
      set.audience,
      set.pieces,
      strengths.join(),
      overlays,
      isBuilding,
    ],
    (pen, { set, strengths, overlays, isBuilding, palette }) => {
      if (!overlays.has('strength') || isBuilding) return
      const bounds = boundsOf(set.floor)
      for (const third of [1 / 3, 2 / 3])
        for (const ends of [
          [
            [third, 0],
            [third, 1],
          ],
          [
            [0, third],
            [1, third],
          ],
        ] as Point[][])
          for (const dot of subdivided(
            ends.map((end) => atShares(end, bounds)),
            pen.pixels(7),
          ))
            if (contains(set.floor, dot))
              pen.circle(dot, pen.pixels(0.7), { fill: palette.grid, alpha: 0.22 })
      return NINE_AREAS.flatMap((area): Label[] => {
        const [x, y] = middleOfArea(area, bounds)
        const at: Point = [x, y - (bounds.maxY - bounds.minY) / 6 + pen.pixels(12)]
        const isCovered =
          !contains(set.floor, at) || set.pieces.some(({ outline }) => contains(outline, at))
        const text = `${area} ▲${Math.round(10 * areaStrength([x, y], set, strengths))}`
        return isCovered ? [] : [{ key: `area ${area}`, text, at, style: 'area' }]
      })
    },
  )
