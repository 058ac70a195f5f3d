// What a verb says when it is no single action.
import { furnitureCalled } from '../../show/furniture'
import type { Sense } from '../words/verbs'
import { degreesIn } from './body-positions'
import type { Clause } from './clause'
import { holding, placed } from './deeds'
import type { Match } from './frames'
import { movingFurniture } from './furniture-moves'
import { crossing, entering, leaving } from './journeys'
import { isPlaced, pathOf, type Where } from './path'
import { carried, type Framed, plain, type Said, someone } from './said'
import type { Reading } from './statement'
import { type Party, partyOf, type Ref } from './term'

const everyoneElse = (who: Party, sign: string): Said => ({
  who: partyOf({ pronoun: 'others', isPlural: true }),
  apartFrom: who,
  readings: [{ act: 'exit', sign }],
  isOptional: true,
})

export const revealed = (ref: Ref): Said => ({
  who: partyOf(ref),
  readings: [
    { act: 'be', sign: 'plain' },
    { act: 'enter', sign: 'plain' },
  ],
  isState: true,
})

export const SENSES: Partial<Record<Sense, (framed: Framed) => Said[] | undefined>> = {
  sit: (framed) => placed('sit', framed),
  kneel: (framed) => placed('kneel', framed),
  lie: (framed) => {
    const { thing } = framed.whole.to.thing ? framed.whole.to : pathOf(framed.clause.lead).to
    const [own, ...more] = placed('lie', framed)
    const isBed = thing?.type === 'piece' && furnitureCalled(thing.noun)?.use === 'seat'
    return [
      isBed ? { ...own!, readings: [{ ...own!.readings[0]!, act: 'recline' }] } : own!,
      ...more,
    ]
  },
  stand: (framed) => placed('stand', framed),
  remain: (framed) => {
    const { clause, who, whole } = framed
    const { lemma } = clause.verb!
    const [object] =
      /^(discover|disclose|reveal)$/.test(lemma) && !clause.isPassive ? clause.rest : []
    if (object?.thing) return undefined
    if (object?.person) return [revealed(object.person)]
    if (
      lemma === 'be' &&
      clause.rest.some(({ word }) => /^(outside|off|offstage|without|within|gone)$/.test(word)) &&
      !isPlaced(whole.to)
    )
      return [{ who, readings: plain('heard'), isOptional: true }]
    const isSeat =
      /^(on|in|upon)$/.test(whole.to.by ?? '') &&
      furnitureCalled(whole.to.thing?.noun ?? '')?.use === 'seat'
    if (clause.rest.some(({ word }) => word === 'asleep'))
      return placed(isSeat ? 'sit' : 'be', { ...framed, clause: { ...clause, mode: 'state' } })
    const said = placed(isSeat ? 'sit' : 'be', { ...framed, clause: { ...clause, mode: 'state' } })
    const isAlone = clause.lead.some(
      ({ word }) => word === 'alone' || (word === 'only' && lemma === 'remain'),
    )
    return /^man/.test(lemma) || isAlone ? [...said, everyoneElse(who, 'left alone')] : said
  },
  alone: (framed) => [
    everyoneElse(framed.who, 'left alone'),
    ...placed(framed.clause.verb!.lemma === 'sit' ? 'sit' : 'be', framed),
  ],
  rise: ({ who, whole, clause }) => {
    const isGhostly = clause.rest.length === 0 || !!whole.way
    const rise: Reading[] = [
      { act: 'rise', sign: 'plain', from: whole.from },
      ...(isGhostly ? [entering(whole, 'unlikely')] : []),
    ]
    return [{ who, readings: rise }]
  },
  turn: ({ who, whole, clause, match }) => {
    const { object, particles, to, from } = whole
    const degrees = degreesIn(clause, whole)
    if (degrees !== undefined) return [{ who, readings: plain('turn', { to: { degrees } }) }]
    if (object && !object.person && object.word !== 'back' && object.thing?.type !== 'piece')
      return undefined
    // In a prompt copy, to turn up to the piano is to go there.
    if (particles.has('up') !== particles.has('down') && (to.thing?.type === 'piece' || to.area))
      return [{ who, readings: [crossing(whole)] }]
    const isAway = particles.has('away') || !!from || !!match.whose
    const target: Where = object?.person
      ? { person: object.person }
      : object?.thing?.type === 'piece'
        ? { thing: object.thing }
        : (from ?? to)
    const isAimed = isPlaced(target) || !isAway
    return [
      {
        who,
        readings: plain('turn', { to: isAimed ? target : { person: someone() }, isAway }),
        isOptional: clause.mode !== 'done',
      },
    ]
  },
  swap: ({ who, match: { whom } }) => {
    const [one, other] = whom ? [who.refs[0]!, whom] : who.refs
    const going = (from: Ref, person: Ref): Said => ({
      who: partyOf(from),
      readings: [{ act: 'cross', sign: 'cross', to: { person, how: 'swap' } }],
    })
    return other && [going(one!, other), going(other, one!)]
  },
  bow: ({ who, whole }) => [{ who, readings: plain('bow', { to: { person: whole.to.person } }) }],
  point: ({ who, whole }) => [{ who, readings: plain('point', { to: whole.to }) }],
  meet: ({ who, whole }) => {
    const other = whole.object?.person
    if (!other) return [{ who, readings: plain('meet', { to: whole.to }) }]
    return [
      {
        who: partyOf(other),
        readings: [{ act: 'be', sign: 'plain' }, entering(whole, 'possible')],
      },
      { who, readings: [{ act: 'cross', sign: 'cross', to: { person: other } }], isOptional: true },
    ]
  },
  touch: ({ who, match, clause }) => {
    // "Strokes his chin" is his own, unless the doer cannot be "he".
    const isOwn =
      match.whom?.pronoun === 'one' && clause.rest.some(({ owner }) => owner === match.whom)
    return [
      {
        who,
        readings: [
          {
            act: 'be',
            sign: isOwn ? 'own or another' : 'plain',
            to: { person: match.whom },
            isClose: true,
          },
        ],
        isState: true,
      },
    ]
  },
  'work at': ({ who, match }) => [
    {
      who,
      readings: plain('be', { to: { thing: match.piece ?? match.door }, isClose: true }),
      isState: true,
    },
  ],
  use: holding,
  shift: movingFurniture,
  consult: ({ who, match: { prop } }) =>
    prop!.keeping === 'pocket' ||
    /^(book|newspaper|magazine|manuscript|map)$/.test(prop!.family ?? '')
      ? [{ who, readings: [{ act: 'use', sign: 'gesture', prop }] }]
      : undefined,
  toss: ({ who, match, whole }) => {
    const whom = match.whom ?? (whole.to.by === 'to' ? whole.to.person : undefined)
    return [
      { who, readings: plain(whom ? 'give' : 'put', { prop: match.prop, whom, isAway: true }) },
    ]
  },
  fetch: ({ who, match, whole }) => {
    const { prop } = match
    const take = { who, readings: plain('take', { prop, from: whole.from }) }
    if (whole.to.person)
      return [take, { who, readings: plain('give', { prop, whom: whole.to.person }) }]
    if (whole.to.thing?.type === 'piece')
      return [take, { who, readings: plain('put', { prop, to: whole.to }) }]
    return [
      take,
      {
        who,
        readings: [
          crossing(whole),
          ...(whole.to.thing?.type === 'place' ? [leaving(whole, 'unlikely')] : []),
        ],
      },
      ...(whole.to.thing?.type === 'place' ? [{ who, readings: plain('put', { prop }) }] : []),
    ]
  },
  eject: ({ who, match, whole, clause }) =>
    [whole.to, whole.from].some((where) => where?.thing?.type === 'piece') ||
    whole.from?.thing?.type === 'other'
      ? undefined
      : [
          {
            who: partyOf(match.whom!),
            readings: [
              leaving(
                whole,
                clause.verb!.lemma === 'push' && whole.particles.has('off') && !isPlaced(whole.to)
                  ? 'possible'
                  : 'likely',
              ),
              { act: 'be', sign: 'cross instead' },
            ],
          },
          { who, readings: [{ act: 'be', sign: 'plain' }, leaving(whole, 'unlikely')] },
        ],
  'show out': ({ who, match, whole, ...more }) =>
    [whole.to, whole.from].some((where) => where?.thing?.type === 'piece')
      ? undefined
      : whole.from?.thing?.type === 'place'
        ? SENSES['show in']!({ who, match, whole, ...more })
        : [
            { who: partyOf(match.whom!), readings: [leaving(whole, 'plain')] },
            {
              who,
              readings: [leaving(whole, 'likely'), { act: 'nothing', sign: 'stays behind' }],
              leader: partyOf(match.whom!),
            },
          ],
  'show in': ({ who, match, whole, clause }) => [
    { who, readings: [entering(whole, 'likely'), { act: 'be', sign: 'plain' }] },
    {
      who: partyOf(match.whom!, ...listedAfter(clause, match)),
      readings: [entering(whole, 'likely'), leaving(whole, 'possible')],
      leader: who,
    },
  ],
  admit: ({ who, match, whole, clause }) => [
    { who, readings: [{ act: 'be', sign: 'plain' }, entering(whole, 'possible')] },
    {
      who: partyOf(match.whom!, ...listedAfter(clause, match)),
      readings: [
        { act: 'enter', sign: 'likely', way: { thing: match.door } },
        { act: 'exit', sign: 'unlikely', way: { thing: match.door } },
      ],
      isOptional: true,
    },
  ],
  invite: ({ who, match }) => [
    { who, readings: plain('be') },
    {
      who: partyOf(match.whom!),
      readings: [{ act: 'sit', sign: 'asked', to: { thing: match.piece } }],
      isOptional: true,
    },
  ],
  comply: ({ who }) => [{ who, readings: [{ act: 'be', sign: 'complies' }], isState: true }],
  seat: ({ who, match, whole }) => [
    {
      who: partyOf(match.whom!),
      readings: plain('sit', { to: match.piece ? { thing: match.piece } : whole.to }),
    },
    { who, readings: plain('be', { to: { person: match.whom }, isClose: true }), isState: true },
  ],
  kill: ({ who, match }) => [
    { who, readings: plain('be') },
    { who: partyOf(match.whom!), readings: plain('die'), isOptional: true },
  ],
  hide: ({ who, whole, match }) =>
    whole.to.thing?.type === 'place'
      ? [{ who, readings: [leaving(whole, 'likely')] }]
      : [
          {
            who,
            readings: plain('hide', {
              to: { thing: match.piece ?? whole.to.thing, side: whole.to.side },
              whom: whole.from?.person,
            }),
          },
        ],
  seek: ({ who, match }) => [{ who, readings: plain('seek', { whom: match.whom }) }],
  notice: ({ who, match, clause }) => [
    ...(clause.verb!.lemma === 'discover' ? [revealed(match.whom!)] : []),
    { who, readings: plain('notice', { whom: match.whom }) },
  ],
  overhear: ({ who, whole }) => [
    { who, readings: plain('overhear', { whom: whole.object?.person }) },
  ],
  gesture: ({ who, clause }) => [
    {
      who,
      readings: [
        {
          act: 'be',
          sign: /^(call|shout|sing|laugh|speak|scream|cry|knock|whistle|ring)$/.test(
            clause.verb!.lemma,
          )
            ? 'may be off'
            : 'gesture',
        },
      ],
      isState: true,
    },
    ...carried(who, pathOf(clause.rest)),
  ],
}

/** The second of "shows in Anna and Boris". */
const listedAfter = ({ rest }: Clause, { end }: Match) =>
  rest
    .slice(end)
    .flatMap(({ person }, at) => (person && rest[end + at - 1]?.word === 'and' ? person : []))
