// Words that show what a speaker wants, or that something has turned. All is in lower case.
import type { Wish } from '../../show/wants'

/** `close` ends an interview, `calm` parts two who quarrel, and `join` is to come into the talk. */
type Turn =
  | 'shock'
  | 'resolve'
  | 'set_off'
  | 'defeat'
  | 'rejoice'
  | 'close'
  | 'think'
  | 'calm'
  | 'greet'
  | 'part'
  | 'look_out'
  | 'get_warm'
  | 'join'
  | 'be_alone'
  | 'burst_out'
  | 'broach'
  | 'rouse'
  | 'ask'
  | 'urge'
  | 'demur'

export type Occasion = Wish | Turn

/** What is `sure` shows it by itself, and what is only `likely` needs more. `manner` is in a direction. */
interface Signs {
  sure?: RegExp
  likely?: RegExp
  manner?: RegExp
}

/** Patterns are parted by commas, and each is of whole words. `^` is the start of a sentence. */
function anyOf(list: string): RegExp {
  const ended = list
    .trim()
    .split(/,\s+/)
    .map((each) => (/[!?$\]]$/.test(each) ? each : String.raw`${each}\b`))
  const { opening = [], anywhere = [] } = Object.groupBy(ended, (each) =>
    each[0] === '^' ? 'opening' : 'anywhere',
  )
  return new RegExp(
    [
      opening.length > 0 &&
        String.raw`^\W*(?:(?:oh|o|ah|well|then|but|and|now|no|yes),? )?(?:${opening.map((each) => each.slice(1)).join('|')})`,
      anywhere.length > 0 && `(?<![a-z])(?=[a-z])(?:${anywhere.join('|')})`,
    ]
      .filter(Boolean)
      .join('|'),
  )
}

const signs = (sure: string, likely: string, manner: string): Signs => ({
  ...(sure && { sure: anyOf(sure) }),
  ...(likely && { likely: anyOf(likely) }),
  ...(manner && { manner: anyOf(manner) }),
})

const YOU = '(?:you|thee)'
const WONT = "(?:won't|will not|shall not|shan't|will never|shall never|'ll never|'ll not)"

export const SIGNS: Partial<Record<Occasion, Signs>> = {
  woo: signs(
    `(?<!n't |not |never |if |said )i(?: do| have always|'ve always| have| still)? (?:(?:love|adore|worship)|(?<=always )(?:loved|adored)) ${YOU}(?! not| no more| once),
    (?<!never |not |n't )(?:marry|kiss|love) me(?! not), (?<!shall )be (?:my wife|mine), my own (?:darling|dearest|love|angel), my beloved,
    i(?:'m| am|'ve been| have been)(?: \\w+)? in love with ${YOU}, live without ${YOU}, my heart is (?:yours|thine), i am (?:yours|thine), give me (?:a|one) kiss`,
    `darling, dearest, sweetheart, my (?:love|sweet|own), you(?:'re| are| look) (?:so |very )?(?:beautiful|lovely|pretty|sweet|charming),
    how (?:beautiful|lovely|pretty|sweet|charming) you, (?:your|thine) (?:eyes|lips|beauty), care for (?:you|me), fond of you`,
    `tenderly, lovingly, ardently, fondly, amorously, caressingly, affectionately`,
  ),
  plead: signs(
    `i (?:do )?(?:beg|implore|beseech|entreat) (?:of )?${YOU}, for (?:pity|my)'?s? sake, forgive me, have (?:mercy|pity),
    (?:don't|do not) (?:go|leave me|send me away|be angry), ^help me, give me (?:another|one more|a) chance, ^please(?:,? please| don't| do), ^stay with me`,
    `for (?:god|heaven|mercy)'?s? sake, ^please, ^won't you, ^do (?:come|say|try|let|be|tell), ^(?:do )?listen to me, promise me, believe me, trust me, ^let me explain,
    ^only (?:say|tell|let|give), prithee, i ask you, you must (?:help|believe|forgive), ^say (?:that )?you`,
    `plead(?:s|ing|ingly), implor(?:ing|ingly), beseechingly, appealing(?:ly)?, entreating(?:ly)?, coax(?:ing|ingly), wheedling, persuasively, earnestly`,
  ),
  comfort: signs(
    `^there,? there, (?:don't|do not|mustn't) (?:cry|weep|fret|be (?:afraid|frightened|unhappy|sad)), ^my poor (?:dear|child|girl|boy|darling|fellow|friend)[,!.],
    ^poor (?:dear|child|girl|boy|old \\w+), cheer up, take (?:comfort|heart), dry your (?:eyes|tears), be of good (?:cheer|comfort)`,
    `(?:don't|mustn't) worry, (?:it will|it'll) (?:all )?(?:be|come) (?:all )?right, so sorry for you, ^what(?:'s| is) the matter, are you (?:ill|hurt|unwell), be brave`,
    `soothing(?:ly)?, consoling(?:ly)?, comforting(?:ly)?, sympathetically, compassionately, kindly, gently`,
  ),
  confide: signs(
    `between (?:ourselves|you and me), (?:keep|tell you) a secret, in (?:strict )?confidence, (?:don't|mustn't) (?:tell|breathe|say) (?:a soul|a word|any ?one|anybody),
    i(?:'ve| have) (?:got )?something to (?:tell|say to|ask|show) you, a word (?:with you|in your ear), i(?: must| have to) confess, a confession to make`,
    `^i(?:'ll| will) tell you (?:what|something), ^listen, ^look here, ^hark, (?:want|wish) to (?:speak|talk) (?:to|with) you, ^the (?:truth|fact) is, i want to (?:ask|tell) you`,
    `confidential(?:ly)?, mysteriously, lowering (?:his|her) voice, in a low (?:voice|tone)`,
  ),
  press: signs(
    `^answer me, i (?:demand|insist on|must|want) (?:to )?know(?:ing)?, tell me the truth, ^out with it, what have you done, what(?:'s| is) the meaning of`,
    `^what do you mean, ^tell me, ^(?:do|did) you mean to (?:say|tell), ^why did(?:n't)? you, ^where have you been, ^what are you doing here, ^is (?:it|this|that) true`,
    `searchingly, insistently, suspiciously`,
  ),
  accuse: signs(
    `how dare you, how could you, you(?:'ve| have)? (?:lied|deceived|betrayed|cheated|ruined|robbed|insulted|tricked), ^you lie, (?:it's|it is|that's|that is) (?:all )?your (?:fault|doing),
    (?:you|thou)(?:'re| are| art)?(?: an?)? (?:\\w+ )?(?:liar|coward|scoundrel|villain|brute|thief|traitor|hypocrite|wretch|blackguard|cad|rascal|beast),
    ashamed of yourself, shame on ${YOU}, ^for shame`,
    `you(?:'re| are)?(?: an?)? (?:\\w+ )?(?:fool|idiot), you never (?:cared|loved|think|thought), ^it was you, you(?:'ve| have) no right, ^you call (?:that|yourself), ^fie, you dare`,
    `angr(?:y|ily), furious(?:ly)?, fiercely, savagely, accusingly, indignant(?:ly)?, hotly, reproachfully, in a rage`,
  ),
  threaten: signs(
    `i(?:'ll| will| shall) (?:kill|shoot|thrash|break|wring|expose|ruin|murder) (?:you|thee|your|every), you(?:'ll| will| shall) (?:pay|suffer|be sorry|repent|regret|answer for),
    i warn you, if you dare, don't you dare, or i(?:'ll| will), worse for you, i(?:'ll| will) (?:teach|make) you`,
    `^take care(?! of), ^beware, you(?:'d| had) better not, ^mark my words`,
    `threatening(?:ly)?, menacing(?:ly)?`,
  ),
  command: signs(
    `i (?:command|order|forbid|charge) ${YOU}, do as (?:i (?:say|tell you|bid)|you(?:'re| are) (?:told|bid)), ^hold (?:your|thy) (?:tongue|peace), ^silence!, ^obey, i insist, i forbid`,
    `^you (?:shall|will) (?:do|go|stay|marry|not), this (?:instant|minute), ^be (?:quiet|silent), ^not another word, ^stop!, i won't have (?:it|you)`,
    `sternly, peremptorily, imperiously, commanding(?:ly)?, authoritatively`,
  ),
  refuse: signs(
    `i ?${WONT} (?:listen|hear|marry|do it|have you|consent|forgive|see you|speak to you|be your|go with|stand it), i refuse(?:[.!]| to (?:listen|hear|marry|go|discuss|believe)), (?:don't|do not) (?:touch|come near|speak to) me,
    ^leave me(?: alone|$|[.!]), ^let me (?:alone|be\\W*$), i (?:hate|despise|loathe|detest) ${YOU}, (?<!if |think |say )i (?:don't|do not|cannot|can't|never) loved? ${YOU}, ^never!, ^keep (?:away|off|your hands),
    (?:it's|it is|all is) (?:all )?over between us, i(?:'ve| have) done with you, never (?:want|wish) to see you, out of the question, i (?:can't|cannot|can never) (?:marry|forgive|be your), i loved? ${YOU} not`,
    `^no,? no\\W*$, ^certainly not, ^(?:pooh|bah|pshaw|rubbish|stuff|humbug), (?:how|that's|it's) (?:absurd|ridiculous|preposterous), ^i (?:don't|do not) care, ^(?:don't|do not) be (?:silly|absurd|ridiculous|a fool), ^i (?:won't|will not|shan't)\\W*$, (?:it's|it is) (?:no use|no good|too late|impossible), ^go away, i (?:don't|do not) (?:want|wish) to, ^nonsense, i(?:'ve| have) had enough, nothing of the (?:kind|sort)`,
    `coldly, haughtily, scornfully, contemptuously, disdainfully, defiantly, icily, in disgust`,
  ),
  evade: signs(
    `(?:don't|do not) ask me, i (?:can't|cannot|mustn't|daren't|dare not) tell you, rather not (?:say|talk|speak|discuss), (?:don't let(?: us|'s)|let(?: us|'s) not) (?:talk|speak), change the subject,
    (?:don't|do not) (?:want|wish) to (?:talk|speak|discuss)`,
    `i (?:don't|do not) know what you mean, ^(?:it's |it is )?nothing\\W+nothing, ^never mind\\W*$, it (?:doesn't|does not) matter, i--i, none of your business`,
    `evasively, embarrassed, uneasily, confused(?:ly)?, guiltily, uncomfortabl[ey], awkwardly`,
  ),
  tell: signs(
    `once upon a time, when i was (?:a |little|young), ^(?:\\w+ ){0,3}(?:years|long) ago, tell you (?:a|the whole|my) (?:story|tale), it all began, tell you (?:all about it|how it (?:was|happened))`,
    `i remember, ^one (?:day|night|morning|evening|winter|summer), in those days, we used to, i used to, ^it was (?:in|on|at) `,
    `reminiscent(?:ly)?, dreamily`,
  ),
  grieve: signs(
    `my heart is (?:broken|breaking), i wish i (?:were|was) dead, never see (?:him|her) again, ^woe is me, god (?:rest|have mercy on) (?:his|her|my) soul, let us pray`,
    `^alas, (?:he|she)(?:'s| is) dead, so (?:unhappy|miserable|wretched)`,
    `weep(?:s|ing), sob(?:s|bing), in tears, tearfully, mournfully, praying, keening`,
  ),
  shock: signs(
    `^(?:good|great|gracious|merciful) (?:god|heavens?|lord|gracious|scott)\\W*!, ^my god!, ^what!, you don't mean (?:it|to say|that), ^impossible!, it (?:can't|cannot) be!`,
    `^(?:heavens|mercy|goodness)!, ^by (?:jove|george|heaven)!, ^what(?:'s| is| was) that\\?, ^you don't say, ^what did you say\\?`,
    `start(?:s|ing|led), astonish(?:ed|ment), amaze(?:d|ment), aghast, horrified, in (?:horror|alarm), alarmed, thunderstruck`,
  ),
  resolve: signs(
    `i(?:'ve| have) (?:made up my mind|decided), my mind is made up, i am (?:resolved|determined), ^i(?:'ll| will) do it, ^i (?:have|'ve got) it!, i know what i(?:'ll| will) do`,
    `^i (?:intend|mean) to, ^i(?:'ll| will) (?:show|prove|face|fight)`,
    `resolutely, decisively, with (?:sudden )?(?:decision|determination|resolution), determined(?:ly)?`,
  ),
  set_off: signs(
    `^i(?:'ll| will| must| shall) (?:go|be off|be going|be getting)(?! on| the| to [a-z]+,), ^i(?:'m| am) (?:going|off)(?! to [a-z]+ [a-z])`,
    `^i(?:'ll| will) (?!tell you|say|be|not|never|bet|admit)\\w+, ^i must (?!say|confess|admit|have|be)\\w+, ^let(?:'s| us) (?:go|be off), ^come (?:along|on)`,
    '',
  ),
  defeat: signs(
    `i(?:'m| am) (?:ruined|lost|undone|done for|beaten), (?:all is|all's) (?:lost|over), ^(?:it's|it is) all (?:over|up)(?! between), ^what (?:shall i|am i to|are we to) do, what(?:'s| is) to become of, i give (?:it )?up, i (?:can't|cannot) bear (?:it|any)`,
    `i(?:'m| am) (?:so )?(?:tired|worn out|exhausted|faint), ^phew, ^oh,? dear,? oh,? dear, what(?:'s| is) the use`,
    `wearily, brokenly, despairingly, in despair, hopelessly, helplessly, crushed, faintly, dejectedly`,
  ),
  rejoice: signs(
    `i(?:'m| am) so (?:glad|happy), ^hurra[hy], how (?:glad|happy) i am, i congratulate you, (?:god )?bless you, how can i (?:ever )?thank you`,
    `^thank (?:god|heaven), ^how (?:splendid|delightful|wonderful|good of you|kind of you), ^splendid!, ^bravo`,
    `joyfully, delighted(?:ly)?, gratefully, radiant(?:ly)?`,
  ),
  close: signs(
    `(?:nothing|no) more to (?:say|be said), (?:won't|will not|needn't|need not) (?:detain|keep) you, that (?:ends|settles) (?:it|the matter), ^(?:you will |kindly |please )?leave (?:my|this|the) (?:house|room), wish you good[- ](?:day|morning|afternoon|evening)`,
    `that(?:'s| is) (?:enough|settled), that will do, ^enough!`,
    '',
  ),
  broach: signs(
    `^by the (?:way|bye?), ^and now, ^now (?:then|tell me|to), that reminds me, ^to business, ^but enough of, ^(?:talking|speaking) of`,
    `^(?:now|look here|see here|here|i say)[,!], ^now \\w+ (?:you|we), i(?:'ve| have) come (?:here )?to`,
    '',
  ),
  think: signs(
    `^let me (?:think|see), i must think, give me time`,
    `^i wonder (?:if|whether|wh[yo]|what|how|where), ^what(?:'s| is) to be done, i (?:can't|cannot) (?:understand|make) it`,
    `thoughtfully, musing(?:ly)?, reflectively, pondering, meditatively`,
  ),
  calm: signs(
    `(?:don't|do not|stop|no) (?:quarrel|fight)(?:l?ing)?, both of you, ^gentlemen,? gentlemen, ^part them, ^children,? children, ^(?:leave|let) (?:him|her) (?:alone|be)`,
    `^now,? now, ^come,? come, calm yourself`,
    `interposing, intervening`,
  ),
  greet: signs(
    `how (?:do you|d'you|d'ye) do, (?:glad|delighted|pleased|charmed) to (?:see|meet) you, you(?:'re| are) (?:most |very )?welcome, ^welcome, (?:good|kind|nice) of you to (?:come|call)`,
    `^good[- ](?:morning|afternoon|evening|morrow|day), ^how are you, ^h[aeu]llo, here you are`,
    '',
  ),
  part: signs(
    `good[- ]?(?:bye|by|night), farewell, adieu, au revoir`,
    `must you go, see you (?:out|to the door)`,
    '',
  ),
  look_out: signs(
    `out of the window, ^(?:it's|it is) (?:still )?(?:raining|snowing), is that (?:the|a|his|her) (?:carriage|cab|car|motor), (?:look at|see) the (?:moon|sunset|sky|stars|view)`,
    `what a (?:lovely|beautiful|glorious|dreadful) (?:day|night|morning|evening|view), why (?:doesn't|don't) (?:he|she|they) come`,
    '',
  ),
  get_warm: signs(
    `i(?:'m| am) (?:so |half |quite |nearly )?(?:cold|frozen|freezing|chilled), how cold it is, warm myself, (?:good|nice|lovely) fire`,
    '',
    '',
  ),
}

/** How much each raises the heat of a beat, and what it does for the speaker's standing in it. */
export const TEMPERS: Partial<Record<Occasion, [heat: number, standing: number]>> = {
  ...{ woo: [0.4, -0.2], plead: [0.6, -1], comfort: [0, 0.3], press: [0.4, 0.6], accuse: [1, 0.7] },
  ...{
    threaten: [1, 1],
    command: [0.6, 1],
    refuse: [0.8, 0.6],
    evade: [0.2, -0.7],
    tell: [-0.6, 0],
  },
  ...{
    grieve: [0, -0.5],
    shock: [0.7, -0.4],
    resolve: [0.2, 0.3],
    defeat: [0.3, -1.2],
    close: [0.2, 0.7],
  },
}

export const AT_A_MEAL = anyOf(
  `(?:pass|have) (?:me )?(?:the|some|more) (?:salt|bread|butter|potatoes|soup|meat|toast), another (?:cup|helping|slice), eat(?:s|ing), carv(?:es|ing)`,
)
