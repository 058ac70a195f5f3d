// A group is read as one person, and what is asked of that one is then asked of each of its members.
import { actionOf, enters } from '../../actions/catalogue'
import { BadInput, isBadInput } from '../../show/bad-input'
import { lettersFor } from '../../show/counted'
import { groupsOf } from '../../show/group'
import { placesIn } from '../../show/move'
import type { Staging } from '../../show/show'
import { newCharacter } from '../../show/stock'
import type { Intent } from '../story/intent'
import { phraseOf } from '../words/lists'
import { typedIntents } from './typed-move'
import type { Doer } from './typed-reader'

interface StandIn {
  /** One that no script has, so that "Sailors" is not taken for SAILOR 1. */
  name: string
  label: string
  members: string[]
}

const patternOf = (name: string) => name.trim().replace(/[^\p{L}\p{N}]+/gu, '[^\\p{L}\\p{N}]*')
const wholly = (pattern: string) =>
  new RegExp(`(?<![\\p{L}\\p{N}])(?:${pattern})(?![\\p{L}\\p{N}])`, 'giu')

function withStandIns(typed: string, staging: Staging, doer: Doer) {
  const names = staging.cast.map(({ name }) => name)
  const groups = groupsOf(staging)
    .filter(({ name }) => /[\p{L}\p{N}]/u.test(name))
    .sort((a, b) => b.name.length - a.name.length)
    .map(({ name, members }) => ({
      label: name,
      members: () => members,
      pattern: `(?:all )?(?:the )?${patternOf(name)}`,
    }))
  const everyone = {
    label: 'Company',
    members: () => names.filter((who) => doer.isOn(who)),
    pattern: '^(?:all|everybody|everyone)',
  }
  const standIns: StandIn[] = []
  let text = typed.trim()
  for (const { pattern, ...group } of [...groups, everyone]) {
    const name = `ZQ${lettersFor(standIns.length)}X`
    const before = text
    text = text.replace(wholly(pattern), (said, at: number) => {
      // "Chorus 3" and "Chorus Leader" are parts, and not the chorus.
      const rest = `${phraseOf(before.slice(at).replace(/^the /i, ''))} `
      const isPart = names.some(
        (who) =>
          phraseOf(who).length > phraseOf(group.label).length &&
          rest.startsWith(`${phraseOf(who)} `),
      )
      return isPart ? said : name
    })
    if (text !== before) standIns.push({ name, label: group.label, members: group.members() })
  }
  return { text, standIns }
}

function forEachOf(
  { name, members }: StandIn,
  intent: Intent,
  all: Intent[],
  doer: Doer,
): Intent[] {
  if (intent.prop ?? intent.piece ?? actionOf(intent).roles?.whom)
    throw new BadInput('That is done by one person. Say who.')
  const comesOn = all.some((each) => each.who === name && enters(each))
  const on = members.filter((who) => doer.isOn(who))
  const able = comesOn || on.length === 0 ? members.filter((who) => !on.includes(who)) : on
  if (able.length === 0)
    throw new BadInput(on.length > 0 ? 'They are all on already.' : 'There is nobody to move.')
  return able.filter((who) => who !== intent.aim.person).map((who) => ({ ...intent, who }))
}

/** What a typed move asks for, where it may name groups, or everyone who is on. */
export function companyIntents(typed: string, staging: Staging, doer: Doer): Intent[] {
  const { text, standIns } = withStandIns(typed, staging, doer)
  const standInFor = (who?: string) => standIns.find(({ name }) => name === who)
  const cast = [...staging.cast, ...standIns.map(({ name }) => newCharacter(name, staging.cast))]
  const isOn = (who: string) => (standInFor(who)?.members ?? [who]).some((each) => doer.isOn(each))
  try {
    return typedIntents(text, cast, staging.set, { ...doer, isOn }).flatMap((read, _, all) => {
      const { aim, meets, beside, follows } = read
      const whom = [...placesIn(aim).map(({ person }) => person), meets, beside, follows].find(
        standInFor,
      )
      if (whom) throw new BadInput(`Say which of the ${whom} is meant.`)
      const [group, intent] = [standInFor(read.who), { ...read, direction: typed.trim() }]
      return group ? forEachOf(group, intent, all, doer) : intent
    })
  } catch (error) {
    if (isBadInput(error))
      for (const { name, label } of standIns)
        error.message = error.message.replace(wholly(name), () => label)
    throw error
  }
}
