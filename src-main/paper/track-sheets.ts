import { cueOf, type Played, runningTime } from '#core/export/charts'
import { paperInks, type PaperOrder } from '#core/export/paperwork'
import { NOTATION_KEY } from '#core/show/notation'
import { partCalled } from '#core/show/labels'
import { BadInput } from '#core/show/bad-input'
import { inProse } from '#core/show/character'
import type { Show } from '#core/show/show'
import { isolated } from './direction'
import { headingOf } from './headings'
import { drawPicture, picturesOf } from './plans'
import { GREY, MARGIN, Sheets, SMALL } from './sheets'
import { drawTable } from './tables'

const MOVES_A_PLAN = 3
const ACROSS = 3

/** Parts that are doubled share a sheet. */
function actorsIn({ cast }: Show, played: Played[], who?: string) {
  const seen = cast.filter(({ name }) =>
    played.some(({ take }) => take.appearances.some((stay) => stay.who === name)),
  )
  const actors = [...Map.groupBy(seen, ({ actor, name }) => actor ?? `\n${name}`).values()]
  const isWanted = (parts: typeof cast) =>
    !who || !!partCalled(parts, who) || parts[0]!.actor?.toLowerCase() === who.toLowerCase()
  if (actors.some(isWanted)) return actors.filter(isWanted)
  throw new BadInput(
    who ? `"${who}" is never on stage` : 'nobody is on stage, so there is no track to print',
  )
}

export function trackSheets(
  show: Show,
  played: Played[],
  { size, who }: PaperOrder,
  report: (share: number) => void,
): Sheets {
  const [sheets, inks, actors] = [
    new Sheets(show, size),
    paperInks(show.cast),
    actorsIn(show, played, who),
  ]
  actors.forEach((parts, index) => {
    const names = parts.map(({ name }) => inProse(name)).join(', ')
    const head = parts[0]!.actor ? `${parts[0]!.actor}, as ${names}` : names
    let y = sheets.paragraph(head, sheets.turn(head), { face: 'text', size: 20 }, head)
    sheets.bookmark(head)
    y = sheets.paragraph(NOTATION_KEY, y + 2, { ...SMALL, colour: GREY }, head) + 12
    for (const { scene, take, offset } of played) {
      const isOwn = (who?: string) => parts.some(({ name }) => name === who)
      // An actor has to know what is done to them, too.
      const moves = take.moves.filter(
        ({ who, partner, posedAs }) => isOwn(who) || (isOwn(partner) && !posedAs),
      )
      if (moves.length === 0) continue
      const rows = moves.map((move) => [
        ...[
          move.number || '',
          runningTime(offset + move.start),
          move.number ? cueOf(scene, move) : 'As the scene opens',
        ],
        `${parts.length > 1 || !isOwn(move.who) ? `${isolated(inProse(move.who))}: ` : ''}${move.notation}${move.gait === 'walk' ? '' : ` (${move.gait})`}`,
        scene.remarks
          .filter((remark) => remark.move === move.id && remark.kind === 'remark')
          .map(({ text }) => text)
          .join('\n'),
      ])
      y =
        drawTable(
          sheets,
          { title: headingOf(scene), heads: ['No.', 'Time', 'Cue', 'Move', 'Remarks'], rows },
          y,
          head,
        ) - 8
      const walks = moves.filter(({ who, path }) => isOwn(who) && path.length > 1)
      const [width, height] = [sheets.measure / ACROSS, (0.84 * sheets.measure) / ACROSS]
      picturesOf(walks, Math.ceil(walks.length / MOVES_A_PLAN)).forEach((picture, at, all) => {
        if (at % ACROSS === 0 && y + height > sheets.foot) y = sheets.turn(head)
        drawPicture(sheets, take, picture, inks, {
          x: MARGIN + (at % ACROSS) * width,
          y,
          width,
          height,
        })
        if (at % ACROSS === ACROSS - 1 || at === all.length - 1) y += height
      })
      y += 8
    }
    report((index + 1) / actors.length)
  })
  return sheets
}
