import { tryEnsembles } from '../../ensemble/run'
import { type Advice, adviceFor, areaStrengths } from '../../knowledge/advice'
import {
  clausesOf,
  factsAt,
  type Knowledge,
  knowledgeOf,
  reasoning,
  relevantClauses,
} from '../../knowledge/knowledge'
import type { Clause } from '../../logic/clause'

import { Solver } from '../../logic/solver'
import { claimOf } from '../../logic/term'
import type { Gloss } from '../../breakdown/story/intent'
import { furnitureCalled } from '../../show/furniture'
import { wordsOf } from '../../show/words'
import type { Staging } from '../../show/show'

export type Fact = [subject: string, attribute: string, value: string | number]

/** A mood from a parenthetical lasts this many lines, unless another replaces it. */
const MOOD_LINES = 6

const stated = (origin: string) => (fact: Fact) => ({ claim: claimOf(...fact), weight: 1, origin })

const nameWords = (name: string) => name.toLowerCase().match(/\p{L}+/gu) ?? []

function setFacts({ set }: Staging): Fact[] {
  const pieces = set.pieces.flatMap(({ name, use, height }): Fact[] => [
    [name, 'is_a', 'piece'],
    [name, 'is', use],
    [name, 'has_height', height],
    ...[furnitureCalled(name)?.kind, nameWords(name).find((word) => word === 'hole')]
      .filter((kind) => kind !== undefined)
      .map((kind): Fact => [name, 'is_a', kind]),
  ])
  return [['house', 'is', set.audience], ...pieces]
}

const MOST_KEPT = 3000
let kept: { basis: string; advised: Map<string, Advice> } | undefined

/** Shifting a piece or a mark changes nothing that the rules know, so their advice outlasts most edits. */
function adviceKeptFor(basis: string): Map<string, Advice> {
  if (kept?.basis !== basis || kept.advised.size > MOST_KEPT) kept = { basis, advised: new Map() }
  return kept.advised
}

/** Tells the rules how things stand at a line of a scene, and takes their advice. */
export class Situation {
  readonly strengths: number[]
  readonly knowledge: Knowledge

  private readonly people = new Map<string, Clause[]>()
  private readonly told = new Map<string, Clause>()
  private readonly ranks = new Map<string, boolean>()
  private readonly setting: Clause[]
  private readonly words = new Map<string, number>()
  private readonly lineIds: string[]
  private readonly advised: Map<string, Advice>
  private latest: { index: number; clauses: Clause[]; key: string } | undefined

  constructor(
    private readonly staging: Staging,
    private readonly glosses: Gloss[],
  ) {
    this.knowledge = knowledgeOf(staging.knowledge)
    this.setting = setFacts(staging).map(stated('the set'))
    this.lineIds = glosses.map(({ line }) => line.id)
    for (const { speakers, line } of glosses)
      for (const who of speakers)
        this.words.set(who, (this.words.get(who) ?? 0) + wordsOf(line.text).length)
    this.advised = adviceKeptFor(
      JSON.stringify([staging.knowledge, setFacts(staging), [...this.words]]),
    )
    this.strengths = areaStrengths(this.solverAt(0, [], []))
  }

  /** `facts` are about `who`, and `onstage` includes them. */
  advise(who: string, index: number, onstage: string[], facts: Fact[]): Advice {
    const key = this.lineAt(index).key + JSON.stringify([who, onstage, facts])
    let advice = this.advised.get(key)
    if (!advice) {
      const clauses = relevantClauses(this.knowledge, this.factsAt(index, onstage, facts))
      this.advised.set(key, (advice = adviceFor(who, new Solver(clauses))))
    }
    return advice
  }

  /** Whether the rules give someone a rank, which is all that their being seated or standing matters for. */
  isHighRanking(who: string): boolean {
    if (!this.ranks.has(who))
      this.ranks.set(
        who,
        reasoning(() => this.solverAt(0, [who], []).answer(claimOf(who, 'is', 'high_ranking')))
          .length > 0,
      )
    return this.ranks.get(who)!
  }

  solverAt(index: number, onstage: string[], facts: Fact[]): Solver {
    return new Solver(clausesOf(this.knowledge, this.factsAt(index, onstage, facts)))
  }

  private factsAt(index: number, onstage: string[], facts: Fact[]): Clause[] {
    return [
      ...this.lineAt(index).clauses,
      ...onstage.flatMap((who) => this.factsOf(who)),
      ...facts.map((fact) => this.clauseOf(fact)),
    ]
  }

  /** What is so for everyone at a line. */
  private lineAt(index: number) {
    if (this.latest?.index !== index) {
      const [own, moods] = [this.showFacts(index), this.moodsAt(index)]
      const spans = this.knowledge.facts.flatMap(({ span, clause }) =>
        span ? +own.includes(clause) : [],
      )
      const clauses = [...own, ...this.setting, ...moods.map(stated('a direction'))]
      this.latest = { index, clauses, key: JSON.stringify([moods, spans]) }
    }
    return this.latest
  }

  private clauseOf(fact: Fact): Clause {
    const key = `${fact[0]}\n${fact[1]}\n${fact[2]}`
    if (!this.told.has(key)) this.told.set(key, stated('the scene')(fact))
    return this.told.get(key)!
  }

  private factsOf(who: string): Clause[] {
    if (!this.people.has(who)) {
      const total = this.words.values().reduce((sum, count) => sum + count, 0)
      const facts: Fact[] = [
        [who, 'is', 'onstage'],
        ...nameWords(who).map((word): Fact => [who, 'is_called', word]),
      ]
      if (total > 0) facts.push([who, 'has_share_of_lines', (this.words.get(who) ?? 0) / total])
      this.people.set(who, facts.map(stated('the scene')))
    }
    return this.people.get(who)!
  }

  private showFacts(index: number): Clause[] {
    const { number, scene } = this.staging
    const now = { scene: { number, id: scene.id }, line: index + 1, lineIds: this.lineIds }
    return factsAt(this.knowledge, now)
  }

  private moodsAt(index: number): Fact[] {
    const recent = this.glosses.slice(Math.max(0, index + 1 - MOOD_LINES), index + 1)
    const latest = new Map(recent.flatMap(({ moods }) => moods).map(({ who, mood }) => [who, mood]))
    return [...latest].map(([who, mood]) => [who, 'is', mood])
  }
}

/** What a line says of one person's part in it. */
export function partIn({ speakers, aside, addressee, moods }: Gloss, who: string): Fact[] {
  const speaks = speakers.includes(who)
  const states = [
    speakers.length > 0 && (speaks ? 'speaking' : 'listening'),
    speaks && aside && !addressee && 'aside',
    moods.some((each) => each.who === who) && 'changing_mood',
  ]
  return states.filter((state) => state !== false).map((state) => [who, 'is', state])
}

/** Fails, naming the rule, if the show's knowledge cannot be followed with the whole cast on stage. */
export function tryRules(staging: Staging) {
  tryEnsembles(staging)
  const situation = new Situation(staging, [])
  const names = staging.cast.slice(0, 12).map(({ name }) => name)
  for (const who of names)
    for (const state of ['speaking', 'listening', 'entering', 'leaving'])
      void { ...adviceFor(who, situation.solverAt(0, names, [[who, 'is', state]])) }
}
