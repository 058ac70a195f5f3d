import { enters } from '../../actions/catalogue'
import { directionsIn } from '../../show/line'
import type { Ruling } from '../../show/ruling'
import type { ReadScene } from '../search/steps'
import type { Gloss } from '../story/intent'
import { AT_A_MEAL } from '../words/prompts'
import { type Beat, beatsOf } from './beats'
import { type Urge, urgesOf } from './urges'

/** What the people of a scene are after, and what they are to each other. */
export interface Drama {
  beats: Beat[]
  /** By line. */
  urges: (Urge | undefined)[]
  servants: string[]
  guests: string[]
  /** The indexes of the beats in which there is eating. */
  meals: number[]
  /** Those whose every prompt in a beat the director has overruled, as the beat's index and their name. */
  overruled: [number, string][]
}

/** Lines after an entrance in which it is greeted. */
const JUST_NOW = 3

/** Those who are shown in by a servant, or greeted as callers are, when they first come. */
function guestsIn(glosses: Gloss[], urges: Drama['urges'], servants: Set<string>): string[] {
  const seen = new Set(glosses[0]?.onstage)
  return glosses.flatMap(({ intents }, index) =>
    intents.filter(enters).flatMap(({ who }) => {
      if (seen.has(who) || servants.has(who)) return []
      seen.add(who)
      const isHostThere = glosses[index - 1]?.onstage.some((each) => !servants.has(each))
      const isShownIn = [
        glosses[index - 1]?.speakers ?? [],
        intents.filter(enters).map((each) => each.who),
      ]
        .flat()
        .some((each) => servants.has(each))
      const isGreeted = urges
        .slice(index, index + JUST_NOW + 1)
        .some((urge) =>
          urge?.prompts.some(({ occasion, strength }) => occasion === 'greet' && strength > 1),
        )
      return isHostThere && (isShownIn || isGreeted) ? who : []
    }),
  )
}

export function dramaOf(
  glosses: Gloss[],
  { people, isEnglish }: ReadScene,
  rulings: Ruling[],
): Drama {
  const servants = new Set(
    [...people.values()].flatMap(({ name, isServant }) => (isServant ? name : [])),
  )
  const urges = urgesOf(glosses, isEnglish)
  const beats = beatsOf(glosses, urges, servants, rulings)
  const linesOf = ({ first, last }: Beat) => glosses.slice(first, last + 1).map(({ line }) => line)
  const isMeal = (beat: Beat) =>
    linesOf(beat).some((line) =>
      [line, ...directionsIn(line)].some(({ text }) =>
        AT_A_MEAL.test(text.slice(0, 300).toLowerCase()),
      ),
    )
  return {
    ...{ beats, urges, servants: [...servants], guests: guestsIn(glosses, urges, servants) },
    meals: beats.flatMap((beat, index) => (isMeal(beat) ? index : [])),
    overruled: rulings.flatMap((ruling): Drama['overruled'] =>
      ruling.kind === 'want'
        ? [
            [
              beats.findIndex((beat) => linesOf(beat).some(({ id }) => id === ruling.line)),
              ruling.who,
            ],
          ]
        : [],
    ),
  }
}
