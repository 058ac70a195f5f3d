// Whom "they", "the ladies" or "Lords" mean.
import type { Ref } from '../grammar/term'
import { ANYBODY, COURTIERS, isVoice, ORDINALS, type Portrait } from '../words/people'
import type { Tie } from './ways'
import { InMind, type Member, type Setting } from './in-mind'
import { unlikeness } from './likeness'

/** Speeches in a scene. */
const SMALL_PART = 4

function they(mind: InMind, { count }: Ref, among: Portrait[], setting: Setting): Member[] {
  const { traffic, isOn, fit, line } = setting
  const able = among
    .map(({ name }) => name)
    .filter(
      (who) =>
        (traffic === 'enter' ? !isOn(who) || mind.doers.includes(who) : isOn(who)) &&
        !mind.dead.has(who),
    )
  const ranked = [
    ...new Set([
      ...mind.doers,
      ...mind.others,
      ...mind.recent,
      mind.hearerOf(line, isOn) ?? '',
      ...(traffic === 'enter' ? [] : able),
    ]),
  ].filter((who) => able.includes(who))
  const needed =
    traffic === 'enter' && !count
      ? able.filter((who) => fit(who) < -2 && mind.speaksSoon(who, line))
      : []
  if (needed.length > 1) return needed.map((who): Member => ({ who, tie: 'one of them' }))
  const free = traffic ? ranked.filter((who) => fit(who) < 3) : ranked
  const pool = free.length > 1 ? free : ranked
  const group = mind.lastGroup.filter((who) => pool.includes(who))
  const isFresh =
    group.length > 1 &&
    (group.includes(pool[0]!) || traffic === 'enter') &&
    (!count || group.length === count)
  // As a scene ends, nobody is left behind.
  const isLast =
    traffic === 'exit' &&
    !count &&
    line === mind.scene.lines.length - 1 &&
    !mind.scene.isFullyDirected
  const members = isLast ? able : isFresh ? group : pool.slice(0, count ?? 2)
  const rest =
    traffic && !count
      ? able.filter(
          (who) => !members.includes(who) && (traffic === 'exit' || mind.speaksSoon(who, line)),
        )
      : []
  return [
    ...members.map((who): Member => ({ who, tie: 'one of them' })),
    ...rest.map((who): Member => ({ who, tie: 'bystander' })),
  ]
}

export function several(mind: InMind, ref: Ref, among: Portrait[], setting: Setting): Member[] {
  const { traffic, fit } = setting
  // Someone who has been given an unwritten exit, for want of this one, is still there to go.
  const isOn = (who: string) =>
    setting.isOn(who) || (traffic === 'exit' && !!ref.isDefinite && fit(who) < 0)
  const living = among.filter(({ name }) => !mind.dead.has(name) && !isVoice(name))
  const tied = (people: Portrait[], tie: Tie) =>
    people.map(({ name }): Member => ({ who: name, tie }))
  if (ref.pronoun === 'they') return they(mind, ref, living, setting)
  if (ref.pronoun === 'all' || (ref.pronoun === 'others' && traffic !== 'enter'))
    return tied(
      living.filter(({ name }) => traffic === 'enter' || isOn(name)),
      traffic === 'enter' ? 'in the crowd' : 'one of them',
    )
  const named = living
    .filter(({ name }) => ref.names?.includes(name))
    .sort((a, b) => fit(a.name) - fit(b.name))
  const crowd = living.filter(
    (person) =>
      unlikeness({ sex: ref.sex }, person) === 0 &&
      (traffic === 'enter' ? !mind.comesLater(person.name, setting.line) : isOn(person.name)) &&
      (!ref.count || mind.speeches(person.name) <= SMALL_PART),
  )
  if (named.length > 0) {
    const heard = named.filter(({ name }) =>
      traffic === 'enter'
        ? mind.speeches(name) > 0 || /s$/i.test(name)
        : isOn(name) || mind.speeches(name) > 0,
    )
    const spare =
      traffic === 'enter'
        ? named.filter(({ words }) => [...words].some((word) => ORDINALS.has(word)))
        : []
    const members = [...new Set([...heard, ...spare])].slice(
      0,
      ref.count ?? (ref.isDefinite ? Infinity : Math.max(2, heard.length)),
    )
    const mayBeAmong = ({ name }: Portrait) =>
      COURTIERS.has(ref.words?.[0] ?? '') || mind.speeches(name) <= SMALL_PART
    return [
      ...tied(
        members,
        traffic === 'exit' || (ref.words && !ref.count && named.length > 3)
          ? 'one of them'
          : 'named',
      ),
      ...tied(
        traffic && !ref.count
          ? crowd.filter((person) => !named.includes(person) && mayBeAmong(person))
          : [],
        'in the crowd',
      ),
    ]
  }
  const fitting = living.filter(
    (person) =>
      unlikeness({ sex: ref.sex }, person) === 0 && (traffic === 'enter' || isOn(person.name)),
  )
  const alike = fitting.filter((person) => unlikeness(ref, person) < 0)
  // "The ladies" are all the women who are there, and "Ladies" are attendants.
  const isEveryone = ref.isDefinite && ANYBODY.has(ref.words?.[0] ?? '') && traffic !== 'enter'
  if (alike.length > 0 && !isEveryone) return tied(alike, 'one of them')
  const isSure = ({ sex, isGuessed, isServant }: Portrait) =>
    !isServant && (!ref.sex || (sex === ref.sex && !isGuessed))
  const maybe = living.filter(
    (person) =>
      !isSure(person) && isOn(person.name) && (person.isGuessed || person.sex === ref.sex),
  )
  if (isEveryone)
    return [
      ...tied(fitting.filter(isSure), 'one of them'),
      ...maybe.map(({ name, sex, isServant }): Member => ({
        who: name,
        tie: sex === ref.sex && !isServant ? 'one of them' : 'bystander',
      })),
    ]
  return traffic ? tied(crowd, 'in the crowd') : []
}
