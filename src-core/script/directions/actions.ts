import type { Aim } from '../../show/move'
import type { Act } from './act'
import { type Clause, namesIn, type Party } from './clauses'
import { type Complement, complementOf, hasPlace, TOWARDS, WITH } from './complement'
import { type Deed, deedIn } from './deeds'
import { journey } from './journeys'
import { DETERMINERS, REFLEXIVE } from './lexicon'
import { wordOf } from './tokens'
import { hasFollowers } from './traffic'

/** What one clause asks for, before it is known who "he" and "her" are. */
export interface Action {
  act: Exclude<Act, 'withdraw' | 'pass'>
  subject: Party
  /** Those who go too: "with", "followed by". */
  company: Party[]
  /** Those who do not: "all but". */
  except: string[]
  aim: Omit<Aim, 'person'>
  towards?: Party
  gait?: string
  step: number
  /** The company goes ahead of the subject. */
  isLed?: boolean
  /** Someone else makes them do it, and is still the subject of what follows. */
  isOthers?: boolean
  /** It only says where the speaker is. */
  isWhereabouts?: boolean
  /** Others go too, who are not named: "with attendants". */
  hasFollowers?: boolean
  /** They are the subject's own: "and his train". */
  hasOwnTrain?: boolean
  /** If they have more to say they do not leave, but only draw aside, or stay where they are. */
  mayStay?: 'aside' | 'put'
  /** The same direction brings them on again. */
  comesBack?: boolean
  /** It is an entrance for anyone who is off stage. */
  mayEnter?: boolean
  /** As "They exit" has it, "they" are all who have no more to say. */
  isGeneral?: boolean
  /** What is done instead, if they are on stage to do it. */
  deed?: Deed
}

const HIDES_ONESELF =
  /^((him|her|them)sel(f|ves)|from|behind|in|under|among|at|by|again|<area>|<comma>|<stop>|)$/

function actOf(clause: Clause, complement: Complement): Act | undefined {
  const words = clause.rest.map(wordOf)
  const said = ` ${words.join(' ')} `
  const { aim, towards } = complement
  const toKnees = / (his|her|their|one) knees? /.test(said)
  const first = words.find((word) => !/ly$/.test(word))
  switch (clause.verb) {
    case undefined:
      return 'be'
    case 'enter':
      return /^ (to|into) (?!<|him|her|them|the (room|<))/.test(said) ? undefined : 'enter'
    case 'exit':
    case 'kneel':
    case 'die':
      return clause.verb
    case 'go':
    case 'come':
    case 'cross':
      return journey(clause, words, complement)
    case 'eject':
      if (towards && /^ \S+ in (?!the |a |<piece>)/.test(said)) return 'return'
      return towards && /^ \S+ (out|off) /.test(said) ? 'exit' : undefined
    case 'approach':
      if (clause.form.startsWith('draw') && !/^ (a little |\w+ly )?(near|close)/.test(said))
        return undefined
      return towards || aim.piece || (clause.form.startsWith('approach') && !first)
        ? 'cross'
        : clause.subject.pronoun === 'they'
          ? 'meet'
          : undefined
    case 'follow':
      if (aim.door && / to (the )?(\w+ ){0,3}<door> /.test(said)) return 'cross'
      return aim.door || / (out|off) /.test(said)
        ? 'exit'
        : / (eyes|gaze|look) /.test(said)
          ? undefined
          : 'follow'
    case 'meet':
      return towards && !aim.mark ? 'cross' : first && DETERMINERS.has(first) ? undefined : 'meet'
    case 'leave':
      if (/^ the (<door> )+(open|ajar|wide|half|unlocked) /.test(said)) return undefined
      return !first || /^ (the (room|stage|<door>)|by|through|with|<area>|<comma>)/.test(said)
        ? 'exit'
        : undefined
    case 'retire':
      if (first && DETERMINERS.has(first)) return undefined
      return aim.piece || (aim.area && !aim.door) || (/^ (up|with|to) /.test(said) && !aim.door)
        ? 'cross'
        : 'withdraw'
    case 'return':
      return first && (DETERMINERS.has(first) || first === 'it') ? undefined : 'return'
    case 'back':
      if (!aim.area && (!aim.piece || / from /.test(said))) aim.away = true
      return / (out|off) /.test(said) && aim.door ? 'exit' : 'cross'
    case 'sit':
      return first === 'up' ? undefined : 'sit'
    case 'sink':
    case 'fall':
      if (toKnees) return 'kneel'
      if (/^ down (on|in|into) it /.test(said)) return 'sit'
      if (aim.piece && /^(into|on|onto|upon|in|down|back)$/.test(first ?? '')) return 'sit'
      return (clause.verb === 'fall' && (!first || /^(down|dead)$/.test(first))) ||
        /^ (to|on) the (floor|ground) /.test(said)
        ? 'lie'
        : undefined
    case 'rise':
      return / occasion /.test(said) ? undefined : 'rise'
    case 'spring':
      return first === 'up' || / to (his|her|their) feet /.test(said) ? 'rise' : undefined
    case 'stand':
      if (clause.form.startsWith('lean'))
        return aim.piece && / (on|against) /.test(said) ? 'be' : undefined
      return first !== 'up' && hasPlace(complement) ? 'cross' : 'rise'
    case 'lie':
      return aim.piece ? 'sit' : 'lie'
    case 'turn':
      if (/ (his|her|their) back /.test(said)) aim.away = true
      return aim.away ||
        (towards && !DETERMINERS.has(first ?? '')) ||
        aim.area ||
        (/^to(wards?)?$/.test(first ?? '') && (aim.piece ?? aim.door))
        ? 'turn'
        : undefined
    case 'throw':
      if (REFLEXIVE.test(first ?? ''))
        return toKnees || / feet /.test(said) ? 'kneel' : aim.piece ? 'sit' : undefined
      return /^ (a|his|her|their) (seat|<piece>) /.test(said) && (aim.piece ?? 'seat') === 'seat'
        ? 'sit'
        : undefined
    case 'bow':
      return first && DETERMINERS.has(first) ? undefined : 'bow'
    case 'point':
      return /^(at|to|towards?)$/.test(first ?? '') && (towards || aim.piece || aim.door)
        ? 'point'
        : undefined
    case 'shake':
      return / hands? /.test(said) ? 'shake' : undefined
    case 'hide':
      return HIDES_ONESELF.test(first ?? '') ? 'hide' : undefined
    case 'overhear':
      return 'overhear'
    case 'notice':
    case 'seek':
      return towards && /^(<people>|him|her|them)$/.test(first ?? '') ? clause.verb : undefined
    case 'make':
      return /^ ((his|her|their) way|for (the )?<)/.test(said) && hasPlace(complement)
        ? / (out|off) /.test(said)
          ? 'exit'
          : 'cross'
        : undefined
    case 'show':
      if (/^ in (the )?<people> /.test(said)) return 'return'
      if (!towards || DETERMINERS.has(first ?? '') !== (first === 'her')) return undefined
      return /^ \S+ (out|off) /.test(said)
        ? 'exit'
        : /^ <people> in /.test(said) && !aim.piece
          ? 'return'
          : undefined
    case 'be':
      return / about to /.test(said) ? 'stay' : 'be'
  }
}

/** The action that a clause asks for, if it asks for any. */
export function actionIn(clause: Clause): Action | undefined {
  const plain = plainActionIn(clause)
  const deed = clause.undone ? undefined : deedIn(clause.form, clause.rest)
  const { subject, step, gait } = clause
  return deed
    ? { act: 'be', subject, company: [], except: [], aim: {}, step, gait, ...plain, deed }
    : plain
}

function plainActionIn(clause: Clause): Action | undefined {
  const complement = complementOf(clause.verb ? clause.rest : [])
  const found = actOf(clause, complement)
  const act = found === 'withdraw' || found === 'pass' ? 'exit' : found
  const { aim, company, except, others } = complement
  let { subject } = clause
  let { towards } = complement
  if (!act)
    return subject.names.length > 0
      ? { act: 'be', subject, company: [], except, aim: {}, step: clause.step }
      : undefined
  if ((act === 'enter' || act === 'exit') && /^(enter|reenter|exit|exeunt)$/.test(clause.form)) {
    const said = clause.rest.map(({ word }) => word)
    const isEveryone =
      (said.includes('all') && (except.length > 0 || company.length + others.length === 0)) ||
      (clause.form === 'exeunt' &&
        others.length === 0 &&
        !hasFollowers(clause.rest.slice(0, 3)) &&
        !/^\p{L}+s$/u.test(said[0] ?? ''))
    const isStranger =
      others.length === 0 &&
      said[0] &&
      !TOWARDS.test(said[0]) &&
      !WITH.test(said[0]) &&
      !/ly$|ing$|^(in|into|through|all|up|down|off|omnes)$/.test(said[0])
    // Wherever a name stands in a list of those who enter, it is one of them.
    if (act === 'enter' && (others.length > 0 || isStranger))
      company.push({ names: namesIn(clause.rest) })
    if (isEveryone && act === 'exit') subject = { names: [], pronoun: 'all' }
    else if (others.length > 0) subject = { names: [...subject.names, ...others] }
    else if (isEveryone) subject = { names: [], pronoun: 'all' }
    else if (isStranger && subject.pronoun === undefined && subject.names.length === 0) {
      if (act === 'exit' && !hasFollowers(clause.rest)) return undefined
      subject = { names: [], pronoun: 'nobody' }
    }
    // "Enter to him Bernardo" names the newcomer last.
    if (act === 'enter' && subject.names.length === 0 && towards?.names.length) subject = towards
    towards = undefined
  }
  if (clause.verb === 'eject' && !clause.undone)
    return { act, subject: towards!, company: [], except, aim, step: clause.step, isOthers: true }
  // Whoever is shown in or out goes first, and whoever shows them goes too.
  if (clause.verb === 'show' && towards && !clause.undone)
    return {
      ...{ act, subject, company: [towards], except, aim, step: clause.step },
      isLed: true,
      mayStay: 'put',
    }
  if (aim.piece === 'seat') delete aim.piece
  if (act === 'rise')
    return {
      act: clause.undone ? 'stay' : act,
      subject,
      company,
      except,
      aim: {},
      step: clause.step,
    }
  // To sit with someone is to sit beside them, wherever they are.
  if (act === 'sit' || act === 'shake') towards ??= company[0]
  return {
    act: clause.undone && act !== 'be' ? 'stay' : act,
    subject,
    company,
    except,
    aim,
    towards,
    gait: clause.gait,
    step: clause.step,
    hasFollowers: hasFollowers(clause.rest) || subject.pronoun === 'nobody',
    hasOwnTrain: clause.rest.some(({ word }) =>
      /^(train|rest|army|powers?|followers|retinue|party)$/.test(word),
    ),
    mayStay: found === act ? undefined : clause.verb === 'retire' ? 'aside' : 'put',
    mayEnter: found === 'pass',
    isGeneral: clause.form === 'exit' && subject.pronoun === 'they',
  }
}
