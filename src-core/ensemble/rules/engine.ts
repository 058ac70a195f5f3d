import type { Conclusion, TickRule } from '../../knowledge/parse-behaviour'
import { isStructure } from '../../logic/term'
import { BadInput } from '../../show/bad-input'
import { seedOf } from '../world/casting'
import { Individual, Proposal } from '../world/individual'
import type { Wayfinding } from '../world/wayfinding'
import { type Action, ACTIONS, ALIASES, worksFor } from './actions'
import { Matcher, Overrun, type Search } from './compile'
import { PREDICATES, type Senses, STATES } from './predicates'

/** The most that one tick allows: rounds of deriving, matches tried by one rule, and proposals for one individual. */
const MOST = { rounds: 50, steps: 3_000_000, proposals: 200 }

interface Compiled {
  rule: TickRule
  matcher: Matcher
  /** Each is absent where the rule has no such conclusion. */
  derive?: Search
  propose?: Search
  isStopped?: boolean
}

const actionOf = ({ attribute, mode }: Conclusion): Action | undefined =>
  mode
    ? undefined
    : Object.hasOwn(ACTIONS, attribute)
      ? (attribute as Action)
      : Object.hasOwn(ALIASES, attribute)
        ? ALIASES[attribute]
        : undefined

/** Chains the `each tick` rules forwards until no fact changes, and then gathers what they propose. */
export class Engine {
  private readonly rules: Compiled[]
  private readonly works: ReturnType<typeof worksFor>
  private changes = 0

  constructor(
    rules: TickRule[],
    private readonly senses: Senses,
    ways: Wayfinding,
  ) {
    this.works = worksFor(senses, ways)
    this.rules = rules.map((rule) => this.compiled(rule)).filter(({ rule }) => rule.weight > 0)
  }

  run() {
    for (const { matcher } of this.rules) matcher.steps = MOST.steps
    let restless: Compiled[] = []
    for (let round = 0; round < MOST.rounds; round++) {
      restless = this.rules.filter((each) => {
        const before = this.changes
        this.attempt(each, each.derive)
        return this.changes > before
      })
      if (restless.length === 0) break
    }
    for (const each of restless) this.stop(each, 'never settles')
    for (const each of this.rules) this.attempt(each, each.propose)
  }

  private attempt(compiled: Compiled, search: Search | undefined) {
    try {
      if (!compiled.isStopped) search?.()
    } catch (error) {
      if (!(error instanceof Overrun)) throw error
      this.stop(compiled, 'has too many matches to try')
    }
  }

  private stop(compiled: Compiled, fault: string) {
    const { name, origin } = compiled.rule
    compiled.isStopped = true
    this.senses.world.note(
      'runaway',
      name,
      () => `The rule “${name}” (${origin}) ${fault}, and was stopped.`,
    )
  }

  private compiled(rule: TickRule): Compiled {
    const refusal = (cause: string) =>
      new BadInput(`${rule.origin}: in the rule "${rule.name}", ${cause}`)
    const matcher = new Matcher(this.senses, seedOf(rule.name, 0), refusal)
    const { condition = { kind: 'and', parts: [] }, conclusions } = rule
    const [actions, facts] = [
      conclusions.filter(actionOf),
      conclusions.filter((each) => !actionOf(each)),
    ]
    const proposing = (bound: string[]) =>
      actions.map((each) => this.proposer(rule, each, matcher, bound, refusal))
    const derive = (bound: string[]): Search => {
      const [changes, proposals] = [
        facts.map((each) => this.deriver(each, matcher, bound, refusal)),
        proposing(bound),
      ]
      return () => {
        const before = this.changes
        for (const change of changes) change()
        // Its own change may undo its condition, so what it proposes cannot wait.
        if (this.changes > before) for (const propose of proposals) propose()
        return false
      }
    }
    const propose = (bound: string[]): Search => {
      const proposals = proposing(bound)
      return () => {
        for (const each of proposals) each()
        return false
      }
    }
    return {
      ...{ rule, matcher },
      derive: facts.length > 0 ? matcher.search(condition, [], derive) : undefined,
      propose: actions.length > 0 ? matcher.search(condition, [], propose) : undefined,
    }
  }

  private deriver(
    { subject, attribute, value, mode }: Conclusion,
    matcher: Matcher,
    bound: string[],
    refusal: (cause: string) => Error,
  ) {
    const { world, memory } = this.senses
    if (attribute === 'stops' && isStructure(subject) && subject.key === 'ensemble')
      return () => (world.hasStopped = true)
    if (value === undefined && mode !== 'retract')
      throw refusal(`there is no action called "${attribute}"`)
    if (
      Object.hasOwn(PREDICATES, attribute) ||
      (attribute === 'is' && isStructure(value) && Object.hasOwn(STATES, value.key))
    )
      throw refusal(
        `"${attribute === 'is' && isStructure(value) ? value.name : attribute}" is sensed, and cannot be concluded`,
      )
    const [relation, whose] = [memory.relation(attribute), matcher.reader(subject, bound)]
    const what = value === undefined ? undefined : matcher.reader(value, bound)
    return () => {
      const found = what?.()
      if (!Number.isNaN(found) && relation.change(whose(), found, mode)) this.changes++
    }
  }

  private proposer(
    { name, weight }: TickRule,
    conclusion: Conclusion,
    matcher: Matcher,
    bound: string[],
    refusal: (cause: string) => Error,
  ) {
    const { subject, value, priority } = conclusion
    const action = actionOf(conclusion)!
    const [[usual, takes], work] = [ACTIONS[action], this.works[action]]
    if (takes === (value === undefined ? 'needed' : 'none'))
      throw refusal(
        `"${conclusion.attribute}" ${takes === 'none' ? 'takes nothing after it' : 'needs to say whom or where'}`,
      )
    const [who, whom] = [
      matcher.reader(subject, bound),
      value === undefined ? undefined : matcher.reader(value, bound),
    ]
    const atOnce = new Proposal()
    return () => {
      const [self, target] = [who(), whom?.()]
      if (
        !(self instanceof Individual) ||
        self.isPrincipal ||
        !self.isPresent ||
        self.proposalCount >= MOST.proposals
      )
        return
      for (let at = 0; at < self.proposalCount; at++) {
        const made = self.proposals[at]!
        if (made.rule === name && made.action === action && made.target === target) return
      }
      const proposal = usual === 0 ? atOnce : self.nextProposal()
      proposal.rule = name
      proposal.action = action
      proposal.level = Math.max(1, priority ?? self.levelOf(action, usual))
      proposal.weight = weight
      proposal.target = target
      proposal.work = work
      if (usual === 0) work(self, proposal)
    }
  }
}
