// What a verb says when it names an action of the catalogue, or a posture.
import { ACTIONS, type MoveKind } from '../../actions/catalogue'
import { furnitureCalled } from '../../show/furniture'
import { MEALS } from '../words/things'
import { IMPLEMENTS } from '../words/verbs'
import type { Clause } from './clause'
import type { Match } from './frames'
import { crossing, entering, leaving } from './journeys'
import { isPlaced, pathOf } from './path'
import type { Reading } from './statement'
import { partyOf, type Ref } from './term'
import { carried, type Framed, going, onStage, plain, type Said, someone } from './said'

/** One person takes another somewhere, by a hold of the catalogue's. */
function taking(kind: MoveKind, { clause, who, match, whole: path }: Framed): Said[] {
  const other = partyOf(match.whom!)
  const hold = { who, readings: [{ act: kind, sign: 'hold', whom: match.whom }] }
  const { toSeat, posture } = ACTIONS[kind].effects!.join!
  const taken = { who: other, leader: who, isTaken: true }
  const { particles } = path
  const to = path.to.person === match.whom ? {} : path.to
  const comes = clause.verb!.lemma === 'bring' && !particles.has('out') && !particles.has('off')
  const isOnStage = to.thing?.type === 'piece' || !!(to.mark ?? to.person)
  const goesOff =
    !isOnStage &&
    !comes &&
    path.from?.thing?.type !== 'piece' &&
    (['out', 'off', 'upstairs'].some((word) => particles.has(word)) ||
      path.room === 'from' ||
      !!path.way ||
      to.by === 'into' ||
      (particles.has('away') && !isPlaced(to)))
  if (goesOff) {
    const stays: Reading[] = posture ? [] : [{ act: 'nothing', sign: 'stays behind' }]
    const mayStay: Reading[] = particles.has('away')
      ? [{ act: 'nothing', sign: 'cross instead' }]
      : []
    return [
      hold,
      { who, readings: [leaving(path, 'likely'), ...stays] },
      { ...taken, readings: [leaving(path, 'plain'), ...mayStay] },
    ]
  }
  const beside = (whom: Ref): Reading[] => plain('cross', { whom, isClose: true })
  if (
    toSeat !== 'cross' &&
    to.thing?.type === 'piece' &&
    furnitureCalled(to.thing.noun)?.use !== 'solid'
  )
    return [
      hold,
      { ...taken, readings: plain(toSeat!, { to }) },
      { who, readings: beside(match.whom!) },
    ]
  const cross = crossing(path)
  if (!isPlaced(cross.to!)) return [hold]
  return [
    hold,
    { who, readings: [cross] },
    {
      ...taken,
      readings: [
        ...plain('cross', { isClose: true }),
        ...(comes ? [entering(path, 'likely')] : []),
      ],
    },
  ]
}

const BODY = /^(lips|mouth|nose|eyes?|ears?|face|back|arm|breast|heart|lap|knees?|teeth)$/

/** The second of "his hat and stick". */
const moreProps = ({ rest }: Clause, { prop, end }: Match) =>
  prop && !/^(from|off|of)$/.test(rest[end - 1]!.word)
    ? rest
        .slice(end)
        .flatMap(({ thing }, at, all) =>
          thing?.type === 'prop' &&
          all.slice(0, at).every((each) => each.stop ?? each.owner ?? each.thing?.type === 'prop')
            ? thing
            : [],
        )
    : []

/** To have something in hand, which a hat or a watch that one merely has is not. */
export const holding = ({ who, match, clause }: Framed): Said[] | undefined =>
  /^(have|raise)$/.test(clause.verb!.lemma) &&
  (match.prop?.keeping === 'worn' || match.prop?.keeping === 'pocket') &&
  !clause.rest.some(({ word }) => /^(hands?|arm|fingers|mouth)$/.test(word))
    ? undefined
    : [match.prop, ...moreProps(clause, match)].map((prop) => ({
        who,
        readings: plain('use', {
          prop,
          implements: prop ? undefined : IMPLEMENTS.get(clause.verb!.lemma),
        }),
      }))

/** An action of the catalogue, with the roles that its frame has filled. */
export function acting(kind: MoveKind, framed: Framed): Said[] | undefined {
  const { clause, who, match, path, whole } = framed
  const { roles = {}, effects } = ACTIONS[kind]
  const whom =
    match.whom ??
    match.whose ??
    (kind === 'give' ? pathOf(clause.lead).to.person : undefined) ??
    (roles.whom === 'needed'
      ? who.refs.length > 1 || who.refs[0]!.isPlural
        ? { pronoun: 'each other' as const }
        : someone()
      : undefined)
  if (effects?.join?.toSeat) return taking(kind, framed)
  if (
    clause.verb!.lemma === 'leave' &&
    match.prop?.type === 'it' &&
    whole.to.thing?.type !== 'piece'
  )
    return undefined
  if (clause.verb!.lemma === 'present' && /^(revolver|rifle|sword)$/.test(match.prop?.family ?? ''))
    return holding(framed)
  if (kind === 'bring')
    return going(who, [entering(whole, 'likely'), { act: 'be', sign: 'cross instead' }], {
      ...whole,
      carrying: [{ prop: match.prop!, isInHand: true }],
    })
  if (kind === 'remove')
    return going(who, [leaving(whole, 'likely'), { act: 'be', sign: 'cross instead' }], {
      ...whole,
      carrying: [{ prop: match.prop!, isInHand: true }],
    })
  // What is put to the lips, or under an arm, is still in hand.
  const isKept =
    kind === 'put' &&
    clause.rest.some(
      ({ word }, at) => at >= match.end && BODY.test(word) && clause.rest[at - 1]?.owner,
    )
  if (isKept) return [{ who, readings: plain('use', { prop: match.prop }) }]
  if (
    match.prop?.keeping &&
    (kind === 'doff' || kind === 'wear') &&
    !/worn|pocket/.test(match.prop.keeping)
  )
    return acting(kind === 'doff' ? 'take' : 'put', framed)
  if (
    kind === 'pocket' &&
    /carried|lying/.test(match.prop?.keeping ?? '') &&
    clause.rest.some(({ word }) => /^(away|up)$/.test(word))
  )
    return acting('put', framed)
  const isFromPocket = clause.rest.some(
    ({ word }, at) =>
      /^pockets?$/.test(word) &&
      clause.rest.slice(Math.max(0, at - 3), at).some((each) => /^(from|out)$/.test(each.word)) &&
      !clause.rest[at - 1]!.owner?.names,
  )
  if (kind === 'take' && isFromPocket) return acting('produce', framed)
  const thing = match.piece ?? match.door
  const isSource = /^(take|unstow|produce|doff)$/.test(kind)
  const source =
    whole.from ?? (whole.particles.has('off') || whole.to.by === 'on' ? whole.to : undefined)
  const pocket = clause.rest.find(
    ({ owner }, at) => owner?.names && /^(pocket|hands?)$/.test(clause.rest[at + 1]?.word ?? ''),
  )?.owner
  const reading: Reading = {
    act: kind,
    sign: 'plain',
    whom: roles.whom ? whom : undefined,
    prop: match.prop,
    implements: match.prop ? undefined : IMPLEMENTS.get(clause.verb!.lemma),
    from: isSource ? (pocket ? { person: pocket } : source) : undefined,
    to: thing ? { thing } : roles.whom || isSource ? undefined : onStage(whole.to),
  }
  const said: Said[] = [
    reading,
    ...moreProps(clause, match).map((prop) => ({ ...reading, prop })),
  ].map((each) => ({ who, readings: [each] }))
  if (kind === 'knock') said[0]!.readings.unshift({ act: 'heard', sign: 'plain' })
  if (effects?.response === 'fall')
    said.push({ who: partyOf(whom!), readings: [{ act: 'lie', sign: 'caused' }] })
  if (effects?.response === 'rise')
    said.push({ who: partyOf(whom!), readings: [{ act: 'rise', sign: 'caused' }] })
  return roles.prop ? said : [...said, ...carried(who, path)]
}

export function placed(
  act: 'sit' | 'kneel' | 'lie' | 'stand' | 'be',
  { clause, who, whole, match }: Framed,
): Said[] {
  const fronted = pathOf(clause.lead)
  const isAtMeal =
    act !== 'stand' &&
    clause.rest.some(
      ({ word }, at) =>
        MEALS.has(word) &&
        /^(at|to|over)$/.test(clause.rest[at - 1]?.word ?? clause.rest[at - 2]?.word ?? ''),
    )
  const said =
    whole.to.thing?.type === 'piece' || !isAtMeal
      ? whole.to
      : { thing: { type: 'piece' as const, noun: 'table' }, by: 'at' }
  const to = isPlaced(said) ? said : match.piece ? { thing: match.piece } : fronted.to
  const isState =
    act === 'stand' ||
    act === 'be' ||
    clause.mode === 'state' ||
    clause.isPassive ||
    isPlaced(fronted.to) ||
    /^(lean|lie|loll|rock|sway)$/.test(clause.verb?.lemma ?? '')
  const isOnFloor =
    act === 'sit' &&
    clause.rest.some(({ word }) => /^(floor|ground|rug|hearthrug|grass|feet)$/.test(word))
  const reading: Reading = {
    act,
    sign: isState ? 'state' : 'plain',
    to: isOnFloor ? { ...onStage(to), how: 'floor' } : onStage(to),
  }
  const company =
    whole.company.length > 0 && act !== 'be'
      ? [{ who: partyOf(...whole.company), readings: [reading], isState, isOptional: true }]
      : []
  return [
    { who, readings: [reading], isState },
    ...company,
    ...[whole, fronted].flatMap((path) =>
      carried(who, {
        ...path,
        carrying: path.carrying.filter(({ prop, isInHand }) => isInHand || prop.keeping !== 'worn'),
      }),
    ),
  ]
}
