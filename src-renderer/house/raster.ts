import type { Vector3 } from 'three'

/** A picture of filled triangles, in which the nearer hides the further. */
export class Raster {
  /** Four bytes a pixel, as an `ImageData` has them. What nothing covers is clear. */
  readonly bytes: Uint8ClampedArray<ArrayBuffer>
  private readonly pixels: Uint32Array
  private readonly nearness: Float32Array

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.bytes = new Uint8ClampedArray(4 * width * height)
    this.pixels = new Uint32Array(this.bytes.buffer)
    this.nearness = new Float32Array(width * height)
  }

  clear() {
    this.pixels.fill(0)
    this.nearness.fill(0)
  }

  /** A corner's x and y are in pixels, and its z is one over its depth. The colour is 0xRRGGBB. */
  fill(a: Vector3, b: Vector3, c: Vector3, colour: number) {
    const area = (b.x - a.x) * (c.y - a.y) - (c.x - a.x) * (b.y - a.y)
    if (area === 0) return
    const pixel = 0xff000000 | ((colour & 0xff) << 16) | (colour & 0xff00) | (colour >> 16)
    const perColumn = ((b.z - a.z) * (c.y - a.y) - (c.z - a.z) * (b.y - a.y)) / area
    const perRow = ((c.z - a.z) * (b.x - a.x) - (b.z - a.z) * (c.x - a.x)) / area
    const top = Math.max(0, Math.round(Math.min(a.y, b.y, c.y)))
    const bottom = Math.min(this.height, Math.round(Math.max(a.y, b.y, c.y)))
    for (let row = top; row < bottom; row++) {
      const y = row + 0.5
      // A row crosses two of the three edges.
      const one = crossing(a, b, y) ?? crossing(b, c, y)
      const other = crossing(c, a, y) ?? crossing(b, c, y)
      if (one === undefined || other === undefined) continue
      const left = Math.max(0, Math.round(Math.min(one, other)))
      const right = Math.min(this.width, Math.round(Math.max(one, other)))
      let nearness = a.z + (left + 0.5 - a.x) * perColumn + (y - a.y) * perRow
      for (let at = row * this.width + left; at < row * this.width + right; at++) {
        if (nearness > this.nearness[at]!) {
          this.nearness[at] = nearness
          this.pixels[at] = pixel
        }
        nearness += perColumn
      }
    }
  }
}

const crossing = (from: Vector3, to: Vector3, y: number) =>
  from.y < y === to.y < y ? undefined : from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y)
