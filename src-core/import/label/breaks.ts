import type { Piece } from './pieces'

/** Speeches that must follow a curtain for it to have ended a scene, and not to have risen again on a tableau. */
const A_SCENE = 6

/** A new setting, or more play after a curtain, opens a scene though no heading says so. */
export function unmarkedBreaks(pieces: Piece[]): Piece[] {
  const breaks: Piece[] = []
  const played = pieces.filter(({ role }) => role !== 'matter')
  let [spoken, waiting, since] = [0, undefined as Piece | undefined, 0]
  played.forEach((piece, at) => {
    if (piece.role === 'heading') return void ([spoken, waiting] = [0, undefined])
    const isNewSetting =
      piece.sign === 'setting' &&
      piece.role === 'direction' &&
      /^\W*(the )?(scene|setting)(\W*$|\s?[.:,;—–-]| changes)/i.test(piece.text)
    if (
      spoken > 0 &&
      (isNewSetting || played[at - 1]?.sign === 'curtain') &&
      piece.sign !== 'curtain' &&
      !(waiting && since === 0)
    )
      [waiting, since] = [piece, 0]
    if (piece.role !== 'name') return
    spoken++
    if (waiting && ++since >= (waiting.sign === 'setting' ? 1 : A_SCENE)) {
      breaks.push(waiting)
      waiting = undefined
    }
  })
  return breaks
}
