// Where the best story and the next are close, as questions for the director.
import { inProse } from '../../show/character'
import { cueInWords } from '../../show/line'
import { matterOf, type Ruling } from '../../show/ruling'
import { chanceOfError, OFF, ON } from '../search/chain'
import type { Telling } from '../search/events'
import type { Story } from '../search/search'
import type { ReadScene } from '../search/steps'
import type { Doubt } from '../story/intent'
import type { Passage } from './passages'

const MOST_DOUBTS = 12
/** Margins of cost below which a choice is in doubt. */
const [PRESENCE, DOER] = [9, 1.2]

function aboutPresence({ lines }: ReadScene, { chains }: Story, { paths }: Telling): Doubt[] {
  const doubts: Doubt[] = []
  for (const [who, chain] of chains) {
    let run: { index: number; margin: number; isOn: boolean }[] = []
    const close = () => {
      const { isOn } = run[0] ?? {}
      const least = Math.min(...run.map(({ margin }) => margin))
      const closest = run.filter(({ margin }) => margin < least + 1.5)
      const asked = closest[Math.floor(closest.length / 2)]
      if (asked) {
        const { line } = lines[asked.index]!
        const at = { kind: 'state' as const, who, line: line.id, word: 0 }
        doubts.push({
          question: `Is ${inProse(who)} on stage ${cueInWords(line, 0).replace(/^on/, 'for')}?`,
          ...{ line: line.id, word: 0, lines: [run[0]!.index, run.at(-1)!.index] },
          weight: run.reduce((sum, { margin }) => sum + chanceOfError(margin), 0),
          answers: [
            { label: 'On stage', ruling: { ...at, state: 'on' as const }, isTaken: isOn },
            { label: 'Off', ruling: { ...at, state: 'off' as const }, isTaken: !isOn },
          ],
        })
      }
      run = []
    }
    lines.forEach(({ line, step }, index) => {
      if (line.kind !== 'speech') return
      const isOn = paths.get(who)![step]!.to !== OFF
      const margin = chain.margin(step + 1, isOn ? [OFF] : ON)
      if (margin >= PRESENCE || (run[0] && run[0].isOn !== isOn)) close()
      if (margin < PRESENCE) run.push({ index, margin, isOn })
    })
    close()
  }
  return doubts
}

function aboutDoers({ lines }: ReadScene, { events }: Telling): Doubt[] {
  return events.flatMap(({ who, claim, line, word, from, to }, index): Doubt[] => {
    const rival = claim?.members.find((member) => member.who === who)?.rival
    if (!rival || rival.margin > DOER || from === to) return []
    const at = { kind: 'doer' as const, line: lines[line]!.line.id, word, instead: who }
    const until =
      events
        .slice(index + 1)
        .find((each) => each.who === who && each.line > line && each.from !== each.to)?.line ??
      lines.length - 1
    return [
      {
        question: `Who is meant in “${claim.words.slice(0, 70)}${claim.words.length > 70 ? '…' : ''}”?`,
        ...{ line: at.line, word, lines: [line, until] },
        weight:
          (until - line + 1) *
          chanceOfError(3 * rival.margin) *
          (from === OFF || to === OFF ? 1 : 0.4),
        answers: [who, rival.who].map((name) => ({
          label: inProse(name),
          ruling: { ...at, who: name },
          isTaken: name === who,
        })),
      },
    ]
  })
}

function aboutDoors({ lines }: ReadScene, passages: Passage[]): Doubt[] {
  const asked = new Set<Passage>()
  return passages.flatMap((passage): Doubt[] => {
    const { event, allowed, door, by } = passage
    if (by !== 'a guess' || allowed.length < 2 || asked.has(passage)) return []
    const { who, line, word, reading } = event
    const party = passages.filter((other) => other.event.line === line && other.door === door)
    const next = passages.find((other) => other.event.who === who && other.event.line > line)
    for (const other of [...party, ...(next && reading.act === 'exit' ? [next] : [])])
      asked.add(other)
    const at = { kind: 'door' as const, who, line: lines[line]!.line.id, word }
    const until = Math.min(next?.event.line ?? Infinity, line + 12, lines.length - 1)
    return [
      {
        question: `Which way does ${inProse(who)} ${reading.act === 'exit' ? 'leave' : 'come in'} ${cueInWords(lines[line]!.line, word)}?`,
        ...{ line: at.line, word, lines: [line, until] },
        weight: party.length * (next && reading.act === 'exit' ? 2 : 1),
        answers: [door!, ...allowed.filter((each) => each !== door)]
          .slice(0, 3)
          .map(({ name }) => ({
            label: name,
            ruling: { ...at, door: name },
            isTaken: name === door!.name,
          })),
      },
    ]
  })
}

/** The most consequential first. */
export function doubtsIn(
  scene: ReadScene,
  story: Story,
  telling: Telling,
  passages: Passage[],
  rulings: Ruling[],
): Doubt[] {
  const settled = new Set(rulings.map(matterOf))
  return [
    ...aboutPresence(scene, story, telling),
    ...aboutDoers(scene, telling),
    ...aboutDoors(scene, passages),
  ]
    .filter(({ answers, weight }) => weight >= 0.5 && !settled.has(matterOf(answers[0]!.ruling)))
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MOST_DOUBTS)
}
