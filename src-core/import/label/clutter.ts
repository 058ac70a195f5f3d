import type { Row } from './rows'

const TIME = String.raw`[[(]?\d{1,2}:\d\d(?::\d\d)?(?:[.,]\d+)?[\])]?`
/** A transcript's times, and pictures that stand for the speakers. */
const LEADS = [
  new RegExp(String.raw`^${TIME}\s(?:- )?`),
  /^\p{Emoji_Presentation}[\p{Extended_Pictographic}\p{Emoji_Modifier}\ufe0f\u200d]*\s?(?=\S)/u,
]
const TAIL = new RegExp(String.raw`(?<=^[^\d?!]{1,40}\d?)\s${TIME}$`)

function keep(row: Row, from: number, to?: number) {
  ;[row.text, row.faces] = [row.text.slice(from, to), row.faces.slice(from, to)]
}

/** Radio scripts number every speech. Such numbers count up, as those of "1. Clown" do not. */
function dropNumbering(rows: Row[]) {
  const numbered = rows.flatMap((row) => {
    const match = /^(\d{1,4})[.):]?\s(?=\p{L}.*[:\t.])/u.exec(row.text)
    return match ? { row, number: Number(match[1]), length: match[0].length } : []
  })
  const rising = numbered.filter(({ number }, at) => number === (numbered[at - 1]?.number ?? 0) + 1)
  const openers = rows.filter(({ opens }) => opens).length
  if (rising.length > Math.max(3, 0.75 * numbered.length, 0.4 * openers))
    for (const { row, length } of numbered) keep(row, length)
}

function dropStamps(rows: Row[]) {
  const likely = rows.filter(({ text }) => /\d:\d|^[^ -\u2100]/.test(text))
  if (likely.length < 3) return
  for (const pattern of [...LEADS, TAIL]) {
    const stamped = likely.filter(({ text }) => pattern.test(text.slice(0, 80)))
    if (stamped.length < Math.max(3, rows.length / 5)) continue
    for (const row of stamped) {
      const { 0: stamp, index } = pattern.exec(row.text.slice(0, 80))!
      if (index > 0) keep(row, 0, index)
      else keep(row, stamp.length)
    }
  }
}

/** Text that was copied from pages has their heads in it: the play's name with a rising number, and its notice of copyright. */
function runningHeads(rows: Row[]): Row[] {
  const name = rows[0]?.text ?? ''
  const pageOf = ({ text }: Row) =>
    text.startsWith(name) && text.length < name.length + 50
      ? Number(/\s(\d{1,3})\.?$/.exec(text.slice(name.length))?.[1])
      : NaN
  const heads = name.length > 3 ? rows.filter((row) => pageOf(row) > 1) : []
  const isRising = heads.every((row, at) => at === 0 || pageOf(row) > pageOf(heads[at - 1]!))
  const notices = Map.groupBy(
    rows.filter(({ text }) => /^(?:©|Copyright\b)/.test(text)),
    ({ text }) => text,
  )
  return [...(isRising ? heads : []), ...[...notices.values()].filter((own) => own[1]).flat()]
}

/** Takes off the rows what a program or a printer has put on them. */
export function clearClutter(all: Row[]) {
  const rows = all.filter(({ paragraph }) => !paragraph.role)
  dropStamps(rows)
  dropNumbering(rows)
  const heads = new Set(runningHeads(rows))
  rows.forEach((row, at) => {
    if (heads.has(row)) row.paragraph = { ...row.paragraph, role: 'matter' }
    // A sentence in angle brackets is a direction, though a word in them may be a name.
    if (/^<[^<>]+[.!?]>$/.test(row.text)) row.text = `[${row.text.slice(1, -1)}]`
    row.opens ||= heads.has(row) || heads.has(rows[at - 1]!)
  })
}
