// Each line with who is on for it and how it is said. Its intents are added afterwards.
import type { Direction } from '../grammar/direction'
import { verbCalled } from '../grammar/frames'
import type { Ref, Term } from '../grammar/term'
import { OFF, STANDING } from '../search/chain'
import type { StoryEvent, Telling } from '../search/events'
import type { ReadScene } from '../search/steps'
import type { Gloss } from '../story/intent'
import { ENGAGED } from '../words/manners'
import { cuesIn } from '../story/cues'

/** Whether a direction came to anything, or is plainly one that asks for no move. */
function isUnderstood(direction: Direction, events: StoryEvent[], isSetting: boolean): boolean {
  const { text, terms, clauses, unread, addressee, isOff, pause, isCurtain, mood } = direction
  const acts = events.some(
    ({ claim, reading }) => claim?.direction === direction && reading.sign !== 'unread',
  )
  if (terms.length === 0) return false
  if (
    acts ||
    isSetting ||
    addressee ||
    isOff ||
    pause ||
    isCurtain ||
    mood ||
    cuesIn(text).length > 0
  )
    return true
  const isManner =
    clauses.every(({ verb, subject }) => !verb || !subject) && terms.every(({ person }) => !person)
  const [{ word, verb, thing }] = terms as [Term]
  const isStrangeDoing =
    !verbCalled(word) && (!!verb || (thing?.type === 'other' && word.endsWith('ing')))
  return unread.length === 0 && isManner && !isStrangeDoing
}

export function glossesOf({ lines, people }: ReadScene, { paths, events }: Telling): Gloss[] {
  const byLine = Map.groupBy(events, ({ line }) => line)
  const firstSpeech = lines.findIndex(({ line }) => line.kind === 'speech')
  let lastSpeakers: string[] = []
  const glosses = lines.map(({ line, speakers: named, directions, step, talk }, index): Gloss => {
    const own = byLine.get(index) ?? []
    const onstage = [...paths].flatMap(([who, path]) => (path[step]!.to === OFF ? [] : who))
    const listeners = onstage.filter((who) => !lastSpeakers.includes(who))
    const chorus = (listeners.length > 1 ? listeners : onstage).slice(
      0,
      line.kind === 'speech' && /^both$/i.test(line.speaker) ? 2 : undefined,
    )
    const speakers = line.kind === 'speech' && named.length === 0 ? chorus : named
    const nearby = [-1, 1, -2].flatMap((offset) => lines[index + offset]?.speakers ?? [])
    const meant = ({ names, sex }: Ref, apart: string[]) =>
      (names ?? [...nearby, ...onstage]).find(
        (who) =>
          !apart.includes(who) &&
          (names ||
            (onstage.includes(who) && people.get(who)!.sex === (sex ?? people.get(who)!.sex))),
      )
    const doersOf = (direction: Direction) => {
      const doers = own
        .filter(({ claim }) => claim?.direction === direction && !claim.statement.apartFrom)
        .map(({ who }) => who)
      return doers.length > 0 ? [...new Set(doers)] : speakers.length > 0 ? speakers : lastSpeakers
    }
    const opens = (test: (direction: Direction) => boolean) =>
      directions.some(({ word, direction }) => word === 0 && test(direction))
    const turned = directions.find(({ direction }) => direction.addressee)
    const addressed = turned?.direction.addressee
    const gloss: Gloss = {
      ...{ line, speakers, onstage, intents: [], business: [], secrets: [], lacks: [] },
      engaged: directions
        .filter(({ direction }) => ENGAGED.test(direction.text))
        .flatMap(({ direction }) => [
          ...doersOf(direction),
          ...direction.terms.flatMap(({ person, owner }) => {
            const ref = person ?? owner
            return (ref && meant(ref, doersOf(direction))) ?? []
          }),
        ]),
      low: onstage.filter((who) => paths.get(who)![step]!.to !== STANDING),
      offstage: line.kind === 'speech' && !speakers.some((who) => onstage.includes(who)),
      aside: opens(({ isAside }) => isAside),
      whispered: opens(({ isWhispered }) => isWhispered),
      addressee:
        speakers.length === 0
          ? undefined
          : addressed
            ? meant(addressed, speakers)
            : talk.addressed.find((who) => onstage.includes(who) && !speakers.includes(who)),
      addressedFrom: turned?.word,
      pauses: directions.flatMap(({ word, direction }) =>
        direction.pause > 0 ? { word, seconds: direction.pause } : [],
      ),
      moods: directions.flatMap(({ direction }) =>
        direction.mood ? doersOf(direction).map((who) => ({ who, mood: direction.mood! })) : [],
      ),
      stealth: directions.flatMap(({ direction }) =>
        direction.unseenBy
          ? doersOf(direction)
              .slice(0, 1)
              .map((who) => ({
                act: 'slip' as const,
                who,
                others: direction.unseenBy!.flatMap((ref) => meant(ref, [who]) ?? []),
              }))
          : [],
      ),
      understood: directions.map(({ direction }) =>
        isUnderstood(
          direction,
          own,
          line.kind === 'direction' && index < firstSpeech && direction.statements.length === 0,
        ),
      ),
    }
    if (speakers.length > 0) lastSpeakers = speakers
    return gloss
  })
  glosses.forEach((gloss, index) => {
    const voices = [-1, 1, -2, 2, -3, 3].map((offset) => glosses[index + offset]?.speakers[0])
    gloss.hearer =
      gloss.addressee ??
      voices.find((who) => who && who !== gloss.speakers[0] && gloss.onstage.includes(who))
    gloss.isHearerSure =
      !!gloss.addressee || gloss.onstage.length === 2 || (!!gloss.hearer && voices[0] === voices[1])
  })
  return glosses
}
