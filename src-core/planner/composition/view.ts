import { leaves } from '../../actions/catalogue'
import type { Drama } from '../../breakdown/drama/drama'
import type { Gloss } from '../../breakdown/story/intent'
import { conceals, hiddenFrom } from '../../breakdown/story/secrets'
import { least } from '../../geometry/least'
import type { Point } from '../../geometry/point'
import type { Advice } from '../../knowledge/advice'
import type { Ground } from '../../route/ground'
import type { Character } from '../../show/character'
import { directionsIn } from '../../show/line'
import type { Move } from '../../show/move'
import { wordsOf } from '../../show/words'
import type { AreaUse } from './area-use'
import { dramaticFacts } from './dramatic-facts'
import type { Idea } from './ideas'
import type { Coming, Cue, Outlook } from './outlook'
import type { Picture, Stance } from './picture'
import { type Fact, partIn, type Situation } from './situation'

/** Everything that composing one scene works with. */
export interface Composition {
  glosses: Gloss[]
  drama: Drama
  isFullyDirected: boolean
  /** How the scene is to be played, in an alternative. */
  idea?: Idea
  /** As the scenery stands at the word that has been reached. */
  ground: Ground
  situation: Situation
  outlook: Outlook
  picture: Picture
  areaUse: AreaUse
  /** Where each is to be at their next peak, and when that is. The mover gets there only on the words. */
  peakMarks: Map<string, { at: Point; time: number; isMover?: boolean }>
  /** The names of the rules that impasses have taught. */
  learnt: Set<string>
  seed: number
  /** 0 for the planner's first thought. Any other leans its near choices another way. */
  variation: number
}

/** The scene as it bears on one person's choice at one word. */
export interface View extends Composition {
  who: string
  character: Character
  cue: Cue
  advice: Advice
  /** What the rules were told of them. */
  facts: Fact[]
  /** Absent for someone who is not yet on. */
  self?: Stance
  /** Where a move would start. */
  from?: Point
  others: Stance[]
  /** Whoever else has the line. */
  speaker?: Stance
  speaks: boolean
  /** Shares of the talk ahead: each person's own, and each one's with `who`. */
  shares: Map<string, number>
  partners: Map<string, number>
  next?: Coming
  /** The mark of a move that is being remade. */
  rehearsed?: Point
  /** Whether the listeners have had their chance to mend the picture. */
  isLastResort?: boolean
  /** Whether the script has so lately moved them that only a mask would move them again. */
  isResting?: boolean
}

/** A move with what was known when its mark was chosen, which the later levels go on from. */
export interface Choice {
  move: Move
  view: View
  /** A crowd's marks and ways are settled for the whole of it. */
  isInCrowd?: boolean
}

/** A kept move has no view: nothing about it is chosen again. */
export type KeyPosition = Choice | { move: Move; view?: undefined; isInCrowd?: undefined }

/** Seconds ahead at which an exit or a rise begins to tell. */
const SOON = { exit: 14, rise: 120 }
/** Seconds: within which a move of the script's is worth being placed for, for which a newcomer is new, and that make a stay. */
const [AHEAD, NEW, STAY] = [25, 8, 60]
const PARTY = 6
/** Of the talk ahead. */
const CARRYING = 0.3
/** Of urge. */
const STIRRING = 0.2
/** In words. */
const [A_SENTENCE, A_SPEECH] = [8, 25]
const WEAPONS = /revolver|pistol|gun|sword|dagger|knife|rifle/

/** Only what bears on manners, since advice is kept by its facts. */
function factsOfOthers(
  { drama, picture, situation }: Composition,
  others: Stance[],
  time: number,
): Fact[] {
  return others.flatMap(({ who, posture }): Fact[] => {
    const [isGuest, isArmed] = [
      drama.guests.includes(who),
      picture.ledger.inHandOf(who).some(({ name }) => WEAPONS.test(name)),
    ]
    if (!isGuest && !isArmed && !situation.isHighRanking(who)) return []
    const isNew = time - (picture.cameAt.get(who) ?? -Infinity) < NEW
    const states = [
      posture === 'standing' ? 'on_their_feet' : 'sitting_down',
      isArmed && 'armed',
      isNew && 'newly_come',
    ]
    return [
      ...(isGuest ? [[who, 'is_a', 'guest'] as Fact] : []),
      ...states.flatMap((state): Fact[] => (state ? [[who, 'is', state]] : [])),
    ]
  })
}

export function viewOf(composition: Composition, who: string, cue: Cue, facts: Fact[] = []): View {
  const { glosses, picture, outlook, situation } = composition
  const gloss = glosses[cue.index]!
  const self = picture.stances.get(who)
  const others = picture.others(who)
  const next = outlook.next(who, cue.time)
  const isDue = (kind: keyof typeof SOON) =>
    next?.kind === kind && next.time - cue.time < SOON[kind]
  const { shares, pairs } = outlook.talkFrom(cue)
  const words = gloss.speakers.length > 0 ? wordsOf(gloss.line.text).length - cue.word : 0
  const wait = (next?.time ?? outlook.end) - cue.time
  // On a direction, it is whoever they are about to talk with.
  const partner = gloss.speakers.includes(who)
    ? gloss.hearer
    : (gloss.speakers[0] ?? least(others, (other) => -(pairs.get(who)?.get(other.who) ?? 0))?.who)
  const states = [
    self?.posture,
    next && leaves(next) && wait < AHEAD && 'soon_to_leave',
    next && !leaves(next) && wait < AHEAD && 'soon_sent',
    wait > STAY / 2 && 'staying',
    gloss.speakers.includes(who) &&
      !!gloss.isHearerSure &&
      cue.word >= (gloss.addressedFrom ?? 0) &&
      !composition.drama.servants.includes(gloss.hearer!) &&
      words > A_SENTENCE &&
      (others.length < 3 || !!gloss.addressee) &&
      (composition.drama.urges[cue.index]?.level ?? 0) >= STIRRING &&
      'stirred',
    words > A_SPEECH && 'in_a_long_speech',
    others.length === 1 && 'one_of_two',
    wait > STAY &&
      cue.time - (self?.movedAt ?? Infinity) > NEW &&
      !picture.sitters.has(who) &&
      !gloss.aside &&
      words > A_SENTENCE &&
      !gloss.line.text.includes('!') &&
      directionsIn(gloss.line).length === 0 &&
      !composition.drama.urges[cue.index]?.prompts.some(({ occasion }) => occasion !== 'join') &&
      'settling',
    others.length + 1 >= PARTY && !shares.has(who) && 'out_of_the_talk',
    composition.drama.servants.includes(who) &&
      (shares.get(who) ?? 0) > CARRYING &&
      wait > AHEAD &&
      'carrying_the_talk',
    others.length === 0 && 'alone',
    isDue('exit') && 'about_to_leave',
    isDue('rise') && 'about_to_rise',
    hiddenFrom(gloss, who).length > 0 && 'hiding',
    gloss.secrets.some((each) => conceals(each) && each.who === who) && 'unsuspecting',
    gloss.secrets.some((each) => each.sense === 'hear' && [each.who, each.whom].includes(who)) &&
      'minding_ears',
  ].filter((state) => typeof state === 'string')
  const onstage = [who, ...others.map((other) => other.who)].sort()
  const told: Fact[] = [
    ...facts,
    ...partIn(gloss, who),
    ...states.map((state): Fact => [who, 'is', state]),
    ...dramaticFacts(composition.drama, cue.index, who),
    ...factsOfOthers(composition, others, cue.time),
  ]
  if (partner) told.push([who, 'talks_with', partner])
  if (others.length + 1 >= PARTY) told.push(['company', 'is', 'a_party'])
  if (composition.idea?.playing) told.push(['playing', 'is', composition.idea.playing])
  return {
    ...composition,
    who,
    character: picture.characterOf(who),
    cue,
    advice: situation.advise(who, cue.index, onstage, told),
    facts: told,
    self,
    from: self?.seat?.approach ?? self?.at,
    others,
    speaker: others.find((other) => other.who === (gloss.focus ?? gloss.speakers[0])),
    speaks: gloss.speakers.includes(who),
    shares,
    partners: pairs.get(who) ?? new Map(),
    next,
  }
}
