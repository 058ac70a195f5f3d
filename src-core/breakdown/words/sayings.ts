// What people say as they come and go, and as they do or refuse what they are asked. All is in lower case.

export const SAYINGS = {
  farewell:
    /\b(good[- ]?(night|bye|by)|farewell|adieu|au revoir|fare (you|thee) well|so long|ta-ta)\b/,
  leaving:
    /\b(i('ll| will| must| shall|'d better| had better| have to|'m| am) (now |just |really )?(be )?(go|going|off|away|leave you|leaving|run|get back|withdraw|retire|take my leave)|excuse me a|i take my leave)\b(?! to [a-z]+ [a-z])/,
  errand: /\bi('ll| will) (just )?(go|run) and (see|look|fetch|get|find|tell|ask|call|open)\b/,
  dismissal:
    /\b((go|run) and (see|look|fetch|get|find|tell|ask|call)|you (may|can|had better|'d better) (go|leave us|retire|withdraw)|that('ll| will) (be all|do)|that('s| is) all|leave (us|me|the room|my house|this house)|get (out|you gone|thee gone|thee to)|be ?gone|go away|be off|run along|off with you|go to bed|show (him|her|them) (in|up|out)|ask (him|her|them) to)\b|(^|[.!?,] )(go|hence|away)[.!,]/,
  gone: /\b((he|she|they)('s|'ve|'re| is| has| have| are) gone|(we('re| are)|i am|i'm) (quite |all )?alone|alone at last|come back\?)/,
  greeting:
    /\b(come in|good (morning|afternoon|evening|day|morrow)|how do you do|welcome|here (he|she|they) (is|are|comes?)|here comes?|who comes|hullo|hello)\b/,
  assent:
    /^\W*(oh,? |well,? |why,? )?(yes|ay|aye|very (well|good)|all right|certainly|of course|thank|i thank|with pleasure|at once|directly|gladly|willingly|i will\b(?! not)|there\b(?!'s| is| are)|here\b|if you (like|wish|insist)|as you (like|wish|please)|sure|ok)/,
  refusal:
    /^\W*(oh,? |thank you,? |thanks,? )?(no\b|nay|never|not\b|why should|certainly not)|\bi(('d| would| had) rather|( much)? prefer| won't| will not| shan't| can't| cannot| refuse| must ?n[o']t|'ll stand)\b/,
}

export type Saying = keyof typeof SAYINGS

/** Before a name, these ask after someone who is not there. */
export const ASKS_AFTER = /\b(where('s| is| was)|send for|send|fetch|call|tell|ask|find|seen)\s+$/
/** Before a name, these speak to its owner. */
export const HAILS =
  /(^|[,.!?;:—-]|\b(dear|dearest|darling|good|sweet|my|oh|o|ah|night|bye|morning|you|yes|no|well))\s*$/

/** These open an order and add nothing to it. */
export const COAXING =
  /^((oh|ah|now|then|and|but|so|well|there|here|come|please|pray|prithee|do|just|kindly|won't you|will you|would you|you'd better|why don't you)\b[,!]? (?!here|hither|over|closer|nearer|to me|and sit))+/
export const ORDERS =
  /^(sit|take|stand up|get up|rise|kneel|come (here|hither|over|closer|nearer|to me|and sit)|give|hand|put|drop|shut|close|open|lock|unlock|ring|kiss|lie down|look out of)\b/
/** What an order may come to. Any other is a manner of speaking. */
export const OBEYABLE =
  /^(sit|rise|kneel|lie|recline|cross|give|put|shut|open|lock|unlock|ring|kiss|take hand|look out|play|(open|close) curtains)$/

/** Words that are an order, and the plain order that they are. */
export const AS_ORDERS: [RegExp, string][] = [
  [/^(be seated|have a (seat|chair)|sit (you|thee|ye|yourself) down)\b/, 'sit down'],
  [/^come (here|hither|over here|closer|nearer)\b/, 'come to me'],
  [/^play (us |me )?(something|a \w+|to (us|me)|for (us|me))\b/, 'play the piano'],
]

/** Words that show how things stand already: with whom, and as a direction would have said it. */
export const GIVEAWAYS: [RegExp, who: 'me' | 'you', direction: string][] = [
  [/\b(off|from) (your|thy) knees\b|\b(don't|do not|why do you) kneel\b/, 'you', 'kneels'],
  [/\b(here|see me|behold me),? (on my knees|at your feet)\b|\bi kneel\b/, 'me', 'kneels'],
  [/\b(don't|do not) (get up|rise)\b|\bkeep your seat\b/, 'you', 'sits'],
  [
    /\b(let go (of )?(me|my \w+)|let me go!|unhand me|take your (hands?|arm) (off|from|away)|you('re| are) hurting (me|my))/,
    'you',
    'holds me',
  ],
  [
    /\bwhy are you ((?:lying|kneeling|sitting|standing) (?:on|at|by|in) (?:the|that|my) \w+)/,
    'you',
    'is $1',
  ],
  [
    /^(?:don't|do not) (stand|sit|lie) there ((?:on|at|by|in) (?:the|that|my) \w+)/,
    'you',
    '$1s $2',
  ],
  [/^(?:come|get|stand) away from ((?:the|that|my) \w+)/, 'you', 'stands at $1'],
  [/^get (?:off|out of|up from) (?:the|that|my) (\w+)/, 'you', 'sits on the $1'],
  [/^stop playing\W*(and\b|$)/, 'you', 'plays the piano'],
  [/\b(?:that|the) (\w+) (?:you have |you've got )?in (?:your|thy) hand\b/, 'you', 'holds the $1'],
  [/^(?:put down|drop|put away) that (\w+)/, 'you', 'holds the $1'],
  [/^put that (\w+) (?:down|away)/, 'you', 'holds the $1'],
  [/^(?:read|look at|see) this (\w+)/, 'me', 'holds the $1'],
]

/** The speaker says what they are about to do. */
export const INTENDS =
  /^(?:i think )?i(?:'ll| will| shall) (?:just )?((?:sit|kneel|lie down|shut|close|open|lock|ring)\b[^,]*)/

/** The speaker hands something over. */
export const OFFERS =
  /^((here|there|hold),? )?(take (it|this|these|my|thee that)|(here|there)('s| is| are) (my|your|the|a))\b/
