import { wordSet } from '../text/lexicon'
import { type Paragraph, textOf } from '../text/manuscript'

/** What the columns of a script are headed. Those of the second kind say who plays a part. */
const HEADS = wordSet(`
  who part character name role speaker line lines dialogue text speech words says action actions
  direction directions cue no #`)
const PLAYERS = wordSet('actor child pupil student performer player reader')

const wordOf = (cell: Paragraph) => textOf(cell).trim().toLowerCase().replace(/[.:]$/, '')

/** Whether each name in one column always has the same short words beside it in another. */
function goesWith(names: Paragraph[], others: Paragraph[]): boolean {
  const nameIn = new Map(names.map((name) => [name.cell![1], wordOf(name)]))
  const pairs = others.map((other) => `${nameIn.get(other.cell![1])}|${wordOf(other)}`)
  const kinds = new Set(pairs).size
  return (
    others.length >= 0.7 * names.length &&
    kinds < 0.6 * pairs.length &&
    kinds <= new Set(nameIn.values()).size &&
    others.every((other) => /^[\p{L} .'’-]{1,30}$/u.test(wordOf(other)))
  )
}

/** The cells that are no part of the play: a table's row of heads, and its column of who plays each part. */
export function spareCells(paragraphs: Paragraph[]): Set<Paragraph> {
  const cells = paragraphs.filter(({ cell, role }) => cell && !role)
  const tables = [...Map.groupBy(cells, ({ cell }) => cell![0]).values()]
  return new Set(
    tables.flatMap((table) => {
      const top = table.filter(({ cell }) => cell![1] === table[0]!.cell![1])
      const isHeaded =
        top.length > 1 && top.every((cell) => HEADS.has(wordOf(cell)) || PLAYERS.has(wordOf(cell)))
      const body = isHeaded ? table.slice(top.length) : table
      const columns = Map.groupBy(body, ({ cell }) => cell![2])
      const headed = isHeaded ? top.find((cell) => PLAYERS.has(wordOf(cell))) : undefined
      const hasPlayers =
        columns.size > 2 && (!!headed || goesWith(columns.get(0) ?? [], columns.get(1) ?? []))
      const players = hasPlayers ? columns.get(headed?.cell![2] ?? 1) : undefined
      const wide = new Set(columns.get(Math.max(...columns.keys()))?.map(({ cell }) => cell![1]))
      return [...(isHeaded ? top : []), ...(players ?? []).filter(({ cell }) => wide.has(cell![1]))]
    }),
  )
}
