import { actionOf, enters, isTraffic } from '../actions/catalogue'
import { chorusesOf, groupCalled } from '../show/group'
import type { Staging } from '../show/show'
import type { Breakdown } from './drama/interpretation'
import type { Intent } from './story/intent'
import { KINDS_OF_PEOPLE } from './words/people'

/** What a body of people can do as one: nothing that is done to one person or thing. */
function sharedIn(intent: Intent): Intent | undefined {
  const { word, step, gait, direction, doorBy, isWhereabouts, aim } = intent
  const common = { who: intent.who, word, step, gait, direction, doorBy, isWhereabouts, aim }
  if (isTraffic(intent)) return { ...common, kind: enters(intent) ? 'enter' : 'exit' }
  const { roles } = actionOf(intent)
  const isSingly = intent.prop ?? intent.piece ?? intent.meets ?? intent.beside ?? roles?.whom
  return isSingly ? undefined : { ...common, kind: intent.kind }
}

/** Whoever of a chorus has nothing of their own in the scene comes, moves and goes with its part. */
export function withChoruses(read: Breakdown, staging: Staging): Breakdown {
  const choruses = chorusesOf(staging)
  if (choruses.length === 0) return read
  const own = [...read.opening, ...read.glosses.flatMap(({ intents }) => intents)]
  const isTaken = new Set([
    ...own.map(({ who }) => who),
    ...read.glosses.flatMap(({ onstage }) => onstage),
  ])
  const followers = new Map<string, string[]>()
  for (const { part, others } of choruses.filter(({ part }) => isTaken.has(part))) {
    followers.set(
      part,
      others.filter((who) => !isTaken.has(who)),
    )
    for (const who of others) isTaken.add(who)
  }
  const withTheirs = (names: string[]) =>
    names.flatMap((who) => [who, ...(followers.get(who) ?? [])])
  const shared = (intents: Intent[]) =>
    intents.flatMap((intent) => {
      const common = sharedIn(intent)
      const others = (common && followers.get(intent.who)) ?? []
      return [intent, ...others.map((who) => ({ ...common!, who }))]
    })
  return {
    ...read,
    opening: shared(read.opening),
    glosses: read.glosses.map((gloss) => ({
      ...gloss,
      intents: shared(gloss.intents),
      onstage: withTheirs(gloss.onstage),
    })),
  }
}

/** The script's own groups, such as CHORUS or THE GUESTS, that are still played by one figure. */
export const partsOfSeveral = (company: Pick<Staging, 'cast' | 'groups'>): string[] =>
  company.cast
    .map(({ name }) => name)
    .filter((name) => {
      const head = name.toLowerCase().split(' of ')[0]!.split(' ').at(-1)!
      return KINDS_OF_PEOPLE.get(head)?.isPlural && !groupCalled(company, name)
    })
