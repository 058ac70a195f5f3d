import type { Piece } from './pieces'
import { talkIn } from './sound'

const ALONE =
  /([A-ZÀ-ÞА-Я][A-ZÀ-ÞА-Я’' -]+),? \(?(?:alone|solus|sola|solo|seule?|allein|один|одна)\b/

/** Under a heading such as "SCENE IV. ÉRASTE, alone", the speech has no name over it. */
export function nameSoliloquies(pieces: Piece[]) {
  pieces.forEach(({ role, text, heading }, at) => {
    const speaker = role === 'heading' && heading && ALONE.exec(text.slice(heading.end, 300))?.[1]
    const next = pieces[at + 1]
    if (
      speaker &&
      next &&
      !next.heading &&
      next.role !== 'name' &&
      !next.rows[0]!.paragraph.role &&
      talkIn(next.text) > 0
    )
      Object.assign(next, { role: 'name', speaker, named: undefined })
  })
}
