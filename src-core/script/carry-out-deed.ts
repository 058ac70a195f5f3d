import { ACTIONS, enters, leaves } from '../actions/catalogue'
import type { Attendance } from './attendance'
import { intentsOfDeed } from './deed-intents'
import type { Action } from './directions/actions'
import type { Deed } from './directions/deeds'
import type { Beat } from './intent'

/** Adds a deed's intents to a beat, and keeps the attendance. Says whether they were there to do it. */
export function carryOutDeed(
  attendance: Attendance,
  beat: Beat,
  action: Action,
  deed: Deed,
  subjects: string[],
  word: number,
  direction: string,
): boolean {
  const { company, beats } = attendance
  const { roles, effects } = ACTIONS[deed.kind]
  const isOpening = attendance.speeches === 0 && beat.line.kind === 'direction'
  const isAway = (who: string) => beat.offstage || attendance.leftAt.get(who) === beats.length
  const isThere = (who: string) => company.onstage.has(who) || (!!roles?.whom && !isAway(who))
  const comes = effects?.presence === 'enters'
  if (subjects.length === 0 || subjects.some((who) => isThere(who) === comes)) return false
  // Those who are discovered are placed first.
  if (isOpening && action.act === 'sit' && !attendance.opening.has(subjects[0]!)) return false
  const isMutual = roles?.whom && !deed.whom?.names.length && !deed.whom?.pronoun
  const lying = effects?.join?.posture
    ? [...company.dead].findLast((who) => company.onstage.has(who))
    : undefined
  const [named] =
    deed.whom?.pronoun && lying ? [lying] : deed.whom ? company.resolve(deed.whom, subjects) : []
  const whom = isMutual
    ? (subjects[1] ?? company.present.find((who) => who !== subjects[0]))
    : named
  if (roles?.whom === 'needed' && (!whom || whom === subjects[0])) return false
  const doers = isMutual || effects?.join ? subjects.slice(0, 1) : subjects
  const isNew = whom && !attendance.seen.has(whom) && !attendance.hasTraffic
  for (const who of comes ? [] : [...doers, ...(isNew ? [whom] : [])])
    if (!company.onstage.has(who)) attendance.assumePresent(beat, who, word)
  const [towards] = deed.towards ? company.resolve(deed.towards, [...doers, whom ?? '']) : []
  // Whoever has more to say shows the other out, and stays.
  const stays =
    action.mayStay &&
    !effects?.join?.posture &&
    attendance.foresight.isNeeded(doers[0]!, beats.length)
  for (const who of doers) {
    const common = { who, word, step: action.step, gait: action.gait, direction }
    const intents = intentsOfDeed(deed, common, whom, towards)
    const kept = whom && !company.onstage.has(whom) ? intents.slice(0, 1) : intents
    for (const intent of kept.filter((each) => !(stays && leaves(each) && each.who === who))) {
      beat.intents.push(intent)
      if (enters(intent)) attendance.arrive(who)
      if (!leaves(intent)) continue
      attendance.leftAt.set(intent.who, beats.length)
      attendance.hasTraffic = true
      company.onstage.delete(intent.who)
    }
    if (effects?.life === 'dead') company.dead.add(who)
  }
  if (whom) company.mention([doers[0]!, whom])
  return true
}
