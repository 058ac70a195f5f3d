import { createCanvas, Path2D } from '@napi-rs/canvas'
import { paintPlan } from '#core/export/paint-plan'
import type { Drawing, Label } from '#core/export/plan-drawing'
import { svgOf } from '#core/export/plan-svg'
import { EM } from './fonts'
import { type Typesetter, visibleIn } from './type'

const PNG_SIDE = 2000
/** Every computer has these, so in SVG they stay text that a designer can restyle. */
const EVERYWHERE = /^[ -\u017F\u0386-\u03CE\u0400-\u045F\u2010-\u2026]*$/

/** An SVG path for letters `size` high, about the label's middle, with y downward. */
function outlineOf(type: Typesetter, { text, isBold }: Label, size: number): string {
  const row = type.set(text, { face: isBold ? 'bold' : 'plain', size: EM })
  let [pen, path] = [-row.width / 2, '']
  for (const { cluster, advance } of row.pieces.flatMap(visibleIn)) {
    for (const { type: command, values } of cluster.outline) {
      const placed = values.map((value, at) => (at % 2 ? 0.36 * EM - value : pen + value))
      path += command + placed.map((value) => ((value * size) / EM).toFixed(2)).join(' ')
    }
    pen += advance
  }
  return path
}

export function planPng(drawing: Drawing, type: Typesetter): Uint8Array {
  const { width, height } = drawing.frame
  const scale = PNG_SIDE / Math.max(width, height)
  const canvas = createCanvas(Math.ceil(scale * width), Math.ceil(scale * height))
  const pen = canvas.getContext('2d')
  pen.fillStyle = '#ffffff'
  pen.fillRect(0, 0, canvas.width, canvas.height)
  paintPlan(pen as never, drawing, [canvas.width, canvas.height], {
    write(label, [x, y], size) {
      const path = new Path2D(outlineOf(type, label, size))
      pen.translate(x, y)
      pen.stroke(path)
      pen.fill(path)
      pen.resetTransform()
    },
  })
  return canvas.toBuffer('image/png')
}

export const planSvg = (drawing: Drawing, title: string, type: Typesetter): Uint8Array =>
  Buffer.from(
    svgOf(drawing, title, (label, size) =>
      EVERYWHERE.test(label.text) ? undefined : outlineOf(type, label, size),
    ),
  )
