import type { Inks } from '#core/export/plan-drawing'
import { planDrawing } from '#core/export/plan-drawing'
import { cueKey } from '#core/show/counted-cues'
import type { SceneTake, TimedMove } from '#core/take/take'
import { type Box, GREY, MARGIN, type Sheets, SMALL } from './sheets'

/** One small ground plan: who is where at a time, and the moves that follow. */
export interface Picture {
  caption: string
  time: number
  moves: TimedMove[]
  namesPieces?: boolean
  only?: string
}

/** In runs that are as even as they can be. Those that start on one word stay together. */
export function picturesOf(moves: TimedMove[], most: number): Picture[] {
  const cues = [
    ...Map.groupBy(
      moves.toSorted((a, b) => a.start - b.start),
      cueKey,
    ).values(),
  ]
  const count = Math.min(most, cues.length)
  return Array.from({ length: count }, (_, at) => {
    const own = cues
      .slice(Math.round((at * cues.length) / count), Math.round(((at + 1) * cues.length) / count))
      .flat()
    const numbers = own.map(({ number }) => number).sort((a, b) => a - b)
    const isRun = numbers.length > 2 && numbers.at(-1)! - numbers[0]! === numbers.length - 1
    const caption = `${own.length > 1 ? 'Moves' : 'Move'} ${isRun ? `${numbers[0]} to ${numbers.at(-1)}` : numbers.join(', ')}`
    return { caption: caption.slice(0, 50), time: own[0]!.start, moves: own }
  })
}

export function drawPicture(
  sheets: Sheets,
  take: SceneTake,
  picture: Picture,
  inks: Inks,
  box: Box,
) {
  sheets.write(picture.caption, box.x + 8, box.y + 9, {
    ...SMALL,
    face: 'bold',
    size: 8,
    colour: GREY,
  })
  const drawing = planDrawing(
    take,
    { ...picture, lettering: (box.width > 250 ? 8.5 : 6.6) / box.width },
    inks,
  )
  sheets.plan(drawing, { ...box, y: box.y + 11, height: box.height - 14 })
}

/** In rows, over as many pages as they need. Gives where they ended. */
export function drawPictures(
  sheets: Sheets,
  take: SceneTake,
  pictures: Picture[],
  inks: Inks,
  { y, across, head }: { y: number; across: number; head: string },
): number {
  const [width, height] = [sheets.measure / across, (0.84 * sheets.measure) / across]
  pictures.forEach((picture, at) => {
    if (at % across === 0 && y + height > sheets.foot) y = sheets.turn(head)
    drawPicture(sheets, take, picture, inks, {
      x: MARGIN + (at % across) * width,
      y,
      width,
      height,
    })
    if (at % across === across - 1 || at === pictures.length - 1) y += height
  })
  return y + 8
}
