import * as fc from 'fast-check'
import { add } from '../geometry/point'
import { freshId } from '../show/edits/lists'
import { lineFromText } from '../script/line-text'
import { STOCK_STAGES } from '../show/stock'
import { anyPoint } from './random-shows'

const AWKWARD = [
  'Émile',
  'O’Brien (Sr.)',
  '"; DROP TABLE moves; --',
  '<b>x</b>',
  '=1+1',
  '*a* _b_',
  'INT. X',
  '.5 #2#',
  'Яша',
  '@a ^',
  '[[n]] /* c */',
]

/** Makers of edits, each choosing what to change from the show as it then is. */
export const anyEdit = fc
  .tuple(fc.nat(), fc.nat(), fc.nat(), anyPoint, fc.constantFrom(...AWKWARD))
  .map(([which, a, b, point, text]) => (show) => {
    const pick = (items, at = a) => items[at % items.length]
    const { id: scene, lines, moves, versions, set: setId } = pick(show.scenes, b)
    const set = show.sets.find(({ id }) => id === setId)
    const [line, character, piece] = [pick(lines), pick(show.cast), pick(set.pieces)]
    const onWord = { line: line.id, word: 0 }
    const newLine = freshId(
      'l',
      show.scenes.flatMap((each) => each.lines),
    )
    const move = {
      id: freshId('m', moves),
      who: character.name,
      kind: 'cross',
      source: 'director',
      to: point,
      ...onWord,
    }
    const edits = [
      { kind: 'setShow', title: text, units: pick(['m', 'ft']) },
      { kind: 'putMove', scene, move },
      {
        kind: 'putPlan',
        scene,
        plan: {
          id: `p${b % 2}`,
          who: character.name,
          text,
          line: line.id,
          until: pick(lines, b).id,
        },
      },
      {
        kind: 'putRequirement',
        scene,
        requirement: {
          id: `q${b % 2}`,
          who: character.name,
          whom: pick(show.cast, b).name,
          must: false,
          sense: 'see',
          until: line.id,
        },
      },
      {
        kind: 'removeMoves',
        scene,
        ids: moves
          .filter(({ source }) => source !== 'director')
          .slice(0, 2)
          .map(({ id }) => id),
      },
      {
        kind: 'putRemark',
        scene,
        remark: {
          id: `r${b % 3}`,
          kind: 'light',
          number: `${a % 99}`,
          text,
          move: pick(moves)?.id,
          ...onWord,
        },
      },
      { kind: 'setPause', scene, pause: { ...onWord, seconds: a % 3 } },
      { kind: 'setFocus', scene, lines: [line.id], who: character.name },
      { kind: 'keepVersion', scene, name: text },
      { kind: 'removeVersion', scene, name: pick(versions)?.name ?? text },
      piece && {
        kind: 'putPiece',
        set: setId,
        was: piece.name,
        item: { ...piece, outline: piece.outline.map((at) => add(at, [point[0] / 5, 0.3])) },
      },
      piece && { kind: 'removeItem', set: setId, list: 'pieces', name: piece.name },
      { kind: 'putMark', set: setId, item: { name: text, at: point } },
      { kind: 'putProp', set: setId, item: { name: text, at: point } },
      { kind: 'setStage', set: setId, audience: 'round', floor: pick(STOCK_STAGES).floor },
      {
        kind: 'setBackdrop',
        set: setId,
        backdrop: { image: 'data:image/png;base64,AAAA', at: point, width: 9, opacity: 0.5 },
      },
      { kind: 'addSet', item: pick(STOCK_STAGES) },
      { kind: 'renameSet', set: setId, id: text },
      { kind: 'useSet', scene, set: pick(show.sets).id },
      { kind: 'putCharacter', was: character.name, character: { ...character, name: text } },
      { kind: 'putCharacter', character: { name: text, colour: '#123456' } },
      { kind: 'mergeCharacters', from: character.name, into: pick(show.cast, b).name },
      {
        kind: 'putLine',
        scene,
        line: lineFromText(line.id, character.name, `${text} [sits] and\n${text}`),
      },
      { kind: 'putLine', scene, line: lineFromText(newLine, undefined, text), after: line.id },
      { kind: 'removeLine', scene, line: line.id },
      { kind: 'renameScene', scene, title: text },
      {
        kind: 'splitScene',
        scene,
        line: line.id,
        opening: [{ ...move, kind: 'place', source: 'planner' }],
      },
      { kind: 'joinScenes', scene },
      { kind: 'removeScene', scene },
      { kind: 'moveScene', scene, to: 0 },
      { kind: 'renumberCues' },
      { kind: 'addScene', scene, title: text },
    ]
    return pick(edits.filter(Boolean), which)
  })
