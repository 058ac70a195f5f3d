// Finds the cheapest story. Each person's chain is solved exactly, and whom the words mean is chosen against
// those chains, by turns.
import type { Ruling } from '../../show/ruling'
import { isPlaced } from '../grammar/path'
import type { Reading, Statement } from '../grammar/statement'
import type { Party, Ref } from '../grammar/term'
import { Chain, type Costs, OFF, ON, SEATED, STANDING, START, through, type Way } from './chain'
import { InMind, type Member, type Setting } from './in-mind'
import { resolve } from './referents'
import { type Doings, Silences } from './silences'
import type { ReadScene, Told } from './steps'
import { PRICES, type Prices } from './prices'
import { type Tie, Ways } from './ways'

/** A statement with its people found. */
export interface Claim extends Told {
  line: number
  members: (Member & { readings: Reading[] })[]
  /** Whom each of its other references means. */
  others: Map<Ref, string>
  leader?: string
}

export interface Story {
  /** By step. */
  claims: (Claim | undefined)[]
  chains: Map<string, Chain>
  /** For each person, all that their silences were costed by. */
  grounds: Map<string, string>
}

export interface Given {
  rulings?: Ruling[]
  /** Those whom the director has on as the scene opens. */
  discovered?: string[]
  prices?: Prices
}

/** The first takes only those who are named. */
const PASSES = 3
/** Lines within which a second entrance, or a second exit, may be the first told again. */
const SAID_AGAIN = 10
const ALLOWED = { off: [OFF], on: ON, standing: [STANDING], seated: [SEATED] }
/** Dearer than any story, and yet two rulings that disagree leave one. */
const FORBIDDEN = 1e4

export const restricted = (ways: Way[], states: number[]) =>
  ways.map((way) => (states.includes(way.to) ? way : { ...way, cost: way.cost + FORBIDDEN }))

const trafficOf = ({ readings: [first] }: Statement) =>
  first!.act === 'enter' || first!.act === 'exit' ? first!.act : undefined

class Pass {
  readonly claims: (Claim | undefined)[] = []
  private readonly mind: InMind
  private readonly passed = new Map<string, { act: string; line: number }>()
  private readonly meant = new Map<Ref, Member[]>()
  /** Each person's ways by step, and their costs up to the step that has been reached. */
  private readonly steps = new Map<string, Way[][]>()
  private readonly reached = new Map<string, { step: number; costs: Costs }>()

  constructor(
    private readonly scene: ReadScene,
    private readonly ways: Ways,
    private readonly given: Given,
    private readonly earlier?: Story,
  ) {
    this.mind = new InMind(scene)
    for (const who of scene.people.keys()) {
      const before = earlier?.chains.get(who)!.steps
      this.steps.set(
        who,
        scene.steps.map(({ told }, step) =>
          told ? ways.staying : (before?.[step] ?? ways.staying),
        ),
      )
      this.reached.set(who, { step: 0, costs: START })
    }
    scene.steps.forEach(({ kind, line, told }, step) => {
      const last = scene.steps[step - 1]?.told
      if (
        kind === 'gap' ||
        (told && last?.direction !== told.direction && last?.word !== told.word)
      )
        this.mind.spoken(line)
      if (told?.direction && last?.direction !== told.direction)
        this.mind.addressed(told.direction.addressee?.names)
      if (told) this.claims[step] = this.claim(told, line, step)
    })
  }

  private costsAt(who: string, step: number): Costs {
    const reached = this.reached.get(who)!
    const steps = this.steps.get(who)!
    for (; reached.step < step; reached.step++)
      if (steps[reached.step] !== this.ways.staying)
        reached.costs = through(reached.costs, steps[reached.step]!)
    return reached.costs
  }

  /** "Appears at the door" and then "comes in" are one entrance. */
  private tieOf(who: string, tie: Tie, statement: Statement, line: number): Tie {
    const last = this.passed.get(who)
    return tie === 'named' &&
      last &&
      last.act === trafficOf(statement) &&
      line - last.line <= SAID_AGAIN
      ? 'again'
      : tie
  }

  private settingOf({ statement, direction }: Told, line: number, step: number): Setting {
    const { scene, earlier, ways } = this
    const own: Statement[] = []
    let end = step
    for (
      ;
      end === step ||
      (direction &&
        scene.steps[end]?.told?.direction === direction &&
        scene.steps[end]!.line === line);
      end++
    )
      if (scene.steps[end]!.told!.statement.who === statement.who)
        own.push(scene.steps[end]!.told!.statement)
    const chainOf = (who: string) => earlier!.chains.get(who)!
    return {
      ...{
        line,
        role: 'doer',
        apart: [],
        traffic: trafficOf(statement) ?? own.map(trafficOf).find((each) => each === 'exit'),
      },
      isOn: (who) => {
        const costs = this.costsAt(who, step)
        return (
          Math.min(...ON.map((state) => costs[state]!)) < costs[OFF]! ||
          chainOf(who).best(costs, step, ON) < chainOf(who).best(costs, step, [OFF])
        )
      },
      fit: (who) => {
        const before = this.costsAt(who, step)
        const after = own.reduce(
          (costs, each) =>
            through(costs, ways.stated(each, each.readings, this.tieOf(who, 'named', each, line))),
          before,
        )
        return chainOf(who).best(after, end) - chainOf(who).best(before, end)
      },
    }
  }

  private resolve(ref: Ref, setting: Setting): Member[] {
    const isNamed = ref.names?.length === 1 && !ref.words && !ref.pronoun
    if (!this.meant.has(ref))
      this.meant.set(
        ref,
        isNamed
          ? [{ who: ref.names![0]!, tie: 'named' }]
          : this.earlier
            ? resolve(this.mind, ref, setting)
            : [],
      )
    return this.meant.get(ref)!
  }

  private membersOf({ refs, except }: Party, setting: Setting): Member[] {
    const apart = [
      ...setting.apart,
      ...except.flatMap((ref) =>
        this.resolve(ref, { ...setting, role: 'other' }).map(({ who }) => who),
      ),
    ]
    const members = new Map<string, Member>()
    // Those who are named are taken first, so that "others" are other than they.
    for (const ref of refs.toSorted((a, b) => Number(!!a.isPlural) - Number(!!b.isPlural))) {
      const isTail = refs.length > 1 && ref.pronoun === 'others'
      for (const member of this.resolve(ref, { ...setting, apart: [...apart, ...members.keys()] }))
        if (!members.has(member.who) && !(except.length > 0 && apart.includes(member.who)))
          members.set(member.who, isTail ? { ...member, tie: 'bystander' } : member)
    }
    return [...members.values()]
  }

  private rulingsAt(line: number, word: number) {
    const { id } = this.scene.lines[line]!.line
    return (this.given.rulings ?? []).filter((ruling) => ruling.line === id && ruling.word === word)
  }

  private complies(line: number): boolean {
    return this.scene.lines
      .slice(line, line + 2)
      .some(({ directions }) =>
        directions.some(({ direction }) =>
          direction.statements.some(({ readings }) => readings[0]!.sign === 'complies'),
        ),
      )
  }

  /** Whether an order is taken up, by the answer that it gets. */
  private uptake(who: string, line: number, { readings: [first] }: Statement): string {
    const { lines, isFullyDirected } = this.scene
    if (first!.sign === 'shown') return first!.sign
    const answer = lines.slice(line + 1, line + 3).find(({ speakers }) => speakers.includes(who))
      ?.talk.sayings
    const isOwn = lines[line]!.speakers.includes(who)
    if (!isOwn && this.complies(line)) return 'order obeyed'
    if (!isOwn && answer?.has('refusal')) return 'order refused'
    return `order ${isOwn || answer?.has('assent') ? 'taken up' : 'unanswered'}${isFullyDirected ? ' but unwritten' : ''}`
  }

  private readingsFor(who: string, { statement, direction, word }: Told, line: number): Reading[] {
    const struck = this.rulingsAt(line, word).flatMap((ruling) =>
      ruling.kind === 'struck' && ruling.who === who ? ruling.action : [],
    )
    const isStruck = ({ act }: Reading) =>
      struck.some(
        (action) =>
          action === act ||
          (action === 'bring' && act === 'enter') ||
          (action === 'remove' && act === 'exit'),
      )
    return statement.readings
      .filter((reading) => !isStruck(reading))
      .map((reading) => {
        if (!direction) return { ...reading, sign: this.uptake(who, line, statement) }
        if (reading.sign === 'asked' && this.complies(line))
          return { ...reading, sign: 'order obeyed' }
        const isBare =
          reading.act === 'be' && reading.sign === 'state' && !isPlaced(reading.to ?? {})
        return isBare ? { ...reading, sign: 'described' } : reading
      })
  }

  private claim(told: Told, line: number, step: number): Claim {
    const { statement, word, to } = told
    const setting = this.settingOf(told, line, step)
    const names = (members: Member[]) =>
      members.filter(({ tie }) => tie === 'named' || tie === 'one of them').map(({ who }) => who)
    const partyOf = (party?: Party) =>
      party
        ? names(
            this.membersOf(party, {
              ...setting,
              traffic: undefined,
              fit: (who) => (setting.isOn(who) ? 0 : 5),
            }),
          )
        : []
    const apart = partyOf(statement.apartFrom)
    // "She hands it to Anna" is not said of Anna.
    const objects = statement.readings
      .flatMap(({ whom, to }) => [whom, to?.person])
      .flatMap((ref) => (ref?.names?.length === 1 && !ref.words ? ref.names : []))
    const isOther = !!statement.apartFrom && setting.traffic !== 'enter'
    const found =
      to && this.scene.people.has(to) && statement.who.refs[0]!.pronoun === 'you'
        ? [{ who: to, tie: 'named' as const }]
        : this.membersOf(statement.who, {
            ...setting,
            apart: [...apart, ...objects],
            role: isOther ? 'other' : 'doer',
          })
    const rulings = this.rulingsAt(line, word)
    const members = found.map((member) => {
      const ruling = rulings.find(
        (each) =>
          each.kind === 'doer' && each.instead === member.who && this.scene.people.has(each.who),
      )
      const own = ruling?.who ? { who: ruling.who, tie: 'named' as const } : member
      return { ...own, readings: this.readingsFor(own.who, told, line) }
    })
    const doers = names(members)
    if (doers.length === 0 && this.earlier && !statement.apartFrom)
      this.mind.missed(statement.who.refs[0]!)
    const others = new Map<Ref, string>()
    for (const ref of statement.readings.flatMap(({ whom, to, from }) => [
      whom,
      to?.person,
      to?.beside?.person,
      from?.person,
    ])) {
      if (!ref || others.has(ref)) continue
      const who =
        ref.pronoun === 'each other'
          ? doers[1]
          : ref.pronoun === 'you' && to
            ? to
            : names(
                this.resolve(ref, { ...setting, role: 'other', traffic: undefined, apart: doers }),
              )[0]
      if (who && this.scene.people.has(who)) others.set(ref, who)
    }
    const [first] = statement.readings as [Reading]
    const met = first.whom ?? first.to?.person
    if (
      met?.names &&
      others.has(met) &&
      !/^(turn|point|seek|notice)$/.test(first.act) &&
      told.direction
    )
      this.steps.get(others.get(met)!)![step] = this.ways.seen(['acted on while off'], [])
    for (const { who, tie, readings } of members)
      this.steps.get(who)![step] = this.ways.stated(
        statement,
        readings,
        this.tieOf(who, tie, statement, line),
      )
    for (const who of doers)
      if (statement.readings.some(({ act }) => act === 'enter' || act === 'exit'))
        this.passed.set(who, { act: statement.isUnderWay ? '' : first.act, line })
    if (told.direction && !(statement.isOptional && first.act === 'use')) {
      const isSubject = !statement.apartFrom
      const object = met && others.has(met) ? [others.get(met)!] : []
      this.mind.acted(isSubject ? doers : apart, isSubject ? object : doers, first.act === 'enter')
      for (const who of doers)
        if (first.act === 'die') this.mind.dead.add(who)
        else if (first.act === 'enter' || first.act === 'rise') this.mind.dead.delete(who)
    }
    return { ...told, line, members, others, leader: partyOf(statement.leader)[0] }
  }

  private doings(): Doings {
    const doings: Doings = { byPerson: new Map(), entrances: new Set(), exits: new Set() }
    const paths = new Map(
      [...(this.earlier?.chains ?? [])].map(([who, chain]) => [who, chain.path()]),
    )
    for (const [step, claim] of this.claims.entries())
      for (const { who, tie, readings } of claim?.direction ? claim.members : []) {
        const { line, statement } = claim!
        const first = readings[paths.get(who)?.[step]!.reading ?? 0]
        if (!first || statement.isOptional || tie === 'bystander' || tie === 'in the crowd')
          continue
        const own = doings.byPerson.get(who) ?? doings.byPerson.set(who, []).get(who)!
        const mayGo =
          first.sign === 'unread' ||
          (first.act !== 'exit' && readings.some(({ act }) => act === 'exit'))
        const isStooping = /^(kneel|kneel to|crouch|fall)$/.test(first.act)
        own[line] = { first: own[line]?.first ?? first.act, last: first.act, mayGo, isStooping }
        if (first.act === 'enter') doings.entrances.add(line)
        if (first.act === 'exit') doings.exits.add(line)
      }
    return doings
  }

  solved(): Story {
    const doings = this.doings()
    const [chains, grounds] = [new Map<string, Chain>(), new Map<string, string>()]
    const traffic = [[...doings.entrances], [...doings.exits]]
    for (const who of this.scene.people.keys()) {
      grounds.set(who, JSON.stringify([traffic, Object.entries(doings.byPerson.get(who) ?? [])]))
      // Otherwise the last pass's costs stand.
      if (grounds.get(who) !== this.earlier?.grounds.get(who)) this.costSilences(who, doings)
      chains.set(who, new Chain(this.steps.get(who)!))
    }
    return { claims: this.claims, chains, grounds }
  }

  private costSilences(who: string, doings: Doings) {
    const { scene, ways, given } = this
    const [steps, isDiscovered] = [this.steps.get(who)!, !!given.discovered?.includes(who)]
    const silences = new Silences(scene, scene.people.get(who)!, doings, ways, isDiscovered)
    scene.steps.forEach(({ kind, line }, step) => {
      if (kind !== 'statement') steps[step] = silences[kind](line)
    })
    if (steps[0] && isDiscovered) steps[0] = restricted(steps[0], [STANDING])
    for (const ruling of given.rulings ?? []) {
      const step =
        ruling.who === who && scene.lines.find(({ line }) => line.id === ruling.line)?.step
      if (step && ruling.kind === 'state')
        steps[step] = restricted(steps[step]!, ALLOWED[ruling.state])
    }
  }
}

export function searchStory(scene: ReadScene, given: Given = {}): Story {
  const ways = new Ways(given.prices ?? PRICES)
  let story: Story | undefined
  for (let pass = 0; pass < PASSES; pass++) story = new Pass(scene, ways, given, story).solved()
  return story!
}
