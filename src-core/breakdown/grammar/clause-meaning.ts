// What one clause says, by its verb, its voice and its mode.
import { ACTIONS, type MoveKind } from '../../actions/catalogue'
import { furnitureCalled } from '../../show/furniture'
import { WAYS_OF_GOING } from '../words/verbs'
import type { Clause } from './clause'
import { matchesOf, verbCalled } from './frames'
import { entering, journeyOf, leaving } from './journeys'
import { isPlaced, pathOf, type Where } from './path'
import { type Party, partyOf, type Term } from './term'
import { carried, type Framed, going, plain, type Said } from './said'
import { acting, placed } from './deeds'
import { revealed, SENSES } from './senses'

function saidBy(framed: Framed): Said[] | undefined {
  const { clause, who, match, path, whole } = framed
  const { sense, journey, business, whom, piece, door, mark, prop } = match
  if (business) {
    const to = { thing: piece ?? door, mark }
    return [{ who, readings: plain('business', { business, to, whom, prop }) }]
  }
  if (!journey) return SENSES[sense!] ? SENSES[sense!]!(framed) : acting(sense as MoveKind, framed)
  const route =
    /^(draw|take|make|feel|pick|thread|grope|push|force|elbow|work|put|poke|thrust|stick|pop|let)$/.test(
      clause.verb!.lemma,
    )
      ? { ...whole, object: undefined }
      : whole
  const fronted = pathOf(clause.lead)
  const isUnplaced = !isPlaced(route.to) && !route.from && !route.way
  const full =
    isUnplaced &&
    (fronted.from ?? fronted.way ?? (journey === 'enter' || journey === 'appear' || undefined))
      ? { ...route, from: fronted.from, way: fronted.way, to: fronted.to }
      : route
  const readings = journeyOf(
    journey,
    { ...full, company: [...full.company, ...fronted.company] },
    clause,
  )
  const ahead = journey === 'follow' && readings?.[0]!.act === 'exit' && whole.object?.person
  const leading: Said[] = ahead
    ? [{ who: partyOf(ahead), readings: [leaving(whole, 'gone ahead')], isOptional: true }]
    : []
  return (
    readings &&
    leading.concat(
      going(who, readings, {
        ...path,
        company: [...path.company, ...fronted.company],
        carrying: [...path.carrying, ...fronted.carrying],
      }),
    )
  )
}

/** "Is carried out" is read as "carries them out", with nobody named to do it. */
function passive(clause: Clause, who: Party): Said[] | undefined {
  const { verb, rest, lead } = clause
  const path = pathOf(rest)
  const framed = { clause, who, match: { score: 0, end: 0 }, path, whole: path }
  if (/^(seat|perch|ensconce|install)$/.test(verb!.lemma)) return placed('sit', framed)
  if (/^(stretch|lay)$/.test(verb!.lemma)) return SENSES.lie!(framed)
  if (verb!.lemma === 'hear') return [{ who, readings: plain('heard') }]
  if (/^(kill|slay|shoot)$/.test(verb!.lemma)) return [{ who, readings: plain('die') }]
  if (/^(hide|conceal)$/.test(verb!.lemma)) return SENSES.hide!(framed)
  if (
    WAYS_OF_GOING.has(verb!.lemma) &&
    path.particles.has('out') &&
    !rest.some(({ word }) => word === 'by')
  )
    return [{ who, readings: [leaving(path, 'likely')] }]
  if (verb!.lemma === 'go') return [{ who, readings: [leaving(path, 'likely')], isOptional: true }]
  if (
    verb!.lemma === 'leave' &&
    rest.slice(0, 2).some(({ word }) => /^(alone|together|\w+sel(f|ves))$/.test(word))
  )
    return SENSES.alone!(framed)
  if (/^(discover|disclose|reveal|see|find|leave)$/.test(verb!.lemma))
    return SENSES.remain!({
      ...framed,
      clause: { ...clause, verb: { lemma: 'remain', form: 'base' } },
    })
  const object: Term = { word: '', from: 0, to: 0, person: who.refs[0] }
  const agent = rest.find((term, at) => term.person && rest[at - 1]?.word === 'by')?.person
  const active = {
    ...clause,
    isPassive: false,
    lead,
    rest: [object, ...rest.filter((term) => term.person !== agent || !agent)],
  }
  const doer = partyOf(agent ?? { names: [] })
  return framedIn(active, doer)?.map((said) =>
    said.who.refs[0] === who.refs[0] ? { ...said, who, isTaken: said.isTaken && !!agent } : said,
  )
}

function framedIn(clause: Clause, who: Party): Said[] | undefined {
  const whole = pathOf(clause.rest)
  // Any verb at all can take someone out of the room: "curtseys out of the room", "bows himself out".
  const isSelf = /sel(f|ves)$/.test(clause.rest[0]?.word ?? '')
  const isOut = isSelf
    ? clause.rest[1]?.word === 'out' &&
      !/^(stretch|tire|wear|lay|spread|shake|pour|help)$/.test(clause.verb!.lemma)
    : whole.room === 'out of' &&
      clause.rest[0]?.word === 'out' &&
      !/^(look|call|gaze|stare|peer)$/.test(clause.verb!.lemma)
  if (isOut && !WAYS_OF_GOING.has(clause.verb!.lemma))
    return going(who, [leaving(whole, 'likely')], whole)
  for (const match of matchesOf(clause.verb!.lemma, clause.rest)) {
    const said = saidBy({
      clause,
      who,
      match,
      whole,
      path: match.journey ? whole : pathOf(clause.rest.slice(match.end)),
    })
    if (said) return said
  }
  return WAYS_OF_GOING.has(clause.verb!.lemma) || /^(turn|face)$/.test(clause.verb!.lemma)
    ? [{ who, readings: [{ act: 'be', sign: 'gesture' }], isState: true }]
    : undefined
}

/** What is only meant, or was done before, is weaker than what is done. */
export function inMode(said: Said[], { mode, isSubordinate, verb }: Clause, who: Party): Said[] {
  const present: Said = { who, readings: [{ act: 'be', sign: 'gesture' }], isState: true }
  if (mode === 'undone') return [present]
  if (mode === 'already') return said.map((each) => ({ ...each, isOptional: true, isState: true }))
  // "As he goes out" and "going" are often said well before the exit itself.
  const isUnderWay = (isSubordinate ?? false) || (verb?.form === 'ing' && verb.lemma === 'go')
  if (mode !== 'meant' && mode !== 'asked')
    return isUnderWay ? said.map((each) => ({ ...each, isUnderWay })) : said
  const hoped = said[0]?.readings.find(
    ({ act }) => act === 'exit' || (mode === 'asked' && act === 'sit'),
  )
  // Whoever tries to embrace someone has got as far as their side.
  const [tried] = said[0]?.readings ?? []
  const reached =
    tried && tried.act in ACTIONS && ACTIONS[tried.act as MoveKind].placement && tried.whom
  if (mode === 'meant' && reached)
    return [
      {
        ...present,
        readings: [{ act: 'be', sign: 'gesture', to: { person: reached }, isClose: true }],
      },
    ]
  if (!hoped || said[0]!.who !== who) return mode === 'meant' ? [present] : []
  return [{ ...present, readings: [...present.readings, { ...hoped, sign: mode }] }]
}

/** Nothing for a clause that is not understood. */
export function saidIn(clause: Clause): Said[] | undefined {
  const { subject: who, verb, rest, lead } = clause
  if (!who) {
    // "The door opens and admits Anna."
    const shown = /^(admit|reveal|disclose|show|discover)$/.test(verb!.lemma) && rest[0]?.person
    return shown ? [revealed(shown)] : []
  }
  if (verb) return clause.isPassive ? passive(clause, who) : framedIn(clause, who)
  const terms = [...lead, ...rest]
  const [path, isUnsaid] = [pathOf(terms), who.refs[0]!.pronoun === 'unsaid']
  const framed = {
    clause: { ...clause, rest: terms, lead: [], verb: { lemma: 'be', form: 's' as const } },
    who,
    match: { score: 0, end: 0 },
    path,
    whole: path,
  }
  if (terms.some(({ word }) => word === 'alone')) return SENSES.alone!(framed)
  if (terms[0]?.metres && isUnsaid)
    return framedIn({ ...clause, rest: terms, lead: [], verb: { lemma: 'cross', form: 's' } }, who)
  if (terms.some(({ word }) => /^knees?$/.test(word))) return placed('kneel', framed)
  if (isUnsaid && path.from && !isPlaced(path.to) && /piece|door/.test(path.from.thing?.type ?? ''))
    return [{ who, readings: [{ act: 'be', sign: 'may be off', to: path.from }], isState: true }]
  if (
    isUnsaid &&
    terms[0]?.thing?.type === 'prop' &&
    terms.some(({ word }) => /^hands?$/.test(word))
  )
    return carried(who, path)
  // "To Boris" says who is spoken to, and "A table R." is scenery.
  if (
    isUnsaid &&
    ((path.to.person &&
      !path.to.side &&
      !/^(beside|near|by|between|behind)$/.test(path.to.by ?? '') &&
      !terms.some(({ word }) => /^(close|up|down|over)$/.test(word))) ||
      terms[0]?.thing)
  )
    return []
  if (
    path.particles.has('off') ||
    path.particles.has('outside') ||
    path.particles.has('within') ||
    terms.some(({ word }) => word === 'without')
  )
    return isUnsaid ? [] : [{ who, readings: plain('heard') }]
  if (isUnsaid && !isPlaced(path.to)) return carried(who, path)
  // A bare name may be all that marks an entrance.
  if (who.refs.every(({ names }) => names) && !isPlaced(path.to))
    return [
      { who, readings: [{ act: 'be', sign: 'state' }, entering(path, 'possible')], isState: true },
      ...carried(who, path),
    ]
  return SENSES.remain!(framed)
}

export const isPlacing = ({ readings: [first] }: Said) =>
  /^(enter|exit|heard|hide)$/.test(first!.act) ||
  isPlaced(first!.to ?? {}) ||
  isPlaced(first!.from ?? {})
const AT_A_DISTANCE =
  /^(look|glance|gaze|stare|glare|peer|peep|point|nod|smile|laugh|wink|frown|scowl|aim|fire|shoot|throw|fling|shake|wave|see|watch|hear|notice|find|leave|have|turn|jerk|motion|start|shout)$/

/** Where any doing is done: "At the table, Anna is ironing", and "reading by the fire". */
export function whereabouts({ lead, rest, verb, mode, isPassive }: Clause, who: Party): Said[] {
  const [fronted, trailing] = [pathOf(lead).to, pathOf(rest).to]
  const isFixed = ({ thing, area, side, by = '' }: Where) =>
    thing
      ? /piece|door/.test(thing.type) && (!!side || /^(at|by|near|beside|on|in|)$/.test(by))
      : !!area
  const to = isFixed(fronted)
    ? fronted
    : !AT_A_DISTANCE.test(verb!.lemma) &&
        !isPassive &&
        trailing.thing &&
        isFixed(trailing) &&
        (/^(at|by|near|beside|behind|before)$/.test(trailing.by ?? '') ||
          (/^(on|upon|in|into|against|over)$/.test(trailing.by ?? '') &&
            furnitureCalled(trailing.thing.noun)?.use === 'solid'))
      ? trailing
      : undefined
  if (
    !to ||
    (mode !== 'done' && mode !== 'state') ||
    (who.refs[0]!.pronoun === 'unsaid' && !verbCalled(verb!.lemma))
  )
    return []
  const isSeat =
    /^(on|in)$/.test(to.by ?? '') && furnitureCalled(to.thing?.noun ?? '')?.use === 'seat'
  return [{ who, readings: [{ act: isSeat ? 'sit' : 'be', sign: 'state', to }], isState: true }]
}
