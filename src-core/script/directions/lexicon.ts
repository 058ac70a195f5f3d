import { inflections } from '../../actions/verbs'

const words = (text: string) => new Set(text.trim().split(/\s+/))

export const MEN = words(`
  mr lord sir king prince duke count baron earl father brother uncle son husband monsieur herr don
  man boy gentleman footman butler manservant priest canon rev friar master`)
export const WOMEN = words(`
  mrs miss ms lady queen princess duchess countess baroness mother sister aunt daughter wife madame
  mme mlle frau woman girl maid nurse gentlewoman witch widow dame`)

/** Words that stand before a name without telling people apart. */
export const TITLES = words(`
  mr mrs miss ms dr lord lady sir rev st mme mlle madame canon captain capt colonel col prof
  the a an of first second third old young`)

/** What many people in a play are, so that it names one of them only in a scene where they speak. */
export const RANKS =
  /^(king|queen|prince|princess|duke|duchess|earl|count|countess|bishop|archbishop|cardinal|friar|master|mistress|doctor|servant|man|boy|gentleman|soldier|officer|messenger|citizen|senator|player|son|daughter|wife)$/

/** Words whose stop does not end a sentence. */
export const ABBREVIATIONS = words('mr mrs ms dr rev st mme mlle capt col prof hon')

/** Places off stage that a door may lead to. */
export const ROOMS = words(`
  hall garden study kitchen terrace ballroom library street house bedroom conservatory yard cellar
  porch balcony verandah passage corridor staircase stairs pantry nursery office`)
export const ROOM_KINDS = words(
  'ball music dining drawing sitting morning bed next inner other adjoining',
)

export const DETERMINERS = words(
  'the a an his her their its some another this that two three one each every',
)
export const PRONOUNS = words('he she they both all everyone everybody others rest')
export const OBJECT_PRONOUNS = words('him her them')
export const REFLEXIVE = /^(him|her|them)sel(f|ves)$/
export const CLAUSE_BREAKS = words('and then but as while when who whom after before until where')

/** Words after which a verb tells what does not happen, or not yet. */
export const UNDONE = words(`
  not never without to if nearly almost cannot doesn't don't won't can't didn't would might has have had
  stops from of instead`)

/** Each verb's plain form, with the gait that it implies after a colon. */
const VERBS = {
  enter: 'enter reenter appear reappear arrive',
  exit: 'exit exeunt depart disappear vanish',
  go: `go move walk pass step stroll:slow saunter:slow wander:slow drift:slow amble:slow glide sail sweep
    run:run rush:run dash:run dart:run race:run fly:run flee:run bolt:run burst:run hurry:brisk hasten:brisk
    bustle:brisk stride:brisk march:brisk flounce:brisk skip:brisk dance storm:stamp stamp:stamp stalk
    creep:sneak tiptoe:sneak steal:sneak sneak:sneak slip slink:sneak edge:sneak sidle:sneak shuffle:shuffle
    totter:shuffle hobble:limp limp:limp stagger:drunk reel:drunk lurch:drunk climb proceed head pace
    swagger strut stumble:shuffle trudge:slow plod:slow shamble:shuffle slouch:slow waddle wriggle file troop
    trot:brisk bounce:brisk scurry:run scuttle:run scamper:run`,
  come: 'come',
  cross: 'cross x advance',
  approach: 'approach draw join',
  follow: 'follow',
  meet: 'meet',
  leave: 'leave quit',
  retire: 'retire withdraw',
  return: 'return',
  back: 'back retreat recoil shrink',
  sit: 'sit seat seated perch',
  sink: 'sink drop collapse flop settle slump subside',
  rise: 'rise arise',
  spring: 'get spring jump start leap',
  stand: 'stand lean',
  kneel: 'kneel',
  lie: 'lie recline',
  fall: 'fall faint swoon',
  die: 'die',
  turn: 'turn face',
  throw: 'throw fling take resume',
  bow: 'bow curtsy curtsey',
  point: 'point',
  shake: 'shake',
  hide: 'hide conceal lurk',
  overhear: 'overhear eavesdrop',
  notice: 'notice',
  seek: 'seek',
  make: 'make feel pick thread',
  show: 'show usher escort conduct lead chase pursue drag',
  eject: 'push hustle bundle shove',
  be: 'is are discovered remain stay wait',
}

export type Verb = keyof typeof VERBS

export const VERB_FORMS = new Map<string, { verb: Verb; gait?: string; plain: boolean }>()
for (const [verb, list] of Object.entries(VERBS) as [Verb, string][])
  for (const entry of words(list)) {
    const [plain, gait] = entry.split(':') as [string, string?]
    for (const form of verb === 'be' && plain.length < 4 ? [plain] : inflections(plain))
      VERB_FORMS.set(form, { verb, gait, plain: form === plain })
  }

export const GAIT_ADVERBS = new Map(
  Object.entries({
    slowly: 'slow',
    quickly: 'brisk',
    hurriedly: 'brisk',
    hastily: 'brisk',
    briskly: 'brisk',
    stealthily: 'sneak',
    cautiously: 'sneak',
  }),
)

export const SIDES = new Map<string, 'below' | 'above'>(
  Object.entries({ below: 'below', front: 'below', above: 'above', behind: 'above' } as const),
)

/** How a line is said, and the mood that the knowledge library knows it as. */
export const MOODS: [mood: string, pattern: RegExp][] = [
  [
    'angry',
    /\b(angr(y|ily)|anger|furious(ly)?|rage|indignant(ly)?|indignation|irritabl[ey]|fiercely|crossly|savagely)\b/,
  ],
  [
    'sad',
    /\b(sad(ly)?|weep(s|ing)|sob(s|bing)|in tears|tearful(ly)?|miserabl[ey]|mournful(ly)?|gloomily|sorrowfully|dejected(ly)?)\b/,
  ],
  ['shy', /\b(shy(ly)?|timid(ly)?|bashful(ly)?|nervous(ly)?|embarrassed|blush(es|ing))\b/],
  ['tired', /\b(tired|wear(y|ily)|exhausted|yawn(s|ing)|sleepily)\b/],
  ['drunk', /\b(drunk(enly)?|tips(y|ily))\b/],
  ['happy', /\b(happ(y|ily)|gaily|cheer(ful|fully|ily)|merrily|delighted(ly)?|joyfully)\b/],
]

export const OFFSTAGE =
  /^(voice |(call|speak|sing|shout|laugh|knock)(s|ing) |heard )?((within|off|outside|without|beneath|behind|inside)\W*$|(within|outside),)|\boff[- ]?stage\b|^o\.? ?[sc]\.?$|^v\.? ?o\.?$|\bbehind the scenes?\b|^(\w+ ){0,3}from (within|outside|without|(his|her|the) (\w+[- ])?(room|hall|study|kitchen|garden))\W*$|\bunder the stage\b/
export const PAUSE = /\b(pauses?|silence|beat)\b/
export const CURTAIN =
  /^(the |quick |slow )?(curtain( falls| rises)?|act drop|tableau|the end|finis|blackout|end of .*)\W*$/
