import type { Cursor, Lexicon, Token } from '../../knowledge/tokens'

export const CML_TOKENS: Lexicon = [
  ['comment', /\/\/.*|\/\*[^]*?\*\//y],
  ['number', /\d+(\.\d+)?/y],
  ['variable', /[\p{Lu}_][\p{L}\p{M}\p{N}_]*/uy],
  ['name', /\p{L}[\p{L}\p{M}\p{N}_]*/uy],
  ['quoted', /"([^"\\\n]|\\.)*"|“[^”\n]*”/y],
  ['sign', /&&|\|\||[<>!=]=|[-+*/%=<>!(){}[\],;|]/y],
  ['stray', /\S/uy],
]

export const CML_KEYWORDS = `
  import initially where fluent occurrence results in when action possible senses defined exogenous after
  uncertain drifts on sensed within by void test if else while star choose or pick is
  goal plan pursue specificity together priority persistent optional until feeling fades shows rises
  task step does before achieves for`
  .trim()
  .split(/\s+/)

/** Where something was written, and its words. */
export interface Site {
  cursor: Cursor
  token: Token
  text: string
}

export const refusalAt = ({ cursor, token }: Site, cause: string) => cursor.refusal(cause, token)

/** Conditions, sums and terms are all one shape. An operator is a call whose name is its sign. */
export interface Call {
  kind: 'call'
  name: string
  args: Expression[]
  /** In quotation marks, so that it is only ever a name. */
  isQuoted?: boolean
  site: Site
}

export type Expression =
  | Call
  | { kind: 'number'; value: number; site: Site }
  | { kind: 'variable'; name: string; site: Site }

export const callAt = (site: Site, name: string, ...args: Expression[]): Call => ({
  kind: 'call',
  name,
  args,
  site,
})

/** What tells one fluent, action or procedure from another. */
export const signatureOf = ({ name, args }: { name: string; args: unknown[] }) =>
  `${name.toLowerCase()}/${args.length}`

export type Statement =
  | { kind: 'do'; call: Call }
  | { kind: 'block'; body: Statement[] }
  | { kind: 'test'; condition: Expression }
  | { kind: 'if'; condition: Expression; then: Statement; otherwise: Statement }
  | { kind: 'while'; condition: Expression; body: Statement }
  | { kind: 'star'; body: Statement; site: Site }
  | { kind: 'choose'; options: Statement[] }
  | { kind: 'pick'; names: string[]; body: Statement }

export interface Occurrence {
  action: Call
  effect: Expression
}

/** A goal as a plan's step has it. */
export interface PlanStep {
  head: Call
  /** For a goal: what it is in words, among which its variables stand. */
  label?: string
  /** Added to that of the goal which it serves. */
  priority: number
  until?: Expression
  isPersistent?: boolean
  isOptional?: boolean
}

export type TaskEntry = { token: Token } & (
  | { kind: 'step'; name: string; label?: string; action?: Call }
  | { kind: 'link'; from: string; to: string; goal?: string; test?: Expression }
)

export type Conduct =
  | ({ kind: 'goal' | 'pursuit' } & PlanStep)
  | {
      kind: 'plan'
      head: Call
      label?: string
      specificity: number
      precondition?: Expression
      context?: Expression
      isParallel: boolean
      steps: PlanStep[]
    }
  | {
      kind: 'feeling'
      head: Call
      halfLife: number
      gait?: string
      causes: { by: number; event: Expression }[]
    }
  | { kind: 'task'; head: Call; label?: string; entries: TaskEntry[] }

export type Declaration =
  | Conduct
  | { kind: 'import'; head: Call }
  | { kind: 'initially' | 'defined'; head: Call; condition: Expression }
  /** With no occurrences it only says that the name is a fluent's. */
  | { kind: 'fluent'; head: Call; occurrences?: Occurrence[] }
  | { kind: 'action'; head: Call; condition: Expression; senses: boolean }
  | { kind: 'sensor'; head: Call }
  | { kind: 'exogenous'; head: Call; after: Call; condition: Expression }
  | { kind: 'procedure'; head: Call; body: Statement }

export type Declared<Kind> = Declaration & { kind: Kind }

export interface Source {
  declarations: Declaration[]
  main: Statement[]
}

export function variablesOf(...expressions: Expression[]): string[] {
  const names = expressions.flatMap((each) =>
    each.kind === 'call'
      ? variablesOf(...each.args)
      : each.kind === 'variable' && each.name !== '_'
        ? each.name
        : [],
  )
  return [...new Set(names)]
}
