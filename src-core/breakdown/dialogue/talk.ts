// What a speech shows about who is there, and what it asks of them.
import { ABBREVIATIONS } from '../words/small-words'
import { ASKS_AFTER, HAILS, type Saying, SAYINGS } from '../words/sayings'
import type { Names } from '../grammar/names'
import { scrapsOf } from '../grammar/scraps'
import { type Order, ordersIn } from './orders'

export interface Talk {
  addressed: string[]
  spokenOf: string[]
  /** Those who are asked after, as if they were elsewhere. */
  sought: string[]
  /** A name by itself may be a call to someone who is off, or an announcement. */
  called: string[]
  sayings: Set<Saying>
  orders: Order[]
}

export const NO_TALK: Talk = {
  addressed: [],
  spokenOf: [],
  sought: [],
  called: [],
  sayings: new Set(),
  orders: [],
}

/** Letters of a speech that are read, from each end. Comings and goings are not in the middle of more. */
const ENDS = 3000
/** A calling is taken for a name only at the end: "I agree, Doctor." */
const HAILS_BY_OFFICE = /, $/
const SENTENCE = /[^.!?;]+[.!?;]*\W*?(?=\s|$)/g

function sentencesIn(text: string): { text: string; from: number }[] {
  const sentences: { text: string; from: number }[] = []
  let isOpen = false
  for (const { 0: found, index } of text.matchAll(SENTENCE)) {
    if (isOpen) sentences.at(-1)!.text += found
    else if (index < ENDS || index > text.length - ENDS)
      sentences.push({ text: found, from: index })
    isOpen =
      sentences.length > 0 &&
      ABBREVIATIONS.has(/(\w+)\.$/.exec(found.slice(-8))?.[1]!.toLowerCase() ?? '')
  }
  return sentences
}

export function talkOf(text: string, names: Names): Talk {
  const plain = text.replaceAll('’', "'").replaceAll('\n', ' ')
  const lower = (
    plain.length > 2 * ENDS ? plain.slice(0, ENDS) + plain.slice(-ENDS) : plain
  ).toLowerCase()
  const sayings = (Object.keys(SAYINGS) as Saying[]).filter((saying) => SAYINGS[saying].test(lower))
  const talk: Talk = {
    addressed: [],
    spokenOf: [],
    sought: [],
    called: [],
    sayings: new Set(sayings),
    orders: [],
  }
  for (const sentence of sentencesIn(plain)) {
    const scraps = names.mayBeIn(sentence.text) ? scrapsOf(sentence.text) : []
    let [bare, hailed] = [sentence.text, undefined as string | undefined]
    const isRollCall =
      scraps.every(({ isCapital, lower }) => isCapital || /^(and|\W)/.test(lower)) &&
      scraps.length > 0 &&
      !!names.personAt(scraps, 0)
    for (let at = 0; at < scraps.length; at++) {
      const [ref, length = 1] = (scraps[at]!.isCapital && names.personAt(scraps, at)) || []
      const [first, last] = [scraps[at]!, scraps[at + length - 1]!]
      at += length - 1
      if (
        ref?.names?.length !== 1 ||
        ref.isPlural ||
        (ref.words && !(HAILS_BY_OFFICE.test(sentence.text.slice(0, first.from)) && last.isDotted))
      )
        continue
      const who = ref.names[0]!
      const before = sentence.text.slice(Math.max(0, first.from - 20), first.from).toLowerCase()
      const isSetOff =
        !last.owns &&
        (last.isDotted || !/^\s*\p{L}/u.test(sentence.text.slice(last.to, last.to + 3)))
      if (isRollCall || scraps.length - length < 2) talk.called.push(who)
      else if (isSetOff && HAILS.test(before)) {
        talk.addressed.push((hailed = who))
        bare = bare.replace(sentence.text.slice(first.from, last.to), '')
      } else if (ASKS_AFTER.test(before) && !last.owns) talk.sought.push(who)
      else if (first !== scraps[0] || length > 1) talk.spokenOf.push(who)
    }
    const word = () => plain.slice(0, sentence.from).match(/\S+/g)?.length ?? 0
    talk.orders.push(
      ...ordersIn(bare, names).map((order) => ({
        ...order,
        to: hailed,
        word: word() + (order.isShown ? 0 : sentence.text.match(/\S+/g)!.length),
        words: sentence.text.trim(),
      })),
    )
  }
  return talk
}
