// How likely a production is to move the speaker on each speech.
import WEIGHTS from '../../../assets/urges.json'
import { directionsIn } from '../../show/line'
import { wordsOf } from '../../show/words'
import type { Gloss } from '../story/intent'
import { type Prompt, promptsIn, Surroundings } from './prompts'

export interface Urge {
  /** The weightiest first. */
  prompts: Prompt[]
  /** What tells for or against a move, and how much of each there is. */
  signs: Record<string, number>
  /** Log odds, against an ordinary speech of the same play and the same length. */
  level: number
}

const weightOf = (sign: string) => (WEIGHTS as Record<string, number>)[sign] ?? 0
const signOf = ({ occasion, strength }: Prompt) =>
  `${strength > 1 ? 'surely' : 'likely'} ${occasion}`
const count = (text: string, mark: string, most: number) =>
  Math.min(most, text.split(mark).length - 1)
/** Doublings of a speech of eight words. */
const lengthOf = ({ line }: Gloss) => Math.min(3, Math.log2((1 + wordsOf(line.text).length) / 8))

function urgeAt(around: Surroundings, isEnglish: boolean): Urge {
  const { gloss, lastSpeech, who } = around
  const { text } = gloss.line
  const prompts = (isEnglish ? promptsIn(around) : []).sort(
    (a, b) => b.strength - a.strength || weightOf(signOf(b)) - weightOf(signOf(a)),
  )
  const signs = {
    ...Object.fromEntries(prompts.map((prompt) => [signOf(prompt), 1])),
    length: lengthOf(gloss),
    'length of the speech before': lastSpeech ? lengthOf(lastSpeech) : 0,
    exclamations: count(text, '!', 3),
    questions: count(text, '?', 2),
    'answers a question': Number(!!lastSpeech?.line.text.endsWith('?')),
    'names the hearer': Number(!!gloss.addressee),
    'someone has gone': Number(!!around.gone),
    'someone has come': Number(around.newcomers.some((each) => each !== who)),
    'has just come': Number(around.hasJustEntered),
    'another has moved': Number(
      around.lately.some(({ intents }) =>
        intents.some(
          (each) => each.who !== who && each.direction && /^(cross|sit|rise)$/.test(each.kind),
        ),
      ),
    ),
    aside: Number(gloss.aside),
    'has a direction': Number(directionsIn(gloss.line).length > 0),
    'was silent': Number(around.wasSilent),
    'two are on': Number(gloss.onstage.length === 2),
  }
  const level = Object.entries(signs).reduce(
    (sum, [sign, amount]) => sum + (sign === 'length' ? 0 : amount * weightOf(sign)),
    0,
  )
  return { prompts, signs, level }
}

/** By line. Only a speech by one person on stage has any, and only an English one has prompts. */
export const urgesOf = (glosses: Gloss[], isEnglish = true): (Urge | undefined)[] =>
  glosses.map(({ speakers, offstage }, index) =>
    speakers.length === 1 && !offstage
      ? urgeAt(new Surroundings(glosses, index), isEnglish)
      : undefined,
  )
