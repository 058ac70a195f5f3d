import { rulesOf } from '#core/knowledge/catalogue'
import { withRule } from '#core/knowledge/rewriting'
import { useMessages } from '../state/messages'
import { useShow } from '../state/show-store'
import { useWorkspace } from '../state/workspace'

/** Adds a rule that was built from menus, and shows it. Says whether it did. */
export async function addRule(name: string, text: string): Promise<boolean> {
  const shows = useShow()
  const { knowledge } = shows.show!
  const isTaken = rulesOf(knowledge).some((rule) => rule.name.toLowerCase() === name.toLowerCase())
  if (!name || isTaken) {
    useMessages().refuse(
      name ? `There is already a rule called “${name}”.` : 'The rule needs a name.',
    )
    return false
  }
  const isAdded = await shows.edit('Add a rule', {
    kind: 'setShow',
    knowledge: withRule(knowledge, name, text),
  })
  if (isAdded) useWorkspace().showRule(name)
  return isAdded
}
