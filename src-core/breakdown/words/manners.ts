// How a line is said or a move made, and what is heard or lit meanwhile.

export const GAIT_ADVERBS = new Map(
  Object.entries({
    ...{ slowly: 'slow', quickly: 'brisk', hurriedly: 'brisk', hastily: 'brisk' },
    ...{ briskly: 'brisk', stealthily: 'sneak', cautiously: 'sneak' },
  }),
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

/** Under a speaker's name, any of these says that they are not in view. */
export const VOICE_OFF = [
  /(^|[,;] *|\b(voice|heard|still|spoken|said|(call|speak|sing|shout|laugh|knock|talk|cry|scream|answer)\w*( out| loudly)?) )(from )?(within|off|outside|without|beneath|below|inside|unseen|upstairs|downstairs)( *$| *[^\w ]| (the |at )?([rlc]|up|left|right|door|window|back)\b)/,
  /^(behind|above)\W*$/,
  /\boff[- ]?stage\b|^o\.? ?[sc]\.?$|^v\.? ?o\.?$|\bbehind the scenes?\b|\bunder the stage\b|\bin the distance\b/,
  /^((?!\w+ing )\w+ |(call|speak|shout|answer|sing)\w+ ){0,2}(from|in) (his |her |the )?(\w+[- ])?(room|hall|study|kitchen|garden|passage|street|bedroom|scullery|cellar|corridor|closet)\W*$/,
  /^(his |her )?voice\b.{0,20}$/,
]
/** In a direction by itself, this says that the speeches which follow may be from off. */
export const TALK_OFF =
  /\b(talk|talking|voices?|conversation)\b[^.;]{0,40}\b(outside|without|off|in the (hall|passage|next room|garden))\b/
export const ASIDE = /^(aside|to (him|her)self|to the audience)\b/
/** Whoever does one of these, or has it done to them, is not free to walk off. */
export const ENGAGED =
  /\b(arms?|waist|neck|knees?|lap|feet|legs|hair|cling|clasp|embrac|kiss|strok|caress|writ(es|ing)|sleep|asleep|reclin)/
export const WHISPER = /\b(whisper(s|ing)?|sotto voce|undertone|under (his|her) breath)\b/
export const PAUSE = /\b(pauses?|silence|beat)\b/
export const CURTAIN =
  /^(the |quick |slow )?(curtain( falls| rises)?|act drop|tableau|picture|the end|finis|end of .*)\W*$/

/** What makes a sentence a cue. */
export const CUES: [kind: 'sound' | 'light', pattern: RegExp][] = [
  [
    'sound',
    /\b(is|are) (\w+ly |again |now )?heard\b|\b(sounds?|noises?) of\b|\bheard (off|outside|without|within)\b/,
  ],
  [
    'sound',
    /(^|\b(a|an|the|another|loud|sharp|distant|soft) )(knock|knocking|rap|tap at|ring at|shot|crash|explosion|report|whistle blows|peal)\b(?! of (her|his)| (him|her)\b)/,
  ],
  [
    'sound',
    /\b(bell|bells|doorbell|telephone|phone|clock|gong|chimes?|horn|whistle|trumpets?|drums?|siren|band|orchestra|organ)\b.{0,24}\b(rings?|ringing|strikes?|striking|sounds?|sounded|chimes|tolls?|blows|plays|beats?|off|within|without|outside)\b/,
  ],
  [
    'sound',
    /\brings? (the |a )?(\w+ )?bell\b|\b(fires (a|the|his|her) (shot|pistol|revolver|gun))/,
  ],
  [
    'sound',
    /^(\w+ )?(flourish|sennet|alarums?|hautboys|thunder|music|trumpets?|drums?|cornets?|tucket|bell|ordnance|shouts?|cheers|noise)\b/,
  ],
  [
    'light',
    /\b(black ?out|lightning|dim ?out)\b|\b(lights?|lamps?|moonlight|sunlight|stage|room|scene) (\w+ly |is |are |now )?(go|goes|come|comes|fades?|dims?|shifts?|changes?|darkens?|grows?|brightens?|up|down|out|full|lowered|dark|in darkness)\b/,
  ],
  [
    'light',
    /\b(turns?|turning|switch(es|ing)?|puts?|putting|blows?|blowing) (on|off|out|up|down) (all )?(the )?(\w+ )?(lights?|lamps?|gas|candles?)\b|\b(lights|lighting|extinguish(es|ing)) (the |a )?(lamps?|gas|candles?)\b|\b(grows?|growing|getting) (dark|darker|lighter)\b/,
  ],
]

/** Most of any English prose is these. */
export const COMMON_ENGLISH =
  /\b(the|and|you|that|of|is|it|not|with|have|my|your|what|this|he|she|thou|to|i)\b/gi
