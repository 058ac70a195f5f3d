import { bearing, rounded } from '../../geometry/point'
import { noise } from '../../geometry/random'
import { type Compound, compound, functorOf } from '../../logic/cells'
import type { Body } from '../../route/body'
import type { Caller } from '../../route/call-moves'
import { MOST_HASTE } from '../../route/speeds'
import { isBadInput } from '../../show/bad-input'
import { Miscalculation } from '../../logic/arithmetic'
import { GLANCE } from '../perception'
import { pointTerm, type Viewpoint } from '../viewpoint'
import { actFor, type Means } from './acts'
import { Feelings } from './feelings'
import { Evaluator } from './evaluator'
import type { Legs } from './legs'
import type { Repertoire } from './repertoire'
import { type Snapshot, snapshotOf } from './snapshot'
import { type Doer, type Goal, Tree } from './tree'
import type { Senses } from './senses'

/** What business needs of the scene that it is in. */
export interface Room {
  caller: Caller
  paceOf(gait: string): number
  note(who: string, time: number, text: string): void
}

/** A goal, and those that are to follow it. */
interface Chain {
  goal?: Goal
  rest: Compound[]
  isPersistent: boolean
  priority: number
  /** The index of the last line that it lasts for. */
  last: number
}

const rootOf = (goal: Goal): Goal => (goal.parent ? rootOf(goal.parent.goal) : goal)

/** One character at their business: Hap's loop, driving a body. */
export class BusinessActor implements Doer {
  /** Each time that the tree changed, if it is being watched. */
  snapshots: Snapshot[] | undefined
  private readonly tree: Tree
  private readonly judge: Evaluator
  private readonly feelings: Feelings
  private chains: Chain[] = []
  private cycled = -Infinity
  /** When the body's own last move ends. Any track beyond that is the blocking's. */
  private ownUntil = 0
  private wasAway = false
  private draws = 0

  constructor(
    readonly body: Body,
    readonly senses: Senses,
    readonly legs: Legs,
    readonly repertoire: Repertoire<Viewpoint>,
    private readonly room: Room,
  ) {
    this.judge = new Evaluator(repertoire.program, senses)
    this.tree = new Tree(repertoire, this.judge, this)
    this.feelings = new Feelings(repertoire.feelings, senses.feelings, this.judge)
  }

  get isIdle(): boolean {
    return this.tree.roots.length === 0
  }

  /** Whether it has something to do that will end. */
  get isFinishing(): boolean {
    return !!this.body.at && this.tree.roots.some(({ step }) => !step.isPersistent)
  }

  pursueOwn(last: number) {
    this.guarded(() => {
      for (const step of this.repertoire.pursuits) {
        const goal = this.tree.adopt(this.judge.termOf(step, []), step, step.priority)
        this.chains.push({
          goal,
          rest: [],
          isPersistent: !!step.isPersistent,
          priority: step.priority,
          last,
        })
      }
    })
  }

  /** One after another, and before anything that it had been doing. */
  adopt(terms: Compound[], isPersistent: boolean, last: number) {
    const priority = Math.max(-1, ...this.chains.map((chain) => chain.priority)) + 1
    this.chains.push(this.goOn({ rest: terms, isPersistent, priority, last }))
  }

  /** Gives up whatever was only for earlier lines. */
  reach(index: number) {
    for (const { goal, last } of this.chains) if (last < index) this.tree.drop(goal!)
    this.chains = this.chains.filter(({ last }) => last >= index)
  }

  release() {
    this.reach(Infinity)
    if (this.body.at) this.body.last!.heading = undefined
    this.watch(false)
  }

  tick(now: number, isHushed: boolean, idleFacing: () => number) {
    const { body, senses, legs, tree } = this
    if (!body.at || !body.stayAt(now)) return
    ;[senses.time, senses.at, legs.look] = [now, body.positionAt(now)!, undefined]
    if (body.freeAt > now + 1e-6) {
      if (body.freeAt > this.ownUntil + 1e-6) this.wasAway = true
      return
    }
    if (this.wasAway) tree.interrupt()
    if (this.wasAway) legs.resume(this.lastHeading())
    this.wasAway = false
    if (!isHushed) this.guarded(() => this.think(now))
    if (body.at && body.freeAt <= now + 1e-6) legs.step(now, isHushed, idleFacing)
    this.ownUntil = body.freeAt
    this.watch(isHushed)
  }

  actFor(goal: Goal) {
    const { body, senses, legs, room } = this
    const goals = [
      ...new Set([goal.parent?.goal ?? goal, rootOf(goal)].map(({ term }) => this.inWords(term))),
    ]
    const reasons = { goals, why: `Business: to ${goals.join(', so as to ')}.` }
    const common = () => ({ who: body.who, gait: legs.gait })
    const means: Means = {
      ...{ body, senses, legs },
      record: (move) => room.caller.record({ ...move, ...common(), ...reasons }),
      perform(deed, now) {
        body.last!.heading = undefined
        const timed = Object.assign(room.caller.improvise({ ...deed, ...common() }, now), reasons)
        legs.resume(timed.towards && body.at ? bearing(body.at, timed.towards) : body.seat?.facing)
        return timed
      },
    }
    return actFor(means, goal.term)
  }

  dice(): number {
    return noise(this.senses.common.seed, functorOf(this.body.who).hash, this.draws++)
  }

  planFailed() {
    this.feelings.meet('failure')
  }

  ended(goal: Goal, hasSucceeded: boolean) {
    const chain = this.chains.find((each) => each.goal === goal)!
    if (hasSucceeded) this.feelings.meet('success')
    else
      this.room.note(
        this.body.who,
        this.senses.time,
        `has no plan that works to ${this.inWords(goal.term)}, and stands by`,
      )
    if (hasSucceeded && chain.rest.length > 0) this.goOn(chain)
    else this.chains.splice(this.chains.indexOf(chain), 1)
  }

  private inWords(term: Compound): string {
    return this.repertoire.inWords(term, (name) => this.senses.common.cast.has(name))
  }

  private goOn(chain: Chain): Chain {
    chain.goal = this.tree.adopt(
      chain.rest.shift()!,
      { isPersistent: chain.isPersistent },
      chain.priority,
    )
    return chain
  }

  private think(now: number) {
    const { tree, body, senses, legs } = this
    let isDue = now - this.cycled >= GLANCE - 1e-6
    for (let round = 0; round < 8; round++) {
      if (isDue) {
        this.cycled = now
        const holding = [...senses.props.keys()].filter(
          (name) => senses.witness.propCalled(name).holder === body.who,
        )
        for (const name of holding) senses.learnOf(senses.witness.propCalled(name))
        this.judge.sense({
          here: [pointTerm(senses.at)],
          sitting: body.seat ? [compound(body.seat.piece.name)] : [],
          holding: holding.map((name) => compound(name)),
        })
        this.feelings.update(now)
        tree.cycle(now)
        legs.gait = this.feelings.gait ?? legs.ownGait
        legs.pace = Math.min(MOST_HASTE, this.room.paceOf(legs.gait))
      }
      // An act that ends may change the tree, so the rest wait for the next round.
      isDue = tree.leaves.some((leaf) => {
        const progress = body.at && body.freeAt <= now + 1e-6 ? leaf.act?.tick(now) : undefined
        if (progress !== 'done' && progress !== 'failed') return false
        senses.sensors.clear()
        tree.finish(leaf, progress === 'done')
        return true
      })
      if (!isDue) return
    }
  }

  private guarded(work: () => void) {
    try {
      work()
    } catch (error) {
      if (!isBadInput(error) && !(error instanceof Miscalculation)) throw error
      this.room.note(
        this.body.who,
        this.senses.time,
        `stands by, since the business goes wrong: ${error.message}`,
      )
      this.reach(Infinity)
    }
  }

  private lastHeading(): number | undefined {
    const [before, last] = this.body.stays.at(-1)!.steps.slice(-2)
    return (
      this.body.seat?.facing ??
      (last && before!.at !== last.at ? bearing(before!.at, last.at) : undefined)
    )
  }

  private watch(isHushed: boolean) {
    if (!this.snapshots) return
    const { time, ...last } = this.snapshots.at(-1) ?? {}
    const next = snapshotOf(this.tree.roots, this.senses, isHushed, (term) => this.inWords(term))
    if (JSON.stringify(next) !== JSON.stringify(last))
      this.snapshots.push({ time: rounded(this.senses.time), ...next })
  }
}
