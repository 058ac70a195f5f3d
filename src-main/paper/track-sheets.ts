import { isTraffic, leaves, opens } from '#core/actions/catalogue'
import { cueOf, notationWithGait, type Played, runningTime } from '#core/export/charts'
import { paperInks, type PaperOrder } from '#core/export/paperwork'
import type { TimeOff } from '#core/export/time-off'
import { BadInput } from '#core/show/bad-input'
import { inProse } from '#core/show/character'
import { partCalled } from '#core/show/labels'
import { NOTATION_KEY } from '#core/show/notation'
import type { Scene, Show } from '#core/show/show'
import { wordsOf } from '#core/show/words'
import type { SceneTake, TimedMove } from '#core/take/take'
import { isolated } from './direction'
import { headingOf } from './headings'
import { drawPictures, picturesOf } from './plans'
import { GREY, Sheets, SMALL } from './sheets'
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

/** An actor goes on what they hear, so a move at the head of a line has the end of the speech before. */
function cueLine(scene: Scene, move: TimedMove): string {
  const at = scene.lines.findIndex(({ id }) => id === move.line)
  const isAtHead = move.word === 0 || scene.lines[at]?.kind !== 'speech'
  const said =
    isAtHead &&
    !move.count &&
    scene.lines.slice(0, at).findLast((line) => line.kind === 'speech' && line.text)
  const before = said && cueOf(scene, { line: said.id, word: wordsOf(said.text).length })
  return [before, cueOf(scene, move)].filter(Boolean).join('\n')
}

/** What is handled, or else what they have with them through a door. */
function propsFor(move: TimedMove, { props }: SceneTake, { moves }: Scene): string {
  const carried = props.filter(
    ({ spells }) => spells.findLast(({ start }) => start <= move.start + 0.01)?.holder === move.who,
  )
  const handled = moves.find(({ id }) => id === move.id)?.prop
  return [
    ...new Set([
      handled,
      ...(isTraffic(move) || opens(move) ? carried.map(({ name }) => name) : []),
    ]),
  ]
    .filter(Boolean)
    .join(', ')
}

function offRow(off: TimeOff[], scene: Scene, who: string, time: number, lead = '') {
  const gap = off.find(
    ({ left }) =>
      left.scene.id === scene.id && left.who === who && Math.abs(left.end - time) < 0.05,
  )
  const next = gap && (gap.back.scene.id === scene.id ? '' : `, until ${gap.back.scene.title}`)
  return [
    '',
    '',
    lead,
    gap ? `Off for ${runningTime(gap.seconds)}${next}` : 'Off for the rest of the play',
    '',
    '',
    '',
  ]
}

export function trackSheets(
  show: Show,
  played: Played[],
  off: TimeOff[],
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
      const rows = moves.flatMap((move) => [
        [
          ...[
            move.number || '',
            runningTime(offset + move.start),
            move.number ? cueLine(scene, move) : 'As the scene opens',
          ],
          `${parts.length > 1 || !isOwn(move.who) ? `${isolated(inProse(move.who))}: ` : ''}${notationWithGait(move)}`,
          move.door ?? '',
          isOwn(move.who) ? propsFor(move, take, scene) : '',
          scene.remarks
            .filter((remark) => remark.move === move.id && remark.kind === 'remark')
            .map(({ text }) => text)
            .join('\n'),
        ],
        ...(isOwn(move.who) && leaves(move) ? [offRow(off, scene, move.who, move.end)] : []),
      ])
      for (const { who, keys } of take.appearances)
        if (isOwn(who) && keys.at(-1)![0] === take.duration)
          rows.push(offRow(off, scene, who, take.duration, 'On as the scene ends'))
      const heads = ['No.', 'Time', 'Cue', 'Move', 'Door', 'Props', 'Remarks']
      y = drawTable(sheets, { title: headingOf(scene), heads, rows }, y, head) - 8
      const walks = moves.filter(({ who, path }) => isOwn(who) && path.length > 1)
      const pictures = picturesOf(walks, Math.ceil(walks.length / MOVES_A_PLAN))
      y = drawPictures(sheets, take, pictures, inks, { y, across: ACROSS, head })
    }
    report((index + 1) / actors.length)
  })
  return sheets
}
