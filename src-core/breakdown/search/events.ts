import type { Reading } from '../grammar/statement'
import { OFF, SEATED, STANDING, type Way } from './chain'
import type { Claim, Story } from './search'
import type { ReadScene } from './steps'

/** One thing that one person does in the story that was found. */
export interface StoryEvent {
  who: string
  reading: Reading
  step: number
  line: number
  word: number
  /** Their state before it and after. */
  from: number
  to: number
  /** None where nothing is written, and the story only needs it. */
  claim?: Claim
  /** How much dearer the story would be without its change of state. */
  margin: number
}

export interface Telling {
  /** The state of each who is discovered. */
  opening: Map<string, number>
  events: StoryEvent[]
  paths: Map<string, Way[]>
}

const unwritten = (from: number, to: number): Reading => ({
  act: from === OFF ? 'enter' : to === OFF ? 'exit' : to === SEATED ? 'sit' : 'rise',
  sign: 'unwritten',
})

/** Nobody comes on only to go off, goes only to come back or sits only to rise, with no word said between. */
function withoutFalseStarts(
  events: StoryEvent[],
  opening: Telling['opening'],
  lines: ReadScene['lines'],
): StoryEvent[] {
  const firstSpeech = lines.findIndex(({ line }) => line.kind === 'speech')
  const needless = new Set<StoryEvent>()
  for (const [who, own] of Map.groupBy(events, ({ who }) => who))
    own.forEach((event, at) => {
      const [{ claim, from, to, line }, then] = [event, own[at + 1]]
      if (claim) return
      if (to === SEATED && then?.line === line && then.to === STANDING && !then.word)
        needless.add(event)
      if (from !== OFF && to !== OFF) return
      const before = own[at - 1]
      // They were only seen in the doorway, and come in later.
      const wasGlimpsed =
        to === OFF &&
        before?.from === OFF &&
        before.line === line - 1 &&
        !lines[line - 1]!.speakers.includes(who) &&
        !!then &&
        then.line <= line + 1
      // They only made to go, or were not among the several who went.
      const hasLingered =
        from === OFF &&
        before?.to === OFF &&
        !!before.claim &&
        (before.claim.members.length > 2
          ? before.line >= line - 2
          : before.line >= line - 1 && !/\bex(it|eunt)\b/i.test(before.claim.words.slice(0, 20)))
      if (wasGlimpsed || hasLingered) needless.add(before).add(event)
      else if (to === OFF && line <= firstSpeech && opening.delete(who))
        for (const each of own.slice(0, at + 1)) needless.add(each)
      else if (
        then?.line === line &&
        then.to === from &&
        lines[line]!.line.kind === 'direction' &&
        !then.reading.prop
      )
        needless.add(event).add(then)
    })
  return events.filter((event) => !needless.has(event))
}

/** A path as it is with only some of its events, so that the two tell one story. */
function pathBy(events: StoryEvent[], opening: number, path: Way[]): Way[] {
  const changes = new Map(
    events.flatMap(({ step, from, to }) => (from === to ? [] : [[step, to] as const])),
  )
  let state = opening
  return path.map((way, step) => ({
    ...way,
    from: state,
    to: (state = changes.get(step) ?? state),
  }))
}

export function tellingOf({ steps, lines }: ReadScene, { claims, chains }: Story): Telling {
  const paths = new Map([...chains].map(([who, chain]) => [who, chain.path()]))
  const opening = new Map(
    [...paths].flatMap(([who, [way]]) => (way?.to ? [[who, way.to] as const] : [])),
  )
  const events: StoryEvent[] = []
  steps.forEach(({ kind, line }, step) => {
    const claim = claims[step]
    if (step === 0 || kind === 'speech') return
    for (const who of claim?.members.map((member) => member.who) ?? paths.keys()) {
      const { from, to, reading: index } = paths.get(who)![step]!
      const reading =
        index === undefined
          ? undefined
          : claim!.members.find((member) => member.who === who)!.readings[index]
      if (!reading && from === to) continue
      const margin = from === to ? Infinity : chains.get(who)!.margin(step + 1, [from])
      const event = { who, step, line, word: claim?.word ?? 0, from, to, margin }
      const comesToAct = reading && from === OFF && to !== OFF && reading.act !== 'enter'
      if (!reading || comesToAct)
        events.push({ ...event, to: comesToAct ? STANDING : to, reading: unwritten(from, to) })
      if (reading) events.push({ ...event, from: comesToAct ? STANDING : from, reading, claim })
    }
  })
  const kept = withoutFalseStarts(events, opening, lines)
  for (const [who, path] of paths) {
    const [own, all] = [kept, events].map((some) => some.filter((event) => event.who === who))
    if (own!.length < all!.length) paths.set(who, pathBy(own!, opening.get(who) ?? OFF, path))
  }
  return { opening, events: kept, paths }
}
