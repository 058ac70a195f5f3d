import { clausesOf, factsAt, knowledgeOf, reasoning } from '../../knowledge/knowledge'
import { compound, type Value } from '../../logic/cells'
import { Solver } from '../../logic/solver'
import { claimOf, isStructure, type Term } from '../../logic/term'
import { groundOf } from '../../route/ground'
import { Traffic } from '../../route/traffic'
import type { Staging } from '../../show/show'
import { Program } from '../cml/program'
import { STAGE } from '../stage-library'
import type { Common, Viewpoint } from '../viewpoint'
import { Repertoire } from './repertoire'
import { BUSINESS } from './senses'

const MOST_KEPT = 50
const compiled = new Map<string, Repertoire<Viewpoint>>()

/** A sketch plan or some business, compiled. `behaviour` is the show's own CML, which it may import as `show`. */
export function repertoireFor(text: string, behaviour: string): Repertoire<Viewpoint> {
  const key = JSON.stringify([text, behaviour])
  const libraries = { stage: STAGE, business: BUSINESS, show: { text: behaviour } }
  if (compiled.size > MOST_KEPT) compiled.clear()
  if (!compiled.has(key))
    compiled.set(key, new Repertoire(new Program(text, 'the plan', libraries)))
  return compiled.get(key)!
}

export const programFor = (text: string, behaviour: string) =>
  repertoireFor(text, behaviour).program

const valueOf = (term: Term): Value =>
  typeof term === 'number'
    ? term
    : isStructure(term)
      ? compound(term.name, ...term.args.map(valueOf))
      : compound('anything')

/** As things stand at one line. */
export function commonKnowledge(
  { set, cast, seed, scene, number, knowledge }: Staging,
  index: number,
  traffic?: Pick<Traffic, 'ground'>,
): Common {
  const lineIds = scene.lines.map(({ id }) => id)
  const known = knowledgeOf(knowledge)
  const solver = new Solver(
    clausesOf(known, factsAt(known, { scene: { number, id: scene.id }, line: index + 1, lineIds })),
  )
  const facts = new Map<string, [Value, Value][]>()
  return {
    lineIds,
    seed,
    // Everyone knows where the scenery has gone.
    get ground() {
      return traffic?.ground ?? groundOf(set)
    },
    cast: new Map(cast.map((character) => [character.name.toLowerCase(), character])),
    factsOf(attribute) {
      if (!facts.has(attribute)) {
        const answers = reasoning(() =>
          solver.answer(claimOf({ variable: 'subject' }, attribute, { variable: 'value' })),
        )
        facts.set(
          attribute,
          answers.map(({ claim }) => claim.args.map(valueOf) as [Value, Value]),
        )
      }
      return facts.get(attribute)!
    },
  }
}
