import { Color, Texture } from 'pixi.js'
import { mix, type Point } from '#core/geometry/point'
import { boundsOf, clearance, contains } from '#core/geometry/polygon'
import { subdivided } from '#core/geometry/polyline'
import { atShares, middleOfArea, NINE_AREAS } from '#core/show/areas'
import { areaStrength } from '#core/stagecraft/strength'
import { drawnLayer, type Layer, whenChanged } from '../drawing/layer'
import type { Label, Snapshot } from '../drawing/snapshot'
import { toPixels } from '../drawing/viewport'

const CELLS = 40

function heatPicture({ set, strengths, palette }: Snapshot): HTMLCanvasElement {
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
  let texture: Texture | undefined
  const heatOf = whenChanged(
    ({ set, strengths, palette }) => [
      set.floor,
      set.audience,
      set.venue,
      strengths.join(),
      palette,
    ],
    (sight) => {
      texture?.destroy(true)
      return (texture = Texture.from(heatPicture(sight), true))
    },
  )
  const heatIfShown = (sight: Snapshot) => isShown(sight) && heatOf(sight)
  return drawnLayer(
    (sight) => [heatIfShown(sight)],
    ({ graphics, view }, sight) => {
      if (heatIfShown(sight))
        graphics
          .poly(sight.set.floor.flatMap((point) => toPixels(view, point)))
          .fill({ texture, textureSpace: 'local' })
    },
  )
}

const isShown = ({ overlays, isBuilding }: Snapshot) => overlays.has('strength') && !isBuilding

export const areaLineLayer = () =>
  drawnLayer(
    (sight) => [sight.set.floor, isShown(sight)],
    (pen, sight) => {
      if (!isShown(sight)) return
      const { floor } = sight.set
      const lines = [1 / 3, 2 / 3].flatMap((third): Point[][] => [
        [
          [third, 0],
          [third, 1],
        ],
        [
          [0, third],
          [1, third],
        ],
      ])
      for (const ends of lines) {
        const whole = subdivided(
          ends.map((end) => atShares(end, boundsOf(floor))),
          0.05,
        )
        pen.line(
          whole
            .filter((point) => contains(floor, point))
            .filter((_, at, all) => at === 0 || at === all.length - 1),
          { stroke: sight.palette.grid, alpha: 0.14, dash: 4 },
        )
      }
    },
  )

/** The nine areas' names, with their strengths as numbers so that colour is not the only sign. */
export const areaNameLayer = () =>
  drawnLayer(
    (sight) => [sight.set, sight.strengths.join(), isShown(sight)],
    (pen, sight) => {
      const { set, strengths } = sight
      const bounds = boundsOf(set.floor)
      return (isShown(sight) ? NINE_AREAS : []).flatMap((area): Label[] => {
        const [x, y] = middleOfArea(area, bounds)
        const at: Point = [x, y - (bounds.maxY - bounds.minY) / 6 + pen.pixels(12)]
        const isCovered =
          !contains(set.floor, at) ||
          set.pieces.some(({ outline }) => clearance(at, outline) < pen.pixels(18))
        const text = `${area} ▲${Math.round(10 * areaStrength([x, y], set, strengths))}`
        return isCovered ? [] : [{ key: `area ${area}`, text, at, style: 'area' }]
      })
    },
  )
