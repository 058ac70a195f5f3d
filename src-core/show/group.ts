import { z } from 'zod'
import { type Character, characterSchema } from './character'
import { MOST } from './limits'
import { nameSchema } from './set'

export const groupSchema = z.object({
  name: nameSchema,
  colour: characterSchema.shape.colour,
  /** Someone may be in several. */
  members: z.array(nameSchema).max(MOST['characters in a scene']),
})

export type Group = z.infer<typeof groupSchema>

interface Company {
  cast: Character[]
  groups?: Group[]
}

/** Each with only those who are in the cast, which a new draft may have thinned. */
export const groupsOf = ({ cast, groups = [] }: Company): Group[] =>
  groups.map((group) => ({
    ...group,
    members: group.members.filter((who) => cast.some(({ name }) => name === who)),
  }))

export const groupCalled = (company: Company, name: string) =>
  groupsOf(company).find((group) => group.name.toLowerCase() === name.toLowerCase())

/** A group that has the name of a part, such as CHORUS, does what the script has that part do. */
export const chorusesOf = (company: Company) =>
  groupsOf(company).flatMap(({ name, members }) => {
    const part = company.cast.find((each) => each.name.toLowerCase() === name.toLowerCase())?.name
    return part ? { part, others: members.filter((who) => who !== part) } : []
  })
