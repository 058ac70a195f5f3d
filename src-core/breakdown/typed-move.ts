// A director's typed move, through the grammar of directions. It has no scene to lean on, so what is unclear is refused.
import { ACTIONS, type MoveKind } from '../actions/catalogue'
import { BadInput } from '../show/bad-input'
import { type Character, inProse } from '../show/character'
import type { Aim } from '../show/move'
import type { StageSet } from '../show/set'
import { readDirection } from './grammar/direction'
import { isVerbForm } from './grammar/frames'
import { Names } from './grammar/names'
import type { Where } from './grammar/path'
import { scrapsOf } from './grammar/scraps'
import type { Reading, Statement } from './grammar/statement'
import type { Ref, Thing } from './grammar/term'
import { portraitsOf } from './parts/portraits'
import { partsBeginning, SHORTHAND } from './shorthand'
import { doorsMeant, piecesMeant } from './staging/on-the-set'
import type { Intent } from './story/intent'
import { phraseOf } from './words/lists'
import { ARTICLES, isAdverb, JOINERS, MEASURES, PARTICLES, PREPOSITIONS } from './words/small-words'
import { NOT_THINGS, NOUNS } from './words/things'

const AREA = /^([ud]s?)?(rc|lc|r|l|c)$/i

const isEnglish = (word: string) =>
  [ARTICLES, JOINERS, MEASURES, PARTICLES, PREPOSITIONS, NOT_THINGS, NOUNS].some((words) =>
    words.has(word),
  ) ||
  isAdverb(word) ||
  isVerbForm(word) ||
  /^(left|right|cent(re|er)|him|her|his|it)$/.test(word)

/** Shorthand and clipped names spelt out. */
function inEnglish(typed: string, cast: Character[], names: Names): string {
  const scraps = scrapsOf(typed)
  let [spelt, end] = ['', 0]
  for (let at = 0; at < scraps.length; at++) {
    const { lower, text, from } = scraps[at]!
    const [, known] = names.personAt(scraps, at, true) ?? names.thingAt(scraps, at) ?? []
    if (known) at += known - 1
    const parts =
      known ||
      SHORTHAND.has(lower) ||
      AREA.test(text) ||
      (isEnglish(lower) && (at > 0 || lower !== 'a'))
        ? []
        : partsBeginning(text, cast)
    if (parts.length > 1)
      throw new BadInput(`“${text}” could be ${parts.map(({ name }) => name).join(' or ')}.`)
    const isFrom =
      lower === 'ent' &&
      !!scraps[at + 1] &&
      (!!names.thingAt(scraps, at + 1) || NOUNS.has(scraps[at + 1]!.lower))
    const word = isFrom
      ? 'enters from'
      : known
        ? undefined
        : (parts[0]?.name ??
          SHORTHAND.get(lower) ??
          (AREA.test(text) ? text.toUpperCase() : undefined))
    if (word === undefined) continue
    spelt += typed.slice(end, from) + word
    end = from + text.length
  }
  return (spelt + typed.slice(end))
    .replace(/\bat at\b/, 'at')
    .replace(/\bwith hands( with)?\b/, 'with')
    .replace(/\bshakes hands with (.+['’]s hand)/i, 'shakes $1')
    .replace(/\bto (to|away|above|below|behind|from|her back|his back)\b/g, '$1')
}

class TypedReader {
  private latest: Thing | undefined

  constructor(
    private readonly typed: string,
    private readonly set: StageSet,
    private readonly fallback?: string,
  ) {}

  private one(ref: Ref | undefined): string | undefined {
    if (ref?.names && ref.names.length > 1 && !ref.isPlural)
      throw new BadInput(`That could be ${ref.names.join(' or ')}.`)
    return ref?.names?.[0]
  }

  private movers({ who, apartFrom }: Statement): string[] {
    const named = who.refs.flatMap((ref) =>
      ref.isPlural ? (ref.names ?? []) : (this.one(ref) ?? []),
    )
    if (named.length > 0) return named
    if (apartFrom) throw new BadInput('Say whom that is done to, by name.')
    if (!this.fallback) throw new BadInput('Say who moves: start with a name, or pick a figure.')
    return [this.fallback]
  }

  private meant(thing: Thing | undefined): Thing | undefined {
    return thing?.type === 'it' ? this.latest : (this.latest = thing ?? this.latest) && thing
  }

  /** Where the words fit several doors or pieces, the planner takes the one that suits. */
  private aimOf(where: Where | undefined, who: string): Aim {
    const thing = this.meant(where?.thing)
    const person = this.one(where?.person)
    const aim: Aim = {
      area: (where?.area ?? thing?.area)?.name || undefined,
      mark: where?.mark,
      side: where?.side,
      person: person === who ? undefined : person,
    }
    if (!thing) return aim
    const isDoor = thing.type === 'door' || thing.type === 'place'
    const fitting = isDoor
      ? doorsMeant({ thing, area: where!.area }, this.set)
      : piecesMeant(thing, this.set)
    const name =
      fitting.length === 1 ? fitting[0]!.name : thing.type === 'other' ? undefined : thing.noun
    return { ...aim, [isDoor ? 'door' : 'piece']: name }
  }

  private propOf({ prop, act }: Reading): string | undefined {
    const thing = this.meant(prop)
    if (!thing) return undefined
    const { props } = this.set
    const named =
      props.find(({ name }) => name === thing.name || phraseOf(name) === thing.noun) ??
      props.find(({ name }) => phraseOf(name).split(' ').includes(thing.noun))
    if (named || ACTIONS[act as MoveKind].roles?.prop === 'optional') return named?.name
    const only = props.length > 0 ? `, only: ${props.map(({ name }) => name).join(', ')}` : ''
    throw new BadInput(`This set has no such hand prop${only}. Add one from the Set tab.`)
  }

  intentsOf(statement: Statement, all: Statement[]): Intent[] {
    const { readings, step, gait, leader, isTaken, isFollowing } = statement
    const reading = readings[0]!.act === 'heard' ? (readings[1] ?? readings[0]!) : readings[0]!
    const { act, sign } = reading
    const kind =
      act === 'meet' || (act === 'stand' && reading.to && Object.values(reading.to).some(Boolean))
        ? 'cross'
        : act === 'stand'
          ? 'rise'
          : (act as MoveKind)
    if (!Object.hasOwn(ACTIONS, kind) || sign === 'caused') return []
    const movers = this.movers(statement)
    const { roles, effects } = ACTIONS[kind]
    const named = this.one(reading.whom)
    const whom = named ?? (roles?.whom && movers[1])
    if (roles?.whom === 'needed' && (!whom || whom === movers[0]))
      throw new BadInput('Say whom that is done to, by name.')
    if (effects?.join?.posture && !all.some((each) => each.isTaken))
      throw new BadInput(`Say where ${inProse(whom!)} is taken: off, or to a place on this stage.`)
    const follows = leader && this.movers({ ...statement, who: leader, apartFrom: undefined })[0]
    const isTraffic = kind === 'enter' || kind === 'exit'
    const carried = isTraffic
      ? all.find(
          (each) =>
            each.who === statement.who && each.isOptional && each.readings[0]!.act === 'use',
        )?.readings[0]
      : undefined
    return (roles?.whom && (!named || effects?.join) ? movers.slice(0, 1) : movers).flatMap(
      (who) => {
        const common = {
          who,
          word: 0,
          step,
          gait,
          direction: this.typed.trim(),
          isFollowing,
          follows: isTaken || isTraffic ? follows : undefined,
        }
        if (reading.isClose) return { ...common, kind, aim: {}, beside: named ?? follows }
        const prop = this.propOf(carried ? { ...carried, act: 'bring' } : reading)
        const aim = roles?.whom
          ? { person: whom }
          : {
              ...this.aimOf(
                reading.way ?? reading.to ?? (kind === 'unstow' ? reading.from : undefined),
                who,
              ),
              away: reading.isAway || undefined,
            }
        const own: Intent = {
          ...common,
          kind: carried ? (kind === 'enter' ? 'bring' : 'remove') : kind,
          aim,
          prop,
          meets: act === 'meet' ? movers.find((other) => other !== who) : undefined,
        }
        return kind === 'enter' && reading.to
          ? [own, { ...common, kind: 'cross' as const, aim: this.aimOf(reading.to, who) }]
          : own
      },
    )
  }
}

/** What a director's typed move asks for. `fallback` moves if it names nobody. */
export function typedIntents(
  typed: string,
  cast: Character[],
  set: StageSet,
  fallback?: string,
): Intent[] {
  // A director's left and right are the actor's, whatever the author's were.
  const names = new Names(portraitsOf(cast, []), new Set(cast.map(({ name }) => name)), {
    ...set,
    sides: undefined,
  })
  const { statements, unread } = readDirection(inEnglish(typed, cast, names), names, 'typed')
  const reader = new TypedReader(typed, set, fallback)
  const intents = statements.flatMap((statement) => reader.intentsOf(statement, statements))
  const isAimless = ({ kind, aim, meets, beside }: Intent) =>
    kind === 'cross' && !meets && !beside && !Object.values(aim).some(Boolean)
  if (intents.length > 0 && unread.length === 0 && !intents.some(isAimless)) return intents
  const name = (fallback ?? cast[0]?.name ?? 'anna').toLowerCase()
  const lack = intents.some(isAimless)
    ? 'names no place or person on this stage'
    : 'is not a move that I know'
  throw new BadInput(`“${typed.trim()}” ${lack}. Try “${name} x dr” or “${name} sits on the sofa”.`)
}
