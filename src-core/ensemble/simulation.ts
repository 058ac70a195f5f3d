import { ahead, distance } from '../geometry/point'
import { indexAt } from '../geometry/sorted'
import { knowledgeOf } from '../knowledge/knowledge'
import type { Staging } from '../show/show'
import { type Deliberation, windAt } from '../take/ensemble'
import { figuresAt, speechAt } from '../take/sample'
import { everywhereAtOnce } from '../take/set-at'
import { type SceneTake, speakersOf, type WindKey } from '../take/take'
import { CompiledMorsels } from './morsels/compiled'
import { Navigator } from './morsels/navigator'
import { addKey, deliberationOf } from './record'
import { Beliefs } from './rules/beliefs'
import { Engine } from './rules/engine'
import { Memory } from './rules/memory'
import { resolve } from './rules/resolve'
import { Casting, seedOf } from './world/casting'
import { Encounters } from './world/encounters'
import { type Facts, standIn } from './world/facts'
import { swoopAt, type Wish } from './world/flight'
import { Flocks } from './world/flocks'
import { Individual, type Proposal } from './world/individual'
import { Motion } from './world/motion'
import { Principals } from './world/principals'
import { Queues } from './world/queues'
import { clausesIn, factsIn, Roster } from './world/roster'
import { Wayfinding } from './world/wayfinding'
import { TICK, World } from './world/world'

/** The level of what morsels ask for, unless a kind's table ranks "sails". */
const SAILING_LEVEL = 4

const byHelm: Proposal['work'] = ({ helm }, proposal) => {
  ;[proposal.x, proposal.y] = ahead([0, 0], helm!.heading, helm!.speed)
  return true
}

/** One run of a scene's ensemble, a tick at a time. */
export class Simulation {
  readonly world: World
  readonly roster: Roster
  readonly casting: Casting
  readonly motion: Motion
  readonly flocks: Flocks
  readonly deliberations: Deliberation[] = []
  private readonly principals: Principals
  private readonly characters: Individual[]
  private readonly memory: Memory
  private readonly engine: Engine
  private readonly encounters: Encounters
  private readonly wind: WindKey[]
  private readonly isLeaderFirst: boolean
  private readonly wish: Wish = { x: 0.5, y: 0.5, z: 0.5, isRouted: false }
  private gone: Individual[] = []
  private line = { index: 0, clauses: [] as unknown[] }

  /** `notice` is the seconds ahead that a principal's way is kept clear. The deliberations kept are those of `watched`. */
  constructor(
    private readonly take: SceneTake,
    private readonly staging: Staging,
    notice: number,
    private readonly watched?: string,
  ) {
    const roster = (this.roster = new Roster(factsIn(staging)))
    const count = roster.placings.reduce((sum, { names }) => sum + names.length, take.cast.length)
    const world = (this.world = new World(
      everywhereAtOnce(take.set),
      roster.regions,
      staging.seed,
      count,
    ))
    this.casting = new Casting(
      world,
      roster,
      new Set(staging.cast.map(({ name }) => name.toLowerCase())),
    )
    this.characters = take.cast.map((each) => this.principal(each))
    this.flocks = new Flocks(world, roster.facts, this.characters, this.casting.everyone)
    this.principals = new Principals(world, take, notice, this.flocks.centres)
    this.motion = new Motion(world, this.principals)
    this.memory = new Memory(
      world,
      this.withMembers(roster.facts),
      new Set(roster.kinds.map((kind) => world.thing(kind))),
    )
    this.line.clauses = clausesIn(staging)
    this.wind = roster.wind
    this.isLeaderFirst = roster.isLeaderFirst
    const ways = new Wayfinding(world)
    const queues = new Queues(world, ({ name }) => roster.facts.of('runs', name)?.number(-7, 7))
    const { ticks } = knowledgeOf(staging.knowledge)
    this.engine = new Engine(
      [...ticks.values()],
      { world, memory: this.memory, queues, beliefs: new Beliefs(world) },
      ways,
    )
    this.principals.look()
    this.casting.open(this.principals)
    this.encounters = new Encounters(world, ways, roster.facts)
    this.takeHelms()
    for (const each of world.present) addKey(each, world)
  }

  tick() {
    const { world } = this
    const before = world.present.length
    if (!world.hasStopped) this.casting.feed(this.principals, this.gone)
    for (const each of world.present.slice(before)) addKey(each, world)
    this.sense()
    if (!world.hasStopped) {
      this.engine.run()
      this.encounters.propose()
      this.flocks.propose()
    }
    const movers = this.isLeaderFirst ? leadersFirst(world.present) : world.present
    for (const each of movers) if (!each.isPrincipal && each.topSpeed > 0) this.move(each)
    world.time = ++world.tick * TICK
    const staying: Individual[] = []
    this.gone = []
    for (const each of world.present) {
      if (each.isPrincipal) continue
      addKey(each, world)
      ;(isStillOn(each) ? staying : this.gone).push(each)
    }
    world.present = staying
  }

  private sense() {
    const { world, take } = this
    world.wind = windAt(this.wind, world.time)
    world.swoop = swoopAt(world)
    this.followScript()
    for (const each of this.characters) each.isPresent = false
    const speech = speechAt(take, world.time)
    for (const { who, at, z, facing } of figuresAt(take, world.time)) {
      const self = world.thing(who) as Individual
      const [vx, vy] = self.isPlaced ? [(at[0] - self.x) / TICK, (at[1] - self.y) / TICK] : [0, 0]
      if (!self.isPresent)
        world.present.push(
          Object.assign(self, { x: at[0], y: at[1], z, vx, vy, facing, isPresent: true }),
        )
    }
    world.speakers = this.characters.filter(
      ({ name }) => speech && speakersOf(speech).includes(name),
    )
    for (const each of world.present) {
      each.fromX = each.x
      each.fromY = each.y
      each.fromZ = each.z
      each.proposalCount = 0
      each.regard = undefined
    }
    const { centres } = this.flocks
    world.neighbours.file(
      centres.length > 0
        ? world.present.filter(({ name }) => !centres.includes(name))
        : world.present,
    )
    if (!this.principals.areAbsent) this.principals.look()
  }

  private move(self: Individual) {
    const { world, wish } = this
    const isWatched = self.name === this.watched
    if (!self.isAlive) self.proposalCount = 0
    else if (self.helm && !world.hasStopped) {
      self.helm.steer()

      Object.assign(self.nextProposal(), {
        rule: self.helm.reason,
        action: 'sails',
        level: self.levelOf('sails', SAILING_LEVEL),
        weight: 1,
        target: undefined,
        work: byHelm,
      })
    }
    resolve(self, wish, isWatched)
    this.motion.move(self, wish)
    if (isWatched) this.deliberations.push(deliberationOf(self, world.time, wish))
  }

  private followScript() {
    const index = indexAt(this.take.cues, this.world.time, ({ start }) => start)
    if (index === this.line.index) return
    const [before, clauses] = [this.line.clauses, clausesIn(this.staging, index + 1)]
    this.line = { index, clauses }
    if (clauses.length !== before.length || clauses.some((clause, at) => clause !== before[at]))
      this.memory.restate(this.withMembers(factsIn(this.staging, index + 1)))
  }

  private withMembers(facts: Facts): Facts {
    const standIns = this.roster.kinds.flatMap((kind) =>
      [1, 2].map((which): [string, string] => [standIn(kind, which), kind]),
    )
    const named = this.casting.everyone.filter(({ name, pattern }) => name === pattern)
    return facts.including([
      ...standIns,
      ...named.map(({ name, kind }): [string, string] => [name, kind.name]),
    ])
  }

  /** One who was taken over from a kind is still of it, to the others. */
  private principal({ name, radius, sight }: SceneTake['cast'][number]): Individual {
    const { world, roster } = this
    const was = this.casting.everyone.find((each) => each.name.toLowerCase() === name.toLowerCase())
    const kinds = new Set([world.thing('principal'), ...(was?.kinds ?? [])])
    const traits = { ...roster.traitsOf('person'), radius, sight }
    const self = new Individual(
      name,
      seedOf(name, world.seed),
      world.thing('principal'),
      kinds,
      name,
      traits,
    )
    self.isPrincipal = true
    world.enrol(self)
    return self
  }

  private takeHelms() {
    const { world, roster } = this
    const compiled = new CompiledMorsels(knowledgeOf(this.staging.knowledge), roster.facts)
    for (const [, alike] of Map.groupBy(this.casting.everyone, ({ pattern }) => pattern)) {
      const { name, kind, pattern } = alike[0]!
      const lineage = roster.lineageOf(kind.name, name === pattern ? name : undefined)
      const course = roster.facts.of('sails', ...lineage)?.items() ?? []
      const waypoints = course.map((stated) => {
        const isMark = stated.key === 'rounding'
        const hand = stated.labelled('to')?.oneOf(['port', 'starboard']) === 'starboard' ? -1 : 1
        return {
          place: this.memory.valueOf((isMark ? stated.argument() : stated).term),
          hand: isMark ? (hand as 1 | -1) : undefined,
        }
      })
      const placed = waypoints.flatMap(({ place, hand }) =>
        typeof place === 'object' && place.isPlaced ? { place, hand } : [],
      )
      if (placed.length < waypoints.length)
        world.note(
          'unplaced',
          name,
          () => `The course that ${name} sails names a place that is not in this scene.`,
        )
      if (placed.length > 0)
        for (const each of alike)
          each.helm = new Navigator(world, each, compiled, compiled.knownTo(lineage), placed)
    }
  }
}

/** Whoever is farthest along the way that their kind is going moves first, and those behind see where they went. */
function leadersFirst(present: Individual[]): Individual[] {
  return [...Map.groupBy(present, ({ kind }) => kind).values()].flatMap((own) => {
    const [x, y] = own.reduce(([x, y], { vx, vy }) => [x! + vx, y! + vy], [0, 0]) as [
      number,
      number,
    ]
    return own.sort((a, b) => (b.x - a.x) * x + (b.y - a.y) * y)
  })
}

/** And ends its way through a door, once that is done. */
function isStillOn(self: Individual): boolean {
  if (!self.passing) return true
  const { doorway, isLeaving } = self.passing
  if (distance(self.at, isLeaving ? doorway.outside : doorway.inside) > 0.005) return true
  ;[self.passing, self.room, self.isPresent] = [undefined, -1, !isLeaving]
  if (!isLeaving) [self.vx, self.vy] = ahead([0, 0], self.facing, 0.7 * self.topSpeed)
  return !isLeaving
}
