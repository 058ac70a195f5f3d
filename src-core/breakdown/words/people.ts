import type { Sex } from '../../show/character'
import type { Part } from '../../show/labels'
import { pluralOf, words, wordSet } from './lists'

/** What a pronoun or a description can tell a part by. */
export interface Portrait extends Part {
  sex?: Sex
  /** Whether that is only from the look of the name. */
  isGuessed: boolean
  /** Those of its names, and of what is said of it. */
  words: Set<string>
  isServant: boolean
}

interface Kind {
  noun: string
  sex?: Sex
  isPlural?: boolean
}

const MEN = `
  man gentleman boy lad fellow youth father dad papa brother uncle son husband nephew grandfather
  grandson widower bachelor king prince duke count baron earl marquis lord knight squire master sir
  footman butler manservant valet page groom coachman waiter porter gardener chauffeur priest friar
  canon vicar pastor parson curate clergyman bishop abbot monk dean captain colonel major general sergeant
  admiral lieutenant corporal soldier officer policeman constable inspector detective sailor workman
  postman landlord host bridegroom servingman nobleman emperor`
const WOMEN = `
  woman lady girl lass mother mamma mama sister aunt auntie daughter wife niece grandmother granny
  granddaughter widow spinster queen princess duchess countess baroness marchioness mistress dame
  maid maidservant housemaid parlourmaid parlormaid chambermaid housekeeper nurse governess cook
  gentlewoman witch landlady hostess bride nun actress waitress charwoman empress`
const ANYONE = `
  person figure stranger visitor newcomer friend companion cousin child baby parent lover guest
  neighbour neighbor servant attendant bearer miner labourer laborer worker boarder lodger reporter messenger doctor clerk secretary guard citizen peasant villager
  player musician fairy senator follower intruder prisoner customer`
/** Each is several people. */
const CROWDS = `
  crowd company party family couple pair train retinue army forces court chorus mob throng band crew
  folk audience nobles council`

export const KINDS_OF_PEOPLE = new Map<string, Kind>([
  ...([[MEN, 'male'], [WOMEN, 'female'], [ANYONE]] as [string, Sex?][]).flatMap(([list, sex]) =>
    words(list).flatMap((noun): [string, Kind][] => [
      [noun, { noun, sex }],
      [pluralOf(noun), { noun, sex, isPlural: true }],
    ]),
  ),
  ...words(CROWDS).map((noun): [string, Kind] => [noun, { noun, isPlural: true }]),
])

/** These say no more of someone than their sex. */
export const ANYBODY = wordSet(
  'man woman gentleman lady person figure fellow girl stranger visitor newcomer companion intruder',
)

/** Anyone of a company may be among several of these. */
export const COURTIERS = wordSet('lord lady gentleman guest attendant soldier')

export const KIN = wordSet('wife husband son daughter father mother brother sister')

/** They come when they are wanted, and go when they are done. */
export const SERVANTS = wordSet(`
  servant manservant maidservant footman butler valet page groom coachman waiter waitress porter maid
  housemaid parlourmaid parlormaid chambermaid housekeeper attendant messenger servingman chauffeur
  landlady`)

/** Words that stand before a name. Those in one row are one title. */
export const TITLES = new Map<string, { title: string; sex?: Sex }>(
  (
    [
      ['mr mister monsieur herr signor senor', 'male'],
      ['mrs madame madam mme frau signora', 'female'],
      ['miss mlle mademoiselle fraulein ms', 'female'],
      ...words('lady aunt dame').map((title) => [title, 'female']),
      ...words('lord sir uncle don canon major').map((title) => [title, 'male']),
      ...['captain capt', 'colonel col', 'rev reverend'].map((title) => [title, 'male']),
      ...['dr doctor', 'prof professor', 'old', 'young', 'hon'].map((title) => [title]),
    ] as [string, Sex?][]
  ).flatMap(([row, sex]) => words(row).map((word) => [word, { title: words(row)[0]!, sex }])),
)

export const ORDINALS = wordSet(
  'first second third fourth fifth 1st 2nd 3rd 4th 1 2 3 4 another other',
)

const WOMENS_NAMES = wordSet(`
  mary anne ann jane kate nell rose ruth lucy kitty sally molly polly dolly rachael rachel claire clare
  sue joan betty betsy nancy peggy fanny jenny maggie annie jessie minnie nellie susan sarah ellen helen
  margaret harriet agnes edith ethel mabel maud madge grace hope faith alice phyllis doris gladys iris
  violet daisy lily amy may june jean janet esther eleanor isabel muriel mildred winifred dorothy marion
  miriam judith frances louise marie sophie julie carol cecily emily sybil sibyl gwen bess olive pearl
  hazel beryl constance florence blanche eve irene kathleen cathleen eileen maureen bridget vivian`)
const WOMENS_ENDINGS = /(a|ah|ine|ette|elle|lyn|ice|beth|trude|ie)$/
const MENS_NAMES = wordSet(`
  charlie willie freddie bertie archie reggie eddie jimmie johnnie tommie georgie algie dickie maurice
  joshua noah ezra luca`)
const MENS_ENDINGS =
  /(o|us|is|on|rt|rd|ck|ge|am|ald|er|an|old|ew|ry|hn|ed|im|ill|om|ul|es|ank|tri|or|ph|ur|id|ic|in|b|k|x)$/

/** From a title or a calling, which is sure. */
export const sexByTitle = (name: string[]): Sex | undefined =>
  name.map((word) => TITLES.get(word)?.sex ?? KINDS_OF_PEOPLE.get(word)?.sex).find(Boolean)

/** From a first name, which is a guess. */
export function sexByName([first = '']: string[]): Sex | undefined {
  if (WOMENS_NAMES.has(first)) return 'female'
  if (MENS_NAMES.has(first)) return 'male'
  return WOMENS_ENDINGS.test(first) ? 'female' : MENS_ENDINGS.test(first) ? 'male' : undefined
}

/** A part such as "A VOICE OUTSIDE" is only heard, unless a direction brings it on by name. */
export const isVoice = (name: string) => /\bvoices?\b/i.test(name)
