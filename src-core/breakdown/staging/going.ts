// Entrances, exits, crosses, sitting and rising, as intents.
import type { Aim } from '../../show/move'
import { isPlaced } from '../grammar/path'
import { DOWN, SEATED, STANDING } from '../search/chain'
import { isCalled } from './on-the-set'
import { isAimed, Stager } from './stager'

/** Whoever they go with: the one who takes them, or the first of their party. */
function leader(stager: Stager): string | undefined {
  const { who, claim, reading } = stager.event
  const first = stager.glosses[stager.event.line]!.intents.find(
    (intent) =>
      intent.word === stager.event.word &&
      intent.kind === reading.act &&
      claim?.members.some((member) => member.who === intent.who),
  )
  return [claim?.leader, first?.who].find((name) => name && name !== who)
}

export function pass(stager: Stager, kind: 'enter' | 'exit') {
  const { event, floor, hands } = stager
  const { who, reading, claim } = event
  const { door, allowed, by } = stager.doors.get(event)!
  const way = {
    door: door?.name,
    area:
      door || (allowed.length === floor.set.doors.length && floor.set.doors.length > 0)
        ? undefined
        : reading.way?.area?.name || undefined,
  }
  const more = { follows: leader(stager), isFollowing: claim?.statement.isFollowing, doorBy: by }
  if (kind === 'exit') {
    const prop = hands.goes(who)
    stager.add(prop ? 'remove' : kind, way, { ...more, prop })
    stager.on.delete(who)
    return floor.goes(who, {})
  }
  stager.on.add(who)
  stager.entrances.set(who, event)
  hands.comes(who, stager.add(kind, way, more))
  floor.goes(who, {})
  const aim = reading.to && reading.to === reading.way && door ? { door: door.name } : stager.aim()
  if (isAimed(aim)) stager.walk(aim)
}

/** The one that somebody has just been waved to. */
const seatOffered = ({ scene, event: { line } }: Stager) =>
  scene.lines
    .slice(Math.max(0, line - 2), line + 1)
    .flatMap(({ directions }) => directions.flatMap(({ direction }) => direction.statements))
    .findLast(({ readings: [first] }) => first!.sign === 'asked' && first!.to?.thing)?.readings[0]!
    .to

const TOGETHER = /\b(sits?|sitting|seated|seat themselves)( down)? (together|side by side)\b/i

export function sit(stager: Stager) {
  const { floor, event } = stager
  const { who, reading, claim, from } = event
  if (reading.to?.how === 'floor') {
    const aim = stager.aim()
    if (stager.isDiscovery) stager.discover({ ...aim, how: undefined }, false)
    return floor.goes(who, stager.add('sit', aim).aim)
  }
  const where = isPlaced(reading.to ?? {}) ? reading.to : (seatOffered(stager) ?? reading.to)
  const isShared = claim && !where?.thing && from !== SEATED && TOGETHER.test(claim.words)
  const shared = isShared ? floor.seatToShare(who, claim.statement) : undefined
  const [stance, seat] = [floor.of(who), shared ?? floor.seatMeant(where, who, claim?.others)]
  const isStaying =
    from === SEATED &&
    stance.isSeated &&
    (!seat || seat === stance.seat || (claim?.statement.isState && !reading.to?.thing))
  const aim: Aim = seat
    ? {
        piece: seat.name,
        person: stager.other(reading.to?.person),
        side: where?.thing && isCalled(seat, where.thing) ? where.side : undefined,
      }
    : { ...stager.aim(), side: undefined }
  if (stager.isDiscovery) return floor.sits(who, seat, stager.discover(aim, true))
  if (isStaying) return
  floor.sits(
    who,
    seat,
    stager.add('sit', aim, { follows: claim?.statement.isTaken ? claim.leader : undefined }).aim,
  )
  floor.latest = seat ?? floor.latest
}

/** They are somewhere, or standing, or within reach of something. It moves only those who are not. */
export function be(stager: Stager) {
  const { floor, event } = stager
  const { who, reading, from, to } = event
  const sex = reading.to?.person?.sex
  if (reading.sign === 'own or another' && sex === stager.scene.people.get(who)!.sex) return
  const aim = stager.aim()
  if (stager.isDiscovery) {
    // "Behind the counter sits Anna, R." says which end of it.
    if (to === SEATED && floor.of(who).seat && !aim.piece && !aim.person) return
    const seat =
      to === SEATED && isAimed(aim)
        ? floor.seatMeant(reading.to, who, event.claim?.others)
        : undefined
    const found = stager.discover(seat ? { piece: seat.name } : aim, to === SEATED)
    return !isAimed(aim)
      ? undefined
      : to === SEATED
        ? floor.sits(who, seat, found)
        : floor.goes(who, aim)
  }
  if (to === STANDING && isAimed(aim)) return stager.walk(aim, { isWhereabouts: true })
  if (from !== STANDING && to === STANDING) return rise(stager)
  if (aim.person && reading.isClose && !floor.of(aim.person).isSeated && to !== DOWN)
    stager.walk({ person: who }, { who: aim.person, isWhereabouts: true })
}

export function rise(stager: Stager) {
  stager.add('rise', {})
  stager.floor.of(stager.event.who).isSeated = false
}

export function cross(stager: Stager) {
  const { reading, claim, who } = stager.event
  const aim = stager.aim()
  if (reading.isClose) {
    const beside = stager.other() ?? claim?.leader
    if (beside && stager.on.has(beside))
      stager.walk({}, { beside, follows: claim?.statement.isTaken ? beside : undefined })
    return stager.floor.goes(who, { person: beside })
  }
  // A cross to somewhere that this set lacks is no cross to anywhere else.
  const isLost =
    !isAimed({ ...aim, away: undefined, metres: undefined, how: undefined }) &&
    !!(reading.to?.thing ?? reading.to?.person) &&
    !reading.isAway
  if (isLost || (reading.sign === 'cross instead' && !isAimed(aim)))
    return stager.event.from === STANDING ? undefined : rise(stager)
  if (stager.isDiscovery) return stager.floor.goes(who, stager.discover(aim, false))
  stager.walk(aim, { isWhereabouts: claim?.statement.isState })
}
