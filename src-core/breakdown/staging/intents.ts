// Turns the story's events into intents on one set.
import { ACTIONS } from '../../actions/catalogue'
import { OFF } from '../search/chain'
import type { StoryEvent } from '../search/events'
import type { Gloss } from '../story/intent'
import { business, perform, shiftFurniture, stealth, telephone, withProp } from './doing'
import { be, cross, pass, rise, sit } from './going'
import { lackIn } from './lacks'
import { Stager } from './stager'

/** Lines within which a direction tells what an order asked for, so that the order need not. */
const ANSWERED = 2

/** What is whispered to someone, or said aside to them, is said at their side. */
function drawNearToWhisper({
  line,
  speakers: [who],
  addressee,
  aside,
  whispered,
  low,
  onstage,
  intents,
}: Gloss) {
  const isFree =
    who &&
    onstage.includes(who) &&
    !low.includes(who) &&
    intents.every((intent) => intent.who !== who || intent.word > 0)
  if (
    line.kind !== 'speech' ||
    !(aside || whispered) ||
    !addressee ||
    !isFree ||
    !onstage.includes(addressee)
  )
    return
  const direction = line.directions[0]!.text
  if (/\bto\b/i.test(direction))
    intents.unshift({
      who,
      kind: 'cross',
      word: 0,
      step: 0,
      aim: { person: addressee },
      direction,
      words: direction,
      isWhereabouts: true,
    })
}

function stage(stager: Stager) {
  const { reading, claim, who, to } = stager.event
  const { act } = reading
  if (act === 'enter' || act === 'exit') return pass(stager, act)
  if (to === OFF || act === 'nothing' || act === 'heard' || reading.sign === 'caused') return
  if (act === 'be' || act === 'stand') return be(stager)
  if (act === 'hide' || act === 'seek' || act === 'notice' || act === 'overhear')
    return stealth(stager, act)
  if (act === 'sit' || act === 'rise' || act === 'cross' || act === 'business')
    return { sit, rise, cross, business }[act](stager)
  if (act === 'shift') return shiftFurniture(stager)
  if (act === 'meet')
    return stager.walk(stager.aim(), {
      meets: claim?.members.find((member) => member.who !== who)?.who,
    })
  if (act !== 'use' && !ACTIONS[act].roles?.prop) return perform(stager, act)
  withProp(stager)
}

function isAnswered(events: StoryEvent[], index: number): boolean {
  const { who, line, claim, from, to } = events[index]!
  return (
    !!claim &&
    from === to &&
    events
      .slice(Math.max(0, index - 3), index + 8)
      .some(
        (other) =>
          other.claim?.direction &&
          other.line >= line &&
          other.line <= line + ANSWERED &&
          !/^(gesture|complies)$/.test(other.reading.sign) &&
          (other.who === who || !!other.reading.prop),
      )
  )
}

/** Gives the stager's beats their intents. */
export function stageEvents(stager: Stager, events: StoryEvent[]) {
  events.forEach((event, index) => {
    stager.event = event
    if (!event.claim?.direction && isAnswered(events, index)) return
    const isAtTelephone = event.reading.to?.thing?.noun === 'telephone'
    if (!isAtTelephone && /^(cross|exit)$/.test(event.reading.act)) stager.hands.hangUp(event.who)
    const [thing, { who, word, line }] = [lackIn(event, stager.floor.set), event]
    if (thing) stager.glosses[line]!.lacks.push({ who, word, thing })
    stage(stager)
    if (isAtTelephone) telephone(stager)
  })
  for (const gloss of stager.glosses) drawNearToWhisper(gloss)
}
