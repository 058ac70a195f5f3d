import model from 'wink-eng-lite-web-model'
import winkNLP, { type WinkMethods } from 'wink-nlp'

let nlp: WinkMethods | undefined

/** Universal tags, one a word. Nothing where the library parts the words otherwise. */
export function tagsOf(words: string[]): string[] {
  // Its model takes a fifth of a second to unpack, which a thread that reads no direction is spared.
  nlp ??= winkNLP(model, ['pos'])
  const tags = nlp.readDoc(words.join(' ')).tokens().out(nlp.its.pos)
  return tags.length === words.length ? tags : []
}

type Lemmatiser = (
  word: string,
  tag: string,
  lexicon: { hasSamePOS(lemma: string): boolean },
) => string

const { lemmatize } = model.addons as { lemmatize: Lemmatiser }

/** A word's plain form if it were a verb, whatever it was tagged as. */
export const verbLemma = (word: string, isVerb: (lemma: string) => boolean) =>
  Object.hasOwn(Object.prototype, word) ? word : lemmatize(word, 'VERB', { hasSamePOS: isVerb })
