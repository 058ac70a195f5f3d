import { leaves } from '#core/actions/catalogue'
import { cueOfMove, type Played, runningTime } from '#core/export/charts'
import { listed } from '#core/export/needs'
import { paperInks, type PaperOrder } from '#core/export/paperwork'
import { inProse } from '#core/show/character'
import { cueKey } from '#core/show/counted-cues'
import type { Group } from '#core/show/group'
import type { Show } from '#core/show/show'
import { headingOf } from './headings'
import { drawPictures } from './plans'
import { Sheets, GREY, SMALL } from './sheets'
import { drawTable } from './tables'

const ACROSS = 2

/** One sheet for a whole group: what it does on each word, and a plan of each. */
export function groupSheet(
  show: Show,
  played: Played[],
  { name, members }: Group,
  size: PaperOrder['size'],
): Sheets {
  const [sheets, inks] = [new Sheets(show, size), paperInks(show.cast)]
  let y = sheets.paragraph(name, sheets.turn(name), { face: 'text', size: 20 }, name)
  y =
    sheets.paragraph(members.map(inProse).join(', '), y + 2, { ...SMALL, colour: GREY }, name) + 12
  for (const { scene, take, offset } of played) {
    const moves = take.moves.filter(({ who }) => members.includes(who))
    if (moves.length === 0) continue
    const alike = Map.groupBy(moves, (move) => `${cueKey(move)} ${move.notation}`)
    const rows = [...alike.values()].map((some) => [
      runningTime(offset + some[0]!.start),
      cueOfMove(scene, some[0]!),
      members.every((who) => some.some((move) => move.who === who))
        ? 'All'
        : listed(some.map(({ who }) => inProse(who))),
      some[0]!.notation,
    ])
    y = drawTable(
      sheets,
      { title: headingOf(scene), heads: ['Time', 'Cue', 'Who', 'Move'], rows },
      y,
      name,
    )
    // Where they end up says more than a tangle of paths would.
    const waves = Map.groupBy(
      moves.filter((move) => !leaves(move) && move.path.length > 0),
      cueKey,
    )
    const pictures = [...waves.values()]
      .filter((wave) => wave.length > 1)
      .map((wave) => ({
        caption: `From ${runningTime(offset + wave[0]!.start)}`,
        time: Math.max(...wave.map(({ end }) => end)),
        moves: [],
      }))
    y = drawPictures(sheets, take, pictures, inks, { y, across: ACROSS, head: name })
  }
  return sheets
}
