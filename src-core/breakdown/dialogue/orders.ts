import { readDirection } from '../grammar/direction'
import type { Names } from '../grammar/names'
import { isPlaced } from '../grammar/path'
import type { Reading } from '../grammar/statement'
import { termsOf } from '../grammar/terms'
import { AS_ORDERS, COAXING, GIVEAWAYS, INTENDS, OBEYABLE, OFFERS, ORDERS } from '../words/sayings'

/** Something that a sentence of dialogue asks for, or shows to be so. */
export interface Order {
  /** The speaker, or whoever is spoken to. */
  doer: 'me' | 'you'
  reading: Reading
  /** Whether it is so as the words are said, and needs nobody's consent. */
  isShown?: boolean
  /** Whom the sentence names as its hearer. */
  to?: string
  word: number
  words: string
}

/** A longer sentence is seldom meant plainly. */
const LONGEST = 70

/** "Give me the key" can be obeyed, and "give me time" cannot. */
function isPlain({ act, prop, to, whom }: Reading): boolean {
  if (!OBEYABLE.test(act) || (prop && prop.type !== 'prop' && prop.type !== 'it')) return false
  if (act === 'give') return !!whom
  return act !== 'cross' || (!!to && isPlaced(to) && to.thing?.type !== 'other')
}

export function ordersIn(
  sentence: string,
  names: Names,
): Pick<Order, 'doer' | 'reading' | 'isShown'>[] {
  const lower = sentence.trim().toLowerCase().replace(/^\W+/, '')
  const read = (text: string) =>
    readDirection(text, names, 'order')
      .statements.filter(({ who }) => who.refs[0]!.pronoun === 'unsaid')
      .map(({ readings }) => readings[0]!)
  for (const [pattern, doer, direction] of GIVEAWAYS) {
    const found = pattern.exec(lower)
    const [reading] = found
      ? read(direction.replace(/\$(\d)/g, (_, group: string) => found[Number(group)]!))
      : []
    if (
      reading &&
      reading.sign !== 'gesture' &&
      reading.to?.thing?.type !== 'other' &&
      (!direction.includes('the $') || (reading.to?.thing ?? reading.prop))
    )
      return [{ doer, isShown: true, reading: { ...reading, sign: 'shown' } }]
  }
  if (lower.length > LONGEST) return []
  const intended = INTENDS.exec(lower)?.[1]
  if (intended)
    return read(intended)
      .filter(isPlain)
      .map((reading) => ({ doer: 'me', reading }))
  if (OFFERS.test(lower)) {
    const prop = termsOf(lower, names, 'order').find(({ thing }) => thing)?.thing
    const isHanded =
      prop?.type === 'it' || (prop?.type === 'prop' && /\btake\b|\byour\b/.test(lower))
    return isHanded
      ? [{ doer: 'me', reading: { act: 'give', sign: 'plain', prop, whom: { pronoun: 'you' } } }]
      : []
  }
  const said = lower.replace(COAXING, '')
  const order = AS_ORDERS.reduce((text, [pattern, plain]) => text.replace(pattern, plain), said)
  if (order === said && !ORDERS.test(order)) return []
  return read(order.replace(/\bgive me (your|thy) hand/, 'take my hand'))
    .filter(isPlain)
    .map((reading) => ({ doer: 'you', reading }))
}
