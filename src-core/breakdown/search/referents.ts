// Whom a name, a pronoun or a description means, by who was last in mind and by what the story then needs.
import type { Ref } from '../grammar/term'
import { ANYBODY, isVoice, KIN, type Portrait } from '../words/people'
import { InMind, type Member, type Setting } from './in-mind'
import { unlikeness } from './likeness'
import { several } from './several'

const [OFF_STAGE, DEAD, STRANGER] = [5, 4, 6]
/** How far the rest of the story outweighs the order of mention. */
const HINDSIGHT = 0.45

function distance(mind: InMind, who: string, ref: Ref, { line, role, traffic }: Setting): number {
  const { lines } = mind.scene
  const rank = mind.recent.indexOf(who)
  const byMention = rank < 0 ? 3.2 : Math.min(3, 1.2 + 0.5 * rank)
  const speaks = (step: number) => !!lines[line + step]?.speakers.includes(who)
  if (ref.isNew || (traffic === 'enter' && !ref.pronoun)) return [0, 1, 2, 3].some(speaks) ? 0 : 1.5
  if (role === 'other')
    return mind.others.includes(who)
      ? 0.3
      : mind.doers.includes(who)
        ? 0.5
        : speaks(0)
          ? 0.4
          : lines[line]!.talk.addressed.includes(who)
            ? 0.7
            : byMention - (speaks(1) ? 0.6 : 0)
  if (ref.pronoun !== 'unsaid')
    return mind.doers.includes(who)
      ? 0
      : speaks(0)
        ? 0.4
        : mind.others.includes(who)
          ? 1
          : mind.doers.length === 0 && rank === 0
            ? 0.4
            : byMention
  if (traffic === 'enter' && lines[line]!.speakers.length === 0 && speaks(1)) return 1
  if (speaks(0)) return mind.hasEntered && mind.doers.length > 0 ? 1 : 0
  if (mind.doers.includes(who))
    return lines[line]!.speakers.length > 0 && !mind.hasEntered ? 1.5 : 0
  return mind.doers.length === 0 && rank === 0 ? 0 : byMention + 2.5
}

/** "His wife" and "Vale's son" most likely share his name. */
function isKin(mind: InMind, { owner, words }: Ref, person: Portrait): boolean {
  const other =
    owner &&
    KIN.has(words?.[0] ?? '') &&
    mind.scene.people.get(owner.names?.[0] ?? mind.recent[0] ?? '')
  return (
    !!other && other !== person && person.name.split(' ').includes(other.name.split(' ').at(-1)!)
  )
}

function one(mind: InMind, ref: Ref, among: Portrait[], setting: Setting): Member[] {
  const { role, isOn, fit } = setting
  const [best, next] = among
    .map((person) => {
      const who = person.name
      const isNamed = !!ref.names?.includes(who)
      const isStranger =
        !isNamed &&
        !isOn(who) &&
        (ref.pronoun ? !mind.recent.slice(0, 4).includes(who) : !mind.speaksSoon(who, setting.line))
      const story =
        (role === 'doer'
          ? HINDSIGHT * Math.max(fit(who), ref.pronoun ? -6 : -12)
          : !isOn(who)
            ? OFF_STAGE
            : setting.traffic
              ? HINDSIGHT * Math.max(fit(who), -6)
              : 0) +
        (isStranger && !(ref.pronoun === 'unsaid' && mind.speaksSoon(who, setting.line))
          ? STRANGER
          : 0)
      const lifeless = mind.dead.has(who) && role === 'doer' ? DEAD : 0
      const unheard = isVoice(who) && !isNamed ? OFF_STAGE : 0
      return {
        who,
        cost:
          unlikeness(ref, person) +
          distance(mind, who, ref, setting) +
          story +
          lifeless +
          unheard -
          (isNamed ? 3 : 0) -
          (isKin(mind, ref, person) ? 3 : 0),
      }
    })
    .sort((a, b) => a.cost - b.cost)
  // A description may be of someone who has no part at all.
  const most =
    ref.names && !ref.words ? Infinity : ref.isNew ? 0 : ref.words ? 3.6 : role === 'other' ? 6 : 8
  if (!best || best.cost > most) return []
  return [
    {
      who: best.who,
      tie: 'named',
      rival: next && { who: next.who, margin: next.cost - best.cost },
    },
  ]
}

export function resolve(mind: InMind, ref: Ref, setting: Setting): Member[] {
  const { people, lines } = mind.scene
  const { line, apart, isOn } = setting
  const only = (names: (string | undefined)[]) =>
    names.flatMap((who): Member[] => (who ? [{ who, tie: 'named' }] : []))
  if (ref.pronoun === 'me') return only(lines[line]!.speakers)
  if (ref.pronoun === 'you') return only([mind.hearerOf(line, isOn)])
  if (ref.pronoun === 'unsaid' && ref.names)
    return only(lines[line]!.speakers.length > 0 ? lines[line]!.speakers : ref.names)
  if (ref.names?.length === 0) return []
  // Until someone has been named, a setting's verbs are the scenery's.
  if (ref.pronoun === 'unsaid' && mind.recent.length === 0 && setting.traffic !== 'enter') return []
  if (
    ref.pronoun === 'one' &&
    mind.extra &&
    setting.role === 'doer' &&
    (ref.sex === mind.extra.sex || !mind.extra.sex)
  )
    return []
  const isByName =
    ref.names &&
    (!ref.words || ref.names.some((who) => mind.speeches(who) > 0) || !ANYBODY.has(ref.words[0]!))
  // "A King" is not the King who is here, and "his son" is not a Son who is heard only in some other scene.
  const isAbsent =
    isByName &&
    ref.words &&
    (setting.traffic === 'enter'
      ? ref.names!.every(
          (who) =>
            (ref.isNew && isOn(who) && !mind.speaksSoon(who, line)) ||
            (ref.owner && mind.speeches(who) === 0),
        )
      : !ref.names!.some((who) => isOn(who) || mind.speaksSoon(who, line)))
  if (isAbsent && !ref.isPlural)
    return one(
      mind,
      { ...ref, names: undefined },
      [...people.values()].filter(
        ({ name }) =>
          !apart.includes(name) && !(setting.traffic === 'enter' && ref.names!.includes(name)),
      ),
      setting,
    )
  if (isByName && ref.names!.length === 1 && !ref.isPlural) return only(ref.names!)
  const among = [...people.values()].filter(({ name }) => !apart.includes(name))
  if (ref.isPlural) return several(mind, ref, among, setting)
  if (
    ref.pronoun === 'unsaid' &&
    mind.doers.length > 1 &&
    (mind.hasEntered || lines[line]!.speakers.length === 0)
  )
    return only(mind.doers)
  if (ref.pronoun === 'unsaid' && lines[line]!.speakers.length > 1)
    return only(lines[line]!.speakers)
  return one(
    mind,
    ref,
    isByName ? among.filter(({ name }) => ref.names!.includes(name)) : among,
    setting,
  )
}
