// What is wrong with a value that a director has typed, said without the validator's terms.
import type { z } from 'zod'
import { BadInput } from './bad-input'

const FIELDS: Record<string, string> = {
  ...{ to: 'place', at: 'place', via: 'way', outline: 'outline', start: 'starting place' },
  ...{ who: 'name', radius: 'room needed', wordsPerMinute: 'speed of speech', seconds: 'time' },
}

function causeOf(issue: z.core.$ZodIssue): string {
  const unit = (count: number | bigint) =>
    'origin' in issue &&
    { string: ` ${count} letters`, array: ` ${count} of them` }[issue.origin as string]
  if (issue.code === 'too_big') return `can be at most${unit(issue.maximum) || ` ${issue.maximum}`}`
  if (issue.code !== 'too_small')
    return issue.code === 'invalid_type' && issue.expected === 'number'
      ? 'must be a number'
      : 'cannot be that'
  if (issue.origin === 'string' && issue.minimum === 1) return 'cannot be empty'
  return `must be ${issue.inclusive ? 'at least' : 'more than'}${unit(issue.minimum) || ` ${issue.minimum}`}`
}

/** As `parsed`, for what comes from the window. A schema's own message is in plain words already. */
export function checked<T>(schema: z.ZodType<T>, value: unknown): T {
  const result = schema.safeParse(value, { error: () => ' ' })
  if (result.success) return result.data
  const issue = result.error.issues[0]!
  const key = issue.path.findLast((step) => typeof step === 'string') ?? 'value'
  const field = FIELDS[key] ?? key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
  const own = issue.message.trim()
  throw new BadInput(own ? `That ${field} will not do: ${own}.` : `The ${field} ${causeOf(issue)}.`)
}
