import type { Act } from './act'
import type { Clause } from './clauses'
import { type Complement, hasPlace } from './complement'
import { DETERMINERS, REFLEXIVE } from './lexicon'

/** The words after a verb: together, with a space at each end, and the first two that are not adverbs. */
interface Sequel {
  said: string
  first: string
  second?: string
}

const INTO_A_ROOM = / into ((?!an? )\S+ ){0,3}(room|cabin|cell|hut|shop|bar|chamber|closet) /

function wayIn(
  { verb, form }: Clause,
  { said, first, second }: Sequel,
  { aim }: Complement,
): Act | undefined {
  const comes = verb === 'come'
  if (/ (in|into) the room /.test(said) && (comes || !aim.area)) return 'return'
  if (INTO_A_ROOM.test(said) && !/^(out|off)$/.test(first))
    return comes || first === 'back' ? 'return' : 'pass'
  const isIn = !DETERMINERS.has(second ?? '') || /^ in a (step|pace|little) /.test(said)
  if (first === 'in' && isIn && !aim.side) return form.startsWith('go') ? 'exit' : 'enter'
  if (aim.door !== 'window' && /^ (\w+ly )?from (the )?(\w+ )?<door> (?!to)/.test(said))
    return 'return'
  if (!comes) return undefined
  if (/^ (\w+ly )?out of the (?!<piece>|corner|shadow)/.test(said)) return 'return'
  if (first === 'on' || (aim.door && / (from|through|out) /.test(said))) return 'enter'
  const isIndoors =
    aim.door && aim.door !== 'window' && !aim.piece && / (into|down the|up the) /.test(said)
  return first === 'back' || isIndoors ? 'return' : undefined
}

function wayOut(
  { form, leadsOn }: Clause,
  { said, first }: Sequel,
  { aim, towards }: Complement,
): Act | undefined {
  if (/^ (\w+ly )?from the (room|stage) (?!<area> (to|into))/.test(said)) return 'exit'
  const isOut = /^ (\w+ ){0,2}(out|off|upstairs|downstairs|indoors|outside) /.test(said)
  if (isOut && !(aim.piece && / out of /.test(said))) return 'exit'
  if (aim.piece) return undefined
  if (aim.door === 'window') return / through /.test(said) ? 'exit' : undefined
  if (aim.door && / (into|through|(down|up) the <door>) /.test(said)) return 'exit'
  if (aim.door && / (down|up) the /.test(said)) return 'withdraw'
  if (aim.door?.includes(' room') && /^ (\w+ly )?to (the )?<door> (?!<door>)/.test(said))
    return 'withdraw'
  const isAimless = !(aim.area ?? aim.mark ?? aim.door ?? towards)
  return form === 'goes' && !leadsOn && isAimless && /^(away|<comma>|)$/.test(first)
    ? 'withdraw'
    : undefined
}

function wayAcross(
  { verb, form }: Clause,
  { said, first }: Sequel,
  complement: Complement,
): Act | undefined {
  const { aim } = complement
  if (hasPlace(complement))
    return first === 'on' || (first === 'in' && !aim.side) ? undefined : 'cross'
  if (/ up and down /.test(said) || /^(about|round|around|across|over|aside)$/.test(first))
    return 'cross'
  const depth = /^(up|back)$/.test(first)
    ? 'U'
    : /^(down|forward)$/.test(first) || form.startsWith('advanc')
      ? 'D'
      : undefined
  if (depth) aim.area = depth
  return depth ||
    (verb === 'cross' && !isObject(first)) ||
    / the (room|stage) /.test(said) ||
    (said.trim() === '' && form.startsWith('mov'))
    ? 'cross'
    : undefined
}

const isObject = (word: string) =>
  DETERMINERS.has(word) || REFLEXIVE.test(word) || word === 'it' || word === '<piece>'

/** What "goes", "comes" and their kin mean, which only their particles tell. */
export function journey(clause: Clause, words: string[], complement: Complement): Act | undefined {
  const said = ` ${words.join(' ')} `
  const [first = '', second] = words.filter((word) => !/ly$/.test(word))
  const sequel = { said, first, second }
  if (/ (on|to) (his|her|their|one) knees? /.test(said)) return 'kneel'
  if (isObject(first) && !/^ (the (room|stage|floor)|a (step|pace|little|few))/.test(said))
    return undefined
  const isOutburst = first !== 'in' && !/ (into|out of) (the )?(room|<door>) /.test(said)
  if (clause.form.startsWith('burst') && isOutburst) return undefined
  if (/^ (\w+ly )?out from (behind|under) /.test(said)) return 'cross'
  return (
    wayIn(clause, sequel, complement) ??
    (clause.verb === 'come' ? undefined : wayOut(clause, sequel, complement)) ??
    wayAcross(clause, sequel, complement)
  )
}
