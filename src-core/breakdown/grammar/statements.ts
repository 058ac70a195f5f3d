// What each clause says that people do, as readings for the story to choose among.
import { ACTIONS, type MoveKind } from '../../actions/catalogue'
import { furnitureCalled } from '../../show/furniture'
import { GAIT_ADVERBS } from '../words/manners'
import { MEALS } from '../words/things'
import { IMPLEMENTS, type Sense, WAYS_OF_GOING } from '../words/verbs'
import type { Clause } from './clauses'
import { type Match, matchesOf, verbCalled } from './frames'
import { crossing, entering, journeyOf, leaving } from './journeys'
import { isPlaced, type Path, pathOf, type Where } from './path'
import type { Reading, Statement } from './statement'
import { type Party, partyOf, type Ref, type Term } from './term'

type Said = Omit<Statement, 'step' | 'span' | 'gait'>

/** A clause with one of its verb's frames. `path` is of what the frame leaves, and `whole` of it all. */
interface Framed {
  clause: Clause
  who: Party
  match: Match
  path: Path
  whole: Path
}

const someone = (): Ref => ({ pronoun: 'one' })
const plain = (act: Reading['act'], more?: Partial<Reading>): Reading[] => [
  { act, sign: 'plain', ...more },
]
const onStage = (where: Where) =>
  where.thing?.type === 'place' && !where.thing.area ? { ...where, thing: undefined } : where

const carried = (who: Party, { carrying }: Path): Said[] =>
  carrying
    .filter(
      ({ prop }) =>
        !/^(clothes|dress|frock|shirt|stocking|collar|tie|waistcoat|gown|wig|belt)$/.test(
          prop.noun,
        ),
    )
    .map(({ prop, by }) => ({
      who: by ? partyOf(by) : who.refs.length > 1 ? partyOf(who.refs.at(-1)!) : who,
      readings: plain('use', { prop }),
      isOptional: true,
    }))

function going(who: Party, readings: Reading[], path: Path): Said[] {
  const company =
    path.company.length > 0 ? [{ who: partyOf(...path.company), readings, leader: who }] : []
  const own = [{ who, readings }, ...company]
  return readings[0]!.act === 'exit'
    ? [...carried(who, path), ...own]
    : [...own, ...carried(who, path)]
}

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

/** An action of the catalogue, with the roles that its frame has filled. */
function acting(kind: MoveKind, framed: Framed): Said[] | undefined {
  const { clause, who, match, path, whole } = framed
  const { roles = {}, effects } = ACTIONS[kind]
  const whom =
    match.whom ??
    match.whose ??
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
    return SENSES.use!(framed)
  if (kind === 'bring')
    return going(who, [entering(whole, 'likely'), { act: 'be', sign: 'cross instead' }], {
      ...whole,
      carrying: [{ prop: match.prop! }],
    })
  if (kind === 'remove')
    return going(who, [leaving(whole, 'likely'), { act: 'be', sign: 'cross instead' }], {
      ...whole,
      carrying: [{ prop: match.prop! }],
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

function placed(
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
    act: isOnFloor ? 'kneel' : act,
    sign: isState ? 'state' : 'plain',
    to: onStage(to),
  }
  const company =
    whole.company.length > 0 && act !== 'be'
      ? [{ who: partyOf(...whole.company), readings: [reading], isState, isOptional: true }]
      : []
  return [
    { who, readings: [reading], isState },
    ...company, ...[whole, fronted].flatMap((path) => carried(who, { ...path, carrying: path.carrying.filter(({ prop }) => prop.keeping !== 'worn') }))]
}

const everyoneElse = (who: Party, sign: string): Said => ({
  who: partyOf({ pronoun: 'others', isPlural: true }),
  apartFrom: who,
  readings: [{ act: 'exit', sign }],
  isOptional: true,
})

const revealed = (ref: Ref): Said => ({
  who: partyOf(ref),
  readings: [
    { act: 'be', sign: 'plain' },
    { act: 'enter', sign: 'likely' },
  ],
  isState: true,
})

const SENSES: Partial<Record<Sense, (framed: Framed) => Said[] | undefined>> = {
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
  use: ({ who, match, clause }) =>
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
        })),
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
              to: { thing: match.piece ?? whole.to.thing },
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

const WITH =
  /^(follow|precede|accompany|attend|escort|pursue|support|lead|usher|show|guard|assist)$/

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
function inMode(said: Said[], { mode, isSubordinate, verb }: Clause, who: Party): Said[] {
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

const gaitIn = ({ verb, lead, rest }: Clause) =>
  WAYS_OF_GOING.get(verb?.lemma ?? '')?.gait ??
  [...lead, ...rest].map(({ word }) => GAIT_ADVERBS.get(word)).find(Boolean)

/** Nothing for a clause that is not understood. */
function saidIn(clause: Clause): Said[] | undefined {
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

const isPlacing = ({ readings: [first] }: Said) =>
  /^(enter|exit|heard|hide)$/.test(first!.act) ||
  isPlaced(first!.to ?? {}) ||
  isPlaced(first!.from ?? {})
const AT_A_DISTANCE =
  /^(look|glance|gaze|stare|glare|peer|peep|point|nod|smile|laugh|wink|frown|scowl|aim|fire|shoot|throw|fling|shake|wave|see|watch|hear|notice|find|leave|have|turn|jerk|motion|start|shout)$/

/** Where any doing is done: "At the table, Anna is ironing", and "reading by the fire". */
function whereabouts({ lead, rest, verb, mode, isPassive }: Clause, who: Party): Said[] {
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

export interface Understanding {
  statements: Statement[]
  /** The clauses of which nothing could be made. */
  unread: Clause[]
}

/** In "Anna, carrying a bag, enters" she has it as she comes. */
function withEntrancesFirst(statements: Statement[]): Statement[] {
  const entranceOf = (statement: Statement, at: number) =>
    statement.readings[0]!.act === 'use'
      ? statements.findIndex(
          ({ who, span, readings }, index) =>
            index > at &&
            who === statement.who &&
            span === statement.span &&
            readings[0]!.act === 'enter' &&
            statements
              .slice(0, index)
              .every((each) => each.who !== who || each.readings[0]!.act !== 'exit'),
        )
      : -1
  return statements
    .map((statement, at) => ({ statement, place: Math.max(at, entranceOf(statement, at) + 0.5) }))
    .sort((a, b) => a.place - b.place)
    .map(({ statement }) => statement)
}

/** Sentences that only send different people to different places are carried out at once. */
function together(statements: Statement[]): Statement[] {
  const moversOf = (some: Statement[]) =>
    some.flatMap(({ who }) => who.refs.flatMap(({ names }) => names ?? ''))
  const isIndependent = ({ readings: [first], who }: Statement) =>
    /^(cross|sit|rise|stand|be)$/.test(first!.act) &&
    !first!.to?.person &&
    who.refs.every(({ names }) => names)
  let group: Statement[] = []
  return [...Map.groupBy(statements, ({ span }) => span).values()].flatMap((sentence) => {
    const joins =
      group.length > 0 &&
      [...group, ...sentence].every(isIndependent) &&
      sentence.every(({ step }) => step === sentence[0]!.step) &&
      !moversOf(sentence).some((who) => moversOf(group).includes(who))
    const own = joins ? sentence.map((each) => ({ ...each, step: group.at(-1)!.step })) : sentence
    group = joins ? [...group, ...own] : own
    return own
  })
}

export function statementsOf(clauses: Clause[]): Understanding {
  const found: Understanding = { statements: [], unread: [] }
  let escort: Statement | undefined
  const add = (said: Said, clause: Clause) =>
    found.statements.push({
      apartFrom: said.who === clause.subject || clause.isPassive ? undefined : clause.subject,
      ...said,
      step: clause.step,
      span: clause.span,
      gait: gaitIn(clause),
    })
  const travels = ({ readings }: Said) => /^(enter|exit|cross)$/.test(readings[0]!.act)
  for (const clause of clauses) {
    const { verb, rest, subject } = clause
    // "Followed by Boris" is the same journey over again, whether that is told before or after.
    if (
      clause.isPassive &&
      subject &&
      WITH.test(verb!.lemma) &&
      rest.some(({ word }) => word === 'by') &&
      !rest.some(({ word }) => /^(in|out|off)$/.test(word) && rest[0]!.word === word)
    ) {
      const party = partyOf(
        ...rest.flatMap(({ person }, at) =>
          person && /^(by|and|)$/.test(rest[at - 1]?.word ?? '') ? person : [],
        ),
      )
      const journey = found.statements.findLast(
        (each) => travels(each) && each.span === clause.span,
      )
      const isFollowing = verb!.lemma !== 'precede'
      const path = pathOf(rest)
      escort = {
        who: party,
        readings: [
          { act: 'enter', sign: 'following' },
          { act: 'exit', sign: 'following' },
          { act: 'be', sign: 'cross instead' },
        ],
        leader: subject,
        isFollowing,
        step: clause.step,
        span: clause.span,
      }
      // The door is often named last, after those who follow.
      for (const reading of journey?.readings ?? [])
        if (reading.way && !reading.way.thing && !reading.way.area)
          reading.way = (reading.act === 'exit' ? leaving : entering)(path, '').way
      if (journey)
        found.statements.push({
          ...journey,
          who: party,
          leader: journey.who,
          apartFrom: journey.who,
          isFollowing,
        })
      else if (
        !clauses.some(
          (each) => each.subject === subject && each !== clause && each.span === clause.span,
        )
      )
        found.statements.push(escort)
      if (journey) escort = undefined
      for (const said of party.refs.length > 0 ? carried(party, path) : []) add(said, clause)
      continue
    }
    // "They are interrupted by the entry of Anna."
    for (const [at, { word }] of rest.entries())
      if (
        /^(entry|entrance|arrival|appearance|return)$/.test(word) &&
        rest[at + 1]?.word === 'of' &&
        rest[at + 2]?.person
      )
        add(
          { who: partyOf(rest[at + 2]!.person!), readings: [{ act: 'enter', sign: 'likely' }] },
          clause,
        )
    const ahead = found.statements.findLast(
      (each) => each.span === clause.span && /^(enter|exit)$/.test(each.readings[0]!.act),
    )
    // "Boris at her heels."
    if (
      !verb &&
      subject &&
      ahead &&
      rest.some(
        ({ word }, at) =>
          word === 'heels' || (/^(behind|after)$/.test(word) && rest[at + 1]?.person?.pronoun),
      )
    ) {
      found.statements.push({
        ...ahead,
        who: subject,
        leader: ahead.who,
        apartFrom: ahead.who,
        isFollowing: true,
      })
      continue
    }
    // "Anna runs off L., Boris R."
    const way = !verb && subject?.refs[0]!.names && ahead && ahead.who !== subject && pathOf(rest)
    if (way && (way.way ?? way.to.area)) {
      const own = (ahead.readings[0]!.act === 'exit' ? leaving : entering)(way, 'likely')
      add(
        { who: subject, readings: [own, { act: 'be', sign: 'cross instead', to: way.to }] },
        clause,
      )
      continue
    }
    const said = saidIn(clause)
    if (!said) found.unread.push(clause)
    for (const each of subject && verb && !said?.some(isPlacing)
      ? whereabouts(clause, subject)
      : [])
      add(each, clause)
    const unknown: Said[] =
      subject && subject.refs[0]!.pronoun !== 'unsaid'
        ? [{ who: subject, readings: [{ act: 'be', sign: 'unread' }], isState: true }]
        : []
    for (const each of said && subject ? inMode(said, clause, subject) : (said ?? unknown)) {
      add(each, clause)
      if (!escort || each.who !== escort.leader || !travels(each)) continue
      add({ ...escort, readings: each.readings }, clause)
      escort = undefined
    }
  }
  return { ...found, statements: together(withEntrancesFirst(found.statements)) }
}
