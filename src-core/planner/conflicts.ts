// Rules that ask opposite things of one person.
import type { Interpretation } from '../breakdown/drama/interpretation'
import type { Want } from '../knowledge/advice'
import { inProse } from '../show/character'
import type { Staging } from '../show/show'
import type { Note, SceneTake } from '../take/take'
import { Situation } from './composition/situation'

/** A lighter rule is only a leaning. */
const LEAST_WEIGHT = 3
const OPPOSITES = ['standing furniture', 'the_edge the_stage']

function isAgainst(one: Want, other: Want): boolean {
  const isSameTarget = one.target?.toLowerCase() === other.target?.toLowerCase()
  if (one.name === 'area' && other.name === 'area') return !isSameTarget && one.rule < other.rule
  if (one.name === 'nearness' && other.name === 'distance')
    return isSameTarget && (one.options.within ?? 1.2) < (other.options.beyond ?? 3)
  return OPPOSITES.includes(`${one.name} ${other.name}`)
}

/** Only a show's own facts and rules can set two against each other before anyone wants anything. */
export function conflictsIn(
  { lines }: SceneTake,
  staging: Staging,
  { glosses }: Interpretation,
): Note[] {
  if (staging.knowledge.trim() === '') return []
  const situation = new Situation(staging, glosses)
  const spoken = new Map(lines.map((line) => [line.id, line]))
  const notes = new Map<string, Note>()
  glosses.forEach(({ line, onstage, speakers }, index) => {
    const { start, end } = spoken.get(line.id) ?? {}
    if (start === undefined) return
    for (const who of onstage.length > 12
      ? speakers.filter((each) => onstage.includes(each))
      : onstage) {
      const state = speakers.includes(who) ? 'speaking' : 'listening'
      const wants = situation
        .advise(who, index, onstage, [[who, 'is', state]])
        .seeks.filter(({ weight }) => weight >= LEAST_WEIGHT)
      for (const one of wants)
        for (const other of wants.filter((each) => isAgainst(one, each))) {
          const text = `“${one.rule}” and “${other.rule}” ask opposite things of ${inProse(who)}. Reweight one, or switch it off.`
          if (!notes.has(text)) notes.set(text, { kind: 'conflict', who, start, end: end!, text })
        }
    }
  })
  return [...notes.values()]
}
