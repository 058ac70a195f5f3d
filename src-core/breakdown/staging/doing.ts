// What is done with other people, with props and by stealth, as intents.
import { ACTIONS, type MoveKind } from '../../actions/catalogue'
import { isPortable, kindOf } from '../../show/furniture-shapes'
import { takesAHand } from '../../show/ledger'
import { OFF, SEATED, STANDING } from '../search/chain'
import { aimsOfStealth } from '../story/secrets'
import { phraseOf } from '../words/lists'
import { NOUNS } from '../words/things'
import { handle } from './handling'
import { isAimed, Stager } from './stager'

const ONE_GOES_TO_THE_OTHER = 'each other'

export function stealth(stager: Stager, act: 'hide' | 'seek' | 'notice' | 'overhear') {
  const { who, line } = stager.event
  const [other, gloss] = [stager.other(), stager.glosses[line]!]
  const isHiding = (name?: string) =>
    stager.glosses.some(
      ({ stealth }, at) =>
        at <= line &&
        stealth.some((each) => each.who === name && (each.act === 'hide' || each.act === 'slip')),
    )
  const aims =
    act === 'notice' && !isHiding(other)
      ? []
      : aimsOfStealth(act, { ...stager.aim(), person: other })
  for (const aim of aims) stager.walk(aim)
  if (act !== 'seek') gloss.stealth.push({ act, who, others: other ? [other] : [] })
}

export function business(stager: Stager) {
  const { who, line, reading, claim } = stager.event
  const { goal, lasts } = reading.business!
  const { piece, door, mark } = stager.aim()
  const prop = reading.prop && stager.hands.meant(reading.prop, who, {}, true)?.name
  const partner =
    goal === 'chat_with'
      ? (stager.other() ?? claim?.members.find((member) => member.who !== who)?.who)
      : undefined
  const about = [piece ?? door ?? mark ?? prop ?? partner ?? []].flat()
  const isWanted = !!(reading.to?.thing ?? reading.to?.mark ?? reading.prop) || goal === 'chat_with'
  if (isWanted && about.length === 0) return
  stager.glosses[line]!.business.push({ who, goal, lasts, about })
  stager.floor.goes(who, {})
}

/** To fetch and carry as business, which can look for the thing. Says whether it could be. */
function errand(stager: Stager): boolean {
  const { who, line, reading, claim } = stager.event
  const prop = reading.prop && stager.hands.meant(reading.prop, who, {}, true)
  const isOwn = stager.floor.set.props.some(({ name }) => name === prop?.name)
  if (!prop || !isOwn || !claim?.direction || !/^(take|put|give)$/.test(reading.act)) return false
  const { business } = stager.glosses[line]!
  const goal =
    reading.act === 'give' ? stager.other() : reading.act === 'put' ? stager.aim().piece : undefined
  // Taking it is part of taking it somewhere.
  if (goal && business.at(-1)?.who === who && business.at(-1)!.goal === 'get') business.pop()
  const name =
    reading.act === 'take'
      ? 'get'
      : !goal
        ? 'put_down'
        : reading.act === 'give'
          ? 'deliver'
          : 'move'
  business.push({ who, goal: name, about: goal ? [prop.name, goal] : [prop.name] })
  stager.hands.touch(prop)
  return true
}

/** "The door" of the cupboard that they are at, and the curtains of the doorway that they are in. */
function isOfTheirPlace({ floor, event: { who, reading } }: Stager, kind: MoveKind): boolean {
  const [{ piece, at }, door] = [floor.of(who), reading.to?.thing]
  if (kind.endsWith('curtains'))
    return floor.set.doors.some((each) => each.kind !== 'window' && each.at === at)
  return (
    !!piece &&
    kindOf(piece) === 'cabinet' &&
    door?.noun === 'door' &&
    !(door.area ?? door.name ?? door.leads)
  )
}

/** Whoever speaks at the telephone has its receiver, until they go elsewhere. */
export function telephone({ floor, hands, scene, event: { who, line, to } }: Stager) {
  const { piece } = floor.of(who)
  const speaks = scene.lines.slice(line, line + 2).some(({ speakers }) => speakers.includes(who))
  if (to === OFF || !speaks || !piece?.name.startsWith('telephone')) return
  const receiver =
    hands.props.find(({ noun }) => noun === 'receiver') ??
    hands.supply(NOUNS.get('receiver')!, who, { piece }, false, true)
  if (receiver) hands.obtain(who, receiver)
}

/** An action of the catalogue that needs nothing special. */
export function perform(stager: Stager, kind: MoveKind) {
  const { floor, event, hands } = stager
  const { who, reading, claim, to } = event
  const { roles, effects, placement } = ACTIONS[kind]
  // One who is named and is not there is left for the notes to tell of.
  const person =
    stager.other() ??
    (roles?.whom === 'needed' && reading.whom?.names && !reading.whom.words
      ? claim?.others.get(reading.whom)
      : undefined)
  const isFirst = claim?.members[0]?.who === who
  if (
    (roles?.whom === 'needed' && !person) ||
    ((reading.whom?.pronoun === ONE_GOES_TO_THE_OTHER || effects?.join) && !isFirst)
  )
    return
  const aim = roles?.whom ? { person } : stager.aim()
  if (roles?.door && ((reading.to?.thing && !aim.door) || isOfTheirPlace(stager, kind))) return
  if (kind === 'turn' && !isAimed({ ...aim, away: undefined })) return
  const isThere = !placement || !!roles?.whom || to !== SEATED
  if (stager.isDiscovery && effects?.posture)
    stager.discover({ piece: aim.piece, area: aim.area }, false)
  else if (claim?.statement.isState && event.from === to && effects?.posture) return
  if (kind === 'play' && stager.unmoved.has(who) && event.line < stager.firstSpeech) {
    const piano = floor.pieceMeant({ type: 'piece', noun: 'piano' }, who)
    stager.discover({ piece: piano?.name }, true)
  }
  if (takesAHand(ACTIONS[kind])) hands.free(who)
  stager.add(kind, aim, { follows: claim?.statement.isTaken ? claim.leader : undefined })
  if (effects?.posture && aim.piece && to !== STANDING)
    floor.sits(
      who,
      floor.set.pieces.find(({ name }) => name === aim.piece),
      aim,
    )
  else if (placement && isThere && !(roles?.whom && floor.of(who).isSeated)) floor.goes(who, aim)
}

export function withProp(stager: Stager) {
  const { who, reading, claim, line, to } = stager.event
  const { act } = reading
  if (stager.isUnsettled && errand(stager)) return
  if (
    claim!.members.length > 1 &&
    claim!.members[0]!.who !== who &&
    reading.prop &&
    !reading.prop.isPlural
  )
    return
  const entrance = stager.entrances.get(who)
  const isHad =
    /^(use|read|write|drink)$/.test(act) &&
    (entrance
      ? entrance.line === line && entrance.word === stager.event.word
      : line < stager.firstSpeech && stager.opening.has(who))
  const hearer = claim?.direction && stager.glosses[line]!.addressee
  const whom =
    act === 'give'
      ? (stager.other() ??
        [hearer, ...[1, -1, -2].map((step) => stager.scene.lines[line + step]?.speakers[0])].find(
          (name) => name && name !== who && stager.on.has(name),
        ))
      : undefined
  const beside =
    act === 'put' && !reading.to?.thing && to === STANDING && stager.other(reading.to?.person)
  if (beside) stager.walk({ person: beside }, { isWhereabouts: true })
  const talk = (lines: number) =>
    stager.scene.lines
      .slice(Math.max(0, line + 1 - lines), line + 1)
      .flatMap((each) => phraseOf(each.line.text.slice(-400)).split(' '))
      .reverse()
  const prop = handle(stager.event, stager.hands, stager.floor, { whom, isHad, talk })
  if (prop) stager.floor.latest = undefined
  if (act !== 'use' && ACTIONS[act as MoveKind].roles?.prop === 'optional' && !(isHad && !entrance))
    stager.add(
      act as MoveKind,
      {},
      { prop: act === 'write' && !reading.prop ? undefined : prop?.name },
    )
}

export function shiftFurniture(stager: Stager) {
  const { floor, event } = stager
  const { who, reading } = event
  const piece = floor.pieceMeant(reading.piece!, who)
  const aim = stager.aim()
  if (!piece) return
  const isSent = isAimed(aim) && aim.piece !== piece.name && isPortable(piece)
  if (isSent) stager.add('shift', aim, { piece: piece.name })
  else stager.walk({ piece: piece.name }, { isWhereabouts: true })
  if (isSent) floor.goes(who, aim)
  floor.latest = isSent ? floor.moved(piece, who) : piece
}
