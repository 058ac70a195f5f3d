import type { PaperOrder } from '#core/export/paperwork'
import type { Drawing } from '#core/export/plan-drawing'
import type { Point } from '#core/geometry/point'
import { BadInput } from '#core/show/bad-input'
import type { Show } from '#core/show/show'
import { FOOT } from '#core/show/units'
import { GREY, INK, MARGIN, Sheets, SMALL } from './sheets'

const POINTS_A_METRE = 72 / 0.0254
/** Those on a scale rule. */
const SCALES = {
  m: [20, 25, 50, 75, 100, 200, 500, 1000, 5000],
  ft: [24, 32, 48, 64, 96, 192, 384, 960, 4800],
}
/** Points kept for the scale bar. */
const FOOT_ROOM = 26

/** A plan on one wide page, at the largest usual scale that fits. */
export function scalePlan(
  show: Show,
  drawing: Drawing,
  title: string,
  { size }: PaperOrder,
): Sheets {
  const sheets = new Sheets(show, size, true)
  const { left, top, width, height } = drawing.frame
  const room = sheets.foot - sheets.top - FOOT_ROOM
  const ratio = SCALES[show.units].find(
    (each) =>
      (width * POINTS_A_METRE) / each <= sheets.measure && (height * POINTS_A_METRE) / each <= room,
  )
  if (!ratio) throw new BadInput('The stage is too large to print to scale on one page.')
  const scale = POINTS_A_METRE / ratio
  const box = {
    x: (sheets.width - width * scale) / 2,
    y: sheets.turn(title),
    width: width * scale,
    height: height * scale,
  }
  const rule = (...points: Point[]) => ({
    points,
    stroke: GREY,
    width: 0.4 / scale,
    dash: 4 / scale,
  })
  const lines = [rule([0, top], [0, top - height]), rule([left, 0], [left + width, 0])]
  sheets.plan({ ...drawing, marks: [...drawing.marks, ...lines] }, box)

  const [count, unit] =
    show.units === 'm' ? [Math.ceil(ratio / 20), 1] : [Math.ceil(ratio / 24) * 4, FOOT]
  const [y, end] = [sheets.foot - 6, MARGIN + count * unit * scale]
  sheets.line([MARGIN, y], [end, y], INK, 1)
  for (const x of [MARGIN, end]) sheets.line([x, y - 4], [x, y + 4], INK, 1)
  const words = `${count} ${show.units} · 1:${ratio} when printed at 100% · The dashed lines are the centre line and the setting line.`
  sheets.write(words, end + 8, y + 3, SMALL)
  return sheets
}
