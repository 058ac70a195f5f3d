// Verbs that are not one record's own. grammar/frames.ts says how a frame is written.
import type { MoveKind } from '../../actions/catalogue'
import { words } from './lists'

/** Verbs of going, whose sense depends on the way that is gone. A gait follows a colon. */
const JOURNEYS = {
  enter: 'enter reenter arrive',
  appear: 'appear reappear emerge',
  exit: 'exit exeunt depart disappear vanish escape',
  go: 'go',
  come: 'come',
  move: `move walk pass step stroll:slow saunter:slow wander:slow drift:slow amble:slow glide sail sweep
    run:run rush:run dash:run dart:run race:run fly:run flee:run bolt:run burst:run hurry:brisk
    hasten:brisk bustle:brisk stride:brisk march:brisk flounce:brisk skip:brisk dance waltz storm:stamp
    stamp:stamp stalk creep:sneak tiptoe:sneak steal:sneak sneak:sneak slip slide slink:sneak edge:sneak
    sidle:sneak shuffle:shuffle totter:shuffle hobble:limp limp:limp stagger:drunk reel:drunk lurch:drunk
    climb clamber scramble crawl proceed head swagger strut stumble:shuffle trudge:slow plod:slow
    shamble:shuffle slouch:slow lounge:slow waddle wriggle file troop trot:brisk bounce:brisk bound:brisk
    scurry:run scuttle:run scamper:run trip flit flutter parade tramp stump plunge:run charge:run
    dive:run dodge hop pop whisk:brisk swing tear:run fling:brisk break spring:brisk jump leap:brisk
    get work grope:slow toddle lumber ascend descend circle crowd gather`,
  cross: 'cross x advance counter ease shift',
  approach: 'approach join rejoin near',
  follow: 'follow',
  leave: 'leave quit',
  retire: 'retire withdraw',
  return: 'return',
  back: 'back retreat recoil shrink',
}

export type Journey = keyof typeof JOURNEYS

export const WAYS_OF_GOING = new Map(
  Object.entries(JOURNEYS).flatMap(([journey, list]) =>
    words(list)
      .map((entry) => entry.split(':') as [string, string?])
      .map(([verb, gait]) => [verb, { journey: journey as Journey, gait }] as const),
  ),
)

/** Frames that are a journey too. */
export const JOURNEY_FRAMES: Partial<Record<Journey, string[]>> = {
  move: [
    'make|feel|pick|thread|grope|push|force|elbow|work WHOSE? way',
    'make for|towards|toward',
    'make dive|dash|rush|bolt|move|run WHERE',
    'take ... step|steps|pace|paces',
    'start for|towards|toward|forward|across|after',
    'draw near|nearer|close|closer|up AHEAD',
    'drop down AREA',
    'drop down to|below|beside|steps',
    'drop|give AREA',
    'sweep from room',
    'slam|bang out .',
  ],
  exit: [
    'make WHOSE? exit|escape',
    'take WHOSE? leave|departure',
    'make off',
    'take SELF off',
    'pass|go through .',
  ],
  enter: ['make WHOSE? entrance|entry|appearance', 'let SELF in'],
  appear: [
    'put|poke|thrust|stick|pop WHOSE? head in|through|round|out',
    'put|poke|thrust|stick|pop WHOSE? head into room',
    'look|peep|peer in .',
  ],
  back: ['draw|start|fall|step back|away AHEAD', 'break away'],
}

/** What a verb can mean, besides an action of the catalogue. */
export type Sense =
  | MoveKind
  /** They are there, and need not move. */
  | 'gesture'
  | 'stand'
  | 'remain'
  | 'alone'
  | 'heard'
  | 'meet'
  | 'swap'
  /** It is done within reach of the person, or of the piece or door. */
  | 'touch'
  | 'work at'
  /** The prop is in their hand, or may be as they look at it, or is taken somewhere and left, or is tossed. */
  | 'use'
  | 'consult'
  | 'fetch'
  | 'toss'
  /** The other is sent off, taken off, brought on, or put in a seat. */
  | 'eject'
  | 'show out'
  | 'show in'
  | 'admit'
  | 'seat'
  /** The other is waved to a seat, and someone does as they are asked. */
  | 'invite'
  | 'comply'
  | 'kill'
  | 'hide'
  | 'seek'
  | 'notice'
  | 'overhear'

const SINK = 'sink|drop|fall|collapse|flop|settle|slump|subside|plump|throw|fling|slip|slide|lounge'
const SEND = 'push|hustle|bundle|shove|thrust|force|kick|throw|turn|put|drive|send|hurry|order|wave'
const TAKE = 'show|usher|escort|conduct|see|accompany|chase|pursue|help|assist|hand|bow'
const GET = 'take|get|snatch|seize|grab|catch|lift|select|choose|receive|accept|find|gather|collect'
const PLACE =
  'put|set|lay|place|replace|deposit|leave|hang|stand|drop|restore|return|slam|bang|pile'

export const SENSES: Partial<Record<Sense, string[]>> = {
  sit: [
    'sit|reseat',
    'seat|settle|ensconce|install SELF',
    'take|resume|retake WHOSE? SEAT',
    'take|resume WHOSE? place|places at PIECE',
    `${SINK} SELF? down|back? into|in|on|onto|upon to? WHOSE? SEAT`,
    `${SINK} SELF? down|back? into|in|on|onto|upon it`,
    'sink|drop|collapse|flop down|back? ... into|on|onto|upon SEAT',
    `${SINK} SELF? down beside|by|near|at`,
    'lean|lie|loll|rock|sway SELF? back? in|on WHOSE? CHAIR',
  ],
  rise: [
    'rise|arise',
    'get|stand|spring|jump|start|leap|scramble|struggle|bound|bounce up AHEAD',
    'get|spring|jump|start|leap|scramble|struggle|stagger|rise|come to|on|upon WHOSE? feet',
    'get|spring|jump|start|leap|slip|slide up? from|off|out of? WHOSE? SEAT',
    'get|jump|slip|slide|climb|clamber|step down? off|from TABLE',
    'pick SELF up',
    'leave|quit WHOSE? SEAT',
  ],
  kneel: [
    'kneel',
    'fall|sink|drop|go|get|throw|fling|slip|flop|be SELF? down? on|to|upon WHOSE? knee|knees',
  ],
  lie: ['lie|recline|sprawl', 'stretch|lay SELF'],
  turn: [
    'turn|face|wheel|whirl|pivot',
    'open|cheat out .',
    'open up .',
    'turn WHOSE back',
    'swing|spin round|around',
  ],
  bow: ['bow|curtsy|curtsey|courtesy'],
  point: ['point'],
  stand: ['stand', 'take up? WHOSE? stand|position|place|station|post', 'plant|station|place SELF'],
  remain: [
    'be|remain|stay|wait|stop|pause|linger|halt|hover|manet|manent|discover|disclose|reveal',
  ],
  alone: ['be|remain|leave|stand|sit alone', 'solus|sola'],
  meet: ['meet'],
  swap: ['change|swap|switch|trade|exchange places|place with? WHOM?', 'swap with WHOM'],
  touch: [
    'pat|stroke|caress|tap|touch|nudge|poke|pinch|shake|fondle|pet|chuck|tickle|dig|rock|pull|clap|smooth|prod|take|catch|grasp|clasp|lift|raise|squeeze|help|greet|rouse|wake|waken|jog|kick|thump|fan WHOM',
    'pat|stroke|caress|tap|touch|pinch|fondle|smooth|arrange|straighten|feel|pull|rumple|tie|button|brush|wring|grip|grasp|seize|catch OTHERS',
    'bend|lean|stoop|stand|hang down? over WHOM',
    'lean|nestle|rest|snuggle|press ... against|on|upon WHOM',
    'lay|put|place|rest|lean|bury|hide|slip|pass|link|throw|fling ... on|in|through|round|around|about|against|upon OTHERS',
    'put|slip|pass|place WHOSE? arm|arms round|around|about WHOM',
    'draw|pull|press|hold WHOM close|closer|down',
    'help|assist WHOM on|off|out with',
    'slap|smack|hit|strike WHOM on shoulder|back|knee',
    'draw|pull WHOM to|towards|toward him|her|SELF',
    'give|offer|extend WHOSE hand|arm|cheek to WHOM',
    'give|offer WHOM WHOSE hand|arm|cheek',
    'whisper to|with WHOM',
  ],
  'work at': [
    'arrange|tidy|dust|wipe|lay|set|poke|stir|rake|open|close|shut|lock|unlock|search|rummage|examine|scrub|polish|place|move|push|pull|draw|bring|drag|turn|fetch|offer|try|mend|light|make|wheel|thump|strike|bang|tap up|out|forward|back|in? PIECE',
    'work|write|busy|fumble|rummage|warm|wash|iron|cook|spin|sew|knit|eat|drum ... at|in PIECE',
    'look in|into|among|under PIECE',
    'bend|stoop over PIECE',
    'hold|try DOOR',
    'call|shout|speak out? at|through|down|up DOOR',
  ],
  take: [
    `${GET}|pick|draw|pull|remove|reach|unhook|recover|wrest|tear up|down|back? THING up|down|back? from|off|out`,
    `${GET}|pick up|down|back? PROP`,
    'pick|take|snatch|catch up THING',
    'help SELF to PROP',
    'take|catch|get|seize|lay hold of PROP',
    `${GET}|pick|draw|pull up|down? from|off PIECE PROP`,
    'make ... dive|grab|snatch for|at PROP',
    'draw|unsheathe PROP',
  ],
  produce: [
    'produce THING',
    `take|pull|draw|get|bring|fish|whip|extract out? THING out? of|from ... pocket|pockets|bosom|sleeve|breast`,
    `take|pull|draw|get|bring|fish|whip|extract out? of|from ... pocket|pockets|bosom|sleeve|breast THING`,
    'get|bring|fish|whip out PROP',
    'get|take|pull|draw|fish|whip PROP and? PROP? out .',
  ],
  give: [
    'give|hand|pass|offer|present|return|deliver|lend|restore|bring|take|carry back|over? PROP back|over? to WHOM',
    'give|hand|pass|offer|lend|bring WHOM back? PROP',
    'give|hand|pass|offer|present|deliver back|over? PROP',
    'hand|give THING to WHOM',
    'hand WHOM THING',
    'present WHOM with PROP',
    'put|place|press|thrust|slip|drop|lay PROP in|into OTHERS hand|hands|lap|arms',
  ],
  put: [
    `${PLACE} down|up|aside|away|back? PROP`,
    'put|set|lay|place|deposit down? THING down? on|upon PIECE',
    'put|set|lay down THING',
    'let fall|go of? PROP',
    'let PROP fall|drop',
  ],
  pocket: [
    'put|slip|thrust|hide|stuff|place|replace|return|tuck|drop|conceal THING back|away? in|into|to|under ... pocket|pockets|bosom|sleeve|breast|belt|dress|coat',
    'put away|up PROP',
    'put PROP away',
    'sheathe PROP',
  ],
  wear: [
    'get|struggle|slip into PROP',
    'wrap|throw PROP round|around|over|about WHOSE? SELF|head|shoulders',
  ],
  toss: ['throw|fling|toss|pitch|hurl|dash|chuck|cast WHOM? down|away|aside? PROP'],
  fetch: ['carry|bring|fetch|move|take|remove|clear PROP ... to|into'],
  use: [
    `hold|carry|bear|bring|wave|brandish|flourish|show|shew|display|exhibit|examine|inspect|open|unfold|fold|close|shut|tear|crumple|crush|finger|twist|twirl|swing|shake|jingle|rattle|smoke|light|relight|puff|fill|refill|empty|stir|eat|munch|bite|nibble|cut|wipe|polish|clean|rub|dust|brush|wash|dry|mend|darn|sew|knit|count|weigh|smell|sniff|kiss|clutch|grasp|press|raise|point|level|aim|load|cock|fire|blow|consult|study|scan|use|wind|unwrap|untie|wrap|tie|seal|address|uncork|tap|turn|resume|extend|keep|have|strike|finish|shuffle|play|unpack|pack|balance|handle|hide|conceal|clasp|hug|wield|thrust|sip|taste|drain|sign|peruse|crack|peel|snap|flick|squeeze|wring|poise|lower|grip|dangle out|up|over|open? PROP`,
    'hold up|out THING',
    'show|shew WHOM PROP',
    'search|hunt|rummage among|through PROP',
    'carry|brandish|flourish|unfold|unwrap THING',
    'play|toy|fiddle|trifle|fidget|fumble|work|gesticulate|busy|occupy SELF? with|at PROP',
    'glance|look|run|skim over|through PROP',
    'puff|pull|draw|sip away? at PROP',
    'wipe|dry|mop|fan|dab|cover|tap|beat|touch|point|motion|strike|threaten|stir|rap|brush|poke|gesture|busy ... with PROP',
    'write|note|scribble|make|look|search|figure ... in PROP',
    'knit|sew|smoke|embroider|crochet|darn|iron|sweep .',
    'fan SELF',
  ],
  consult: ['look|glance|stare|gaze|peer|refer|turn|return up|down|again? at|into|to|from PROP'],
  eject: [`${SEND} WHOM ... out|off|into|through`, 'eject|dismiss|expel WHOM'],
  'show out': [
    `${TAKE} WHOM ... out|off|into|through`,
    `${TAKE}|lead|take out|off WHOM`,
    'show|see|escort|conduct WHOM to DOOR',
  ],
  'show in': [
    `${TAKE}|lead|bring|drag|pull|push|carry|support|wheel WHOM in|on .`,
    `${TAKE}|lead|bring|drag|pull|push|carry|wheel in|on WHOM`,
    `${TAKE}|lead|bring|drag|pull|push WHOM into room`,
  ],
  admit: ['admit|announce WHOM', 'let WHOM in', 'let in WHOM', 'open DOOR to|for WHOM'],
  seat: [
    'seat WHOM',
    'put|place|push|force|press|pull|draw|set|settle|lower|throw|thrust|deposit|sit WHOM down|back? in|into|on|onto|upon to? WHOSE? SEAT',
    'pull|draw WHOM down beside',
  ],
  invite: ['wave|motion|sign|invite|beckon to? WHOM to|into|towards WHOSE? SEAT'],
  comply: ['obey|comply', 'do so'],
  kill: ['kill|slay|murder|shoot|strangle WHOM'],
  hide: [
    'hide|lurk AHEAD',
    'hide|conceal|secrete SELF',
    'crawl|dive|creep|get under|beneath PIECE',
    'duck behind PIECE',
  ],
  seek: ['seek WHOM', 'look|search|hunt ... for WHOM'],
  notice: ['see|notice|spot|discover|perceive|find|espy|observe WHOM', 'catch sight of WHOM'],
  overhear: ['overhear|eavesdrop'],
  gesture: [
    `laugh|smile|grin|chuckle|giggle|titter|sneer|frown|scowl|pout|glare|stare|gaze|glance|look|peer|peep|watch|eye|regard|survey|observe|see|notice|perceive|hear|listen|nod|shake|shrug|wink|blink|sigh|gasp|groan|moan|sob|weep|cry|scream|shriek|shout|call|yell|roar|whisper|murmur|mutter|mumble|grumble|growl|grunt|snort|sniff|cough|sneeze|yawn|whistle|hum|sing|speak|say|talk|answer|reply|continue|interrupt|repeat|add|ask|exclaim|stammer|hesitate|think|reflect|consider|muse|ponder|meditate|remember|recollect|realize|realise|understand|wonder|start|shudder|shiver|tremble|wince|flinch|blush|flush|stiffen|relax|soften|brighten|recover|control|collect|wave|beckon|motion|signal|sign|gesticulate|indicate|salute|clap|clasp|wring|rub|fold|clench|bite|swallow|gulp|choke|pant|breathe|lean|bend|stoop|straighten|raise|lift|lower|drop|cover|bury|wipe|mop|scratch|stretch|imitate|mimic|mock|tease|coax|plead|protest|agree|assent|ignore|address|introduce|announce|apologize|explain|break|burst|try|begin|seem|pretend|change|keep|hold|make|give|take|put|throw|fall|sink|feel|find|show|open|close|draw|pull|catch|check|resume|read|eat|wake|awake|fidget|stamp|snap|beam|simper|quote|recite|count|pray|swear|applaud|cheer|lose|become|grow|have|do|let|help|light|touch|strike|tap|offer|play|ring|knock|reach|set|lay|finish|cease|forget|know|wear|dress`,
  ],
}

/** These look like moves, and are none. */
export const IDIOMS = [
  'go|run|read|talk|sing|play on .',
  'go on with|to|ING',
  'go|come|run|pass|walk through WHOSE? pockets|motions|papers|letters',
  'come to SELF|senses|life|earth|point|decision|conclusion|attention|rescue|stop|standstill|halt',
  'come out of WHOSE? reverie|trance|dream',
  'rise to occasion|bait',
  'enter into',
  'burst|break|go|fall out|off? into|in WHOSE? tears|laughter|song|fit|fits|hysterics|peal|roar|reverie|silence|rage|passion',
  'burst|break out|off|down|forth .',
  'break in .',
  'burst|break out ING',
  'fly|get|work|run SELF? up? into ... rage|passion|temper|fury',
  'return to WHOSE? subject|attack|charge|work|reading|book|paper|task|letter',
  'cross SELF',
  'leave off',
  'look|glance in|into glass',
  'lie low',
  'turn over|pale|red|white|on|up|off|down .',
  'sit up|back|upright|erect|forward .',
  'stand corrected|firm',
  'bow WHOSE head',
  'point out',
  'appear|seem to',
  'follow WHOM with WHOSE eyes|gaze|look',
  'follow WHOSE gaze|glance|look|eyes|example|thought|thoughts',
  'meet WHOSE eye|eyes|gaze|look|glance',
  'face it|fact|facts|situation',
  'shake WHOSE head|fist|finger',
  'pull SELF together',
  'take WHOM in|up .',
  'take in WHOM',
  'hold|raise|put|throw up|out WHOSE? hand|hands|arms|finger',
  'hold WHOM off',
  'catch WHOSE eye|breath',
  'strike WHOSE? attitude|pose|forehead|brow|breast',
  'beat WHOSE? time|breast',
  'give whistle|ring',
]

/** What is in hand for a verb that names nothing. The first is supplied if none is there. */
export const IMPLEMENTS = new Map(
  Object.entries({
    ...{ knit: 'knitting', sew: 'sewing', embroider: 'sewing', crochet: 'sewing', darn: 'sewing' },
    ...{
      smoke: 'cigarette cigar pipe',
      fan: 'fan',
      iron: 'iron',
      sweep: 'broom',
      drink: 'glass cup flask bottle',
    },
    ...{
      sip: 'glass cup',
      write: 'pen pencil',
      read: 'book letter newspaper magazine card manuscript bill will list',
    },
  }).map(([verb, nouns]) => [verb, words(nouns)]),
)

/** After these, another person's doing is told as well: "watches him go", "makes her sit". */
export const TAKES_A_CLAUSE = new Set(
  words(
    'see watch hear find make let leave help bid notice discover perceive observe show disclose reveal',
  ),
)

/** After these, what follows "to" is done, and is not only meant. */
export const GOES_ON_TO = new Set(
  words('begin proceed continue manage commence start hasten stoop'),
)
