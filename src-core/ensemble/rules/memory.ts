import { isStructure, itemsOf, type Term, written } from '../../logic/term'
import { type Facts, kindBehind } from '../world/facts'
import { Individual } from '../world/individual'
import type { Thing, Value } from '../world/thing'
import type { World } from '../world/world'

const NOTHING = new Set<Value>()
/** Past this, a rule is deriving without end. */
const MOST_VALUES = 10_000

/** One attribute: what the show states of it, and what rules have derived and retracted since. */
export class Relation {
  private readonly stated = new Map<string, Set<Value>>()
  /** For a subject that a rule has touched, all its values. */
  private readonly changed = new Map<Value, Set<Value>>()

  constructor(private readonly ask: (subject: Thing) => Value[]) {}

  valuesOf(subject: Value): Set<Value> {
    return this.changed.get(subject) ?? this.statedOf(subject)
  }

  /** A fact about a kind holds for each one of it. */
  holds(subject: Value, value: Value): boolean {
    const values = this.valuesOf(subject)
    if (values.size === 0 || values.has(value)) return values.size > 0
    if (value instanceof Individual)
      for (const kind of value.kinds) if (values.has(kind)) return true
    return false
  }

  /** Says whether that changed anything. */
  change(subject: Value, value: Value | undefined, mode?: 'retract' | 'revise'): boolean {
    const before = this.valuesOf(subject)
    const has = value === undefined ? before.size > 0 : before.has(value)
    if (mode === 'retract' ? !has : has && (!mode || before.size === 1)) return false
    const values =
      this.changed.get(subject) ?? this.changed.set(subject, new Set(before)).get(subject)!
    if (mode === 'revise' || value === undefined) values.clear()
    if (mode === 'retract') values.delete(value!)
    else if (values.size < MOST_VALUES) values.add(value!)
    return true
  }

  forgetStated() {
    this.stated.clear()
  }

  private statedOf(subject: Value): Set<Value> {
    if (typeof subject === 'number') return NOTHING
    const key = subject instanceof Individual ? subject.pattern : subject.name
    return this.stated.get(key) ?? this.stated.set(key, new Set(this.ask(subject))).get(key)!
  }
}

/** Ye's working memory, over the show's own facts and backward rules. */
export class Memory {
  private readonly relations = new Map<string, Relation>()

  constructor(
    private readonly world: World,
    private facts: Facts,
    readonly kinds: Set<Value>,
  ) {}

  relation(attribute: string): Relation {
    const ask = (subject: Thing) => {
      const names =
        subject instanceof Individual
          ? [subject.pattern, ...[...subject.kinds].map((kind) => (kind as Thing).name)]
          : [subject.name]
      return names
        .flatMap((name) => this.facts.all(attribute, name))
        .map(({ term }) => this.valueOf(term))
    }
    return (
      this.relations.get(attribute) ??
      this.relations.set(attribute, new Relation(ask)).get(attribute)!
    )
  }

  /** A pair of numbers is a place. */
  valueOf(term: Term): Value {
    if (typeof term === 'number') return term
    const [x, y, ...more] = itemsOf(term) ?? []
    if (typeof x === 'number' && typeof y === 'number' && more.length === 0)
      return this.world.place(written(term), [x, y])
    const name = isStructure(term) && term.args.length === 0 ? term.name : written(term)
    return this.world.thing(kindBehind(name) ?? name)
  }

  /** For when a fact that holds over some lines begins or ends. */
  restate(facts: Facts) {
    this.facts = facts
    for (const relation of this.relations.values()) relation.forgetStated()
  }
}
