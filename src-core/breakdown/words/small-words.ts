import { wordSet } from './lists'

export const ARTICLES = wordSet('the a an some another this that these those each every no any')
/** A thing that has one of these has not been spoken of before. */
export const INTRODUCES = wordSet('a an some another several')
export const NUMBERS = new Map(
  Object.entries({
    ...{ one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8 },
    ...{ several: 3, few: 3, both: 2, couple: 2 },
  }),
)
/** In "a bunch of keys" the thing is the keys. */
export const QUANTITIES = wordSet(`
  bunch piece pieces pair bit sheet sheets pile couple number lot roll armful handful heap scrap slip
  pack packet set quantity group party crowd one some several two three each stack slice row`)

/** These have no meaning of their own without a noun after them. */
export const PREPOSITIONS = wordSet(`
  to toward towards into onto upon at by with without from for of through behind beside besides near
  nearer before after under underneath beneath below above between against among amongst past beyond
  like opposite during except via alongside`)
/** These may have a noun after them, or may finish a verb. */
export const PARTICLES = wordSet(`
  in on out off up down over across round around about away aside back forward forwards backward
  backwards along forth together apart upstairs downstairs inside outside indoors offstage within`)

/** Words that start another clause. */
export const JOINERS = wordSet(`
  and then but as while whilst when whereupon until till where who whom which whose if though because
  so or meanwhile`)
export const BE = wordSet('is are was were be being been am')
export const HAVE = wordSet('has have had having')
export const NEGATIONS = wordSet('not never nearly almost scarcely hardly neither nor')
/** What follows these does not happen, or not yet. */
export const MODALS = wordSet('will would shall should can could may might must')
export const DO = wordSet('do does did')
/** Adverbs that do not end in -ly. */
export const ADVERBS = wordSet(`
  again also still now just once twice very quite rather somewhat half straight well already soon
  later too only even first last here there ever always more most much all both aloud instead
  sometimes somehow fast`)

export const isAdverb = (word: string) =>
  ADVERBS.has(word) || (/\w{3}ly$/.test(word) && !/^(family|reply|elderly|lovely)$/.test(word))

/** How far someone goes, and so no thing that they move. */
export const MEASURES = wordSet(`
  step steps pace paces way little bit stage room floor distance yard yards feet length moment time
  minute while trifle haste scene side direction course`)

/** Words whose stop does not end a sentence. */
export const ABBREVIATIONS = wordSet(
  'mr mrs ms dr rev st mme mlle capt col prof hon gen lieut sergt messrs maj',
)
