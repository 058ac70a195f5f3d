import { BadInput } from '../../show/bad-input'

/** Levels of nesting, in any format. */
export const DEEPEST = 200

export const tooDeep = (format: string) =>
  new BadInput(`its ${format} is nested more than ${DEEPEST} deep, as no script is`)

export const damaged = () =>
  new BadInput('it is damaged. Save it again from the program that made it.')
