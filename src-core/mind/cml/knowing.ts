import {
  abs,
  add,
  div,
  exactly,
  type Interval,
  max,
  min,
  mul,
  neg,
  sqr,
  sqrt,
  sub,
  widthOf,
} from '../../interval/interval'
import { tightened } from '../../interval/subdivide'
import { atan2, cos, sin } from '../../interval/trigonometry'
import { and, equal, FALSE, isKnown, isTrue, less, not, or, TRUE } from '../../interval/truth'
import { Miscalculation } from '../../logic/arithmetic'
import type { Domain, Scope } from './domain'
import { numberIn } from './library'
import type { Step } from './machine'
import { type Call, callAt, type Expression, signatureOf } from './syntax'
import { build, type Build, buildAll } from './values'

type Formula = (inputs: Interval[]) => Interval
type Operation = (a: Interval, b: Interval) => Interval
/** Compiles a condition that is certain either way. */
type Plain = (condition: Expression, scope: Scope) => Step

const HALVINGS = 4

const CONNECTIVES: Record<string, Operation> = { '&&/2': and, '||/2': or, '!/1': not }
const COMPARISONS: Record<string, Operation> = {
  ...{
    '</2': less,
    '>/2': (a, b) => less(b, a),
    '==/2': equal,
    '!=/2': (a, b) => not(equal(a, b)),
  },
  ...{ '<=/2': (a, b) => not(less(b, a)), '>=/2': (a, b) => not(less(a, b)) },
}
const SUMS: Record<string, Operation> = {
  ...{ '+/2': add, '-/2': sub, '-/1': neg, '*/2': mul, '//2': div, 'min/2': min, 'max/2': max },
  ...{ 'abs/1': abs, 'sqr/1': sqr, 'sqrt/1': sqrt, 'sin/1': sin, 'cos/1': cos, 'atan2/2': atan2 },
}

/** Spelt out in coordinates, so that subdivision can halve them. */
function pythagoras({ args, site }: Call): Expression {
  const squareAlong = (axis: string) =>
    callAt(
      site,
      'sqr',
      callAt(
        site,
        '-',
        ...args.map((arg) => callAt({ ...site, text: `${axis}(${arg.site.text})` }, axis, arg)),
      ),
    )
  return callAt(site, 'sqrt', callAt(site, '+', squareAlong('x'), squareAlong('y')))
}

/** Turns an expression into a formula over the intervals that a character has for its quantities. */
class Enclosure {
  private readonly inputs = new Map<string, Build<Interval>>()

  constructor(
    private readonly scope: Scope,
    private readonly domain: Domain,
    private readonly plain: Plain,
  ) {}

  of(formula: Formula): Build<Interval> {
    const inputs = [...this.inputs.values()]
    return (machine) =>
      tightened(
        formula,
        inputs.map((input) => input(machine)),
        HALVINGS,
      )
  }

  truth(expression: Expression): Formula {
    const signature = expression.kind === 'call' ? signatureOf(expression) : ''
    const [connective, comparison] = [CONNECTIVES[signature], COMPARISONS[signature]]
    if (connective) return this.applied(connective, expression as Call, (arg) => this.truth(arg))
    if (comparison) return this.applied(comparison, expression as Call, (arg) => this.quantity(arg))
    if (this.boundsOf(expression)) return this.quantity(expression)
    const search = this.plain(expression, this.scope)
    return this.input(expression, (machine) => (machine.proves(search) ? TRUE : FALSE))
  }

  quantity(expression: Expression): Formula {
    if (expression.kind === 'call') {
      if (signatureOf(expression) === 'distance/2') return this.quantity(pythagoras(expression))
      const sum = SUMS[signatureOf(expression)]
      if (sum) return this.applied(sum, expression, (arg) => this.quantity(arg))
    }
    const value = build(expression, this.scope, this.domain)
    return this.input(
      expression,
      this.boundsOf(expression) ?? ((machine) => exactly(numberIn(value(machine)))),
    )
  }

  private applied(
    operation: Operation,
    { args }: Call,
    compile: (arg: Expression) => Formula,
  ): Formula {
    const [first, second] = args.map(compile) as [Formula, Formula?]
    return (inputs) => {
      const a = first(inputs)
      return operation(a, second?.(inputs) ?? a)
    }
  }

  private input({ site }: Expression, read: Build<Interval>): Formula {
    this.inputs.set(site.text, read)
    const index = [...this.inputs.keys()].indexOf(site.text)
    return (inputs) => inputs[index]!
  }

  private boundsOf(expression: Expression): Build<Interval> | undefined {
    if (expression.kind !== 'call') return undefined
    const native = this.domain.native('bounds', expression)
    const buildArgs = buildAll(expression.args, this.scope, this.domain)
    if (native) return (machine) => native(machine.world, ...buildArgs(machine))
    const fluent = this.domain.fluents.get(`${expression.name.toLowerCase()}_bounds/2`)
    if (!fluent || expression.args.length > 0) return undefined
    return ({ situation }) => {
      const ends = situation.values[fluent.index]?.[0]?.args
      if (!ends) throw new Miscalculation(`what is known of ${expression.name} waits on a variable`)
      return [numberIn(ends[0]!), numberIn(ends[1]!)]
    }
  }
}

type Knowing = (args: Expression[], scope: Scope, domain: Domain, plain: Plain) => Build<boolean>

const ofTruth =
  (test: (truth: Interval) => boolean): Knowing =>
  ([claim], ...context) => {
    const enclosure = new Enclosure(...context)
    const truth = enclosure.of(enclosure.truth(claim!))
    return (machine) => test(truth(machine))
  }

export const KNOWING: Record<string, Knowing> = {
  'knows/1': ofTruth(isTrue),
  'knows_whether/1': ofTruth(isKnown),
  'knows_within/2'([quantity, width], scope, domain, plain) {
    const enclosure = new Enclosure(scope, domain, plain)
    const [bounds, allowed] = [
      enclosure.of(enclosure.quantity(quantity!)),
      build(width!, scope, domain),
    ]
    return (machine) => widthOf(bounds(machine)) <= numberIn(allowed(machine))
  },
}
