import type { Party } from './clauses'
import type { Token } from './tokens'
import { phraseOf } from './vocabulary'

/** A goal of the business library that a direction names. */
export interface Duty {
  goal: string
  /** With no names and no pronoun, it is the speaker. */
  subject: Party
  /** Its arguments: things by name, and people yet to be worked out. */
  about: (string | Party)[]
  /** For one that has no end of its own. */
  lasts?: 'a while' | 'until they speak' | 'until they move'
}

const PRONOUN = /^(he|she|they|him|her|them)$/

/** A sentence as words, in which anything that is named is its index in angle brackets. */
function spelt(tokens: Token[], props: string[]): string {
  const words = ` ${tokens.map((token, at) => token.word || `<${token.type}:${at}>`).join(' ')} `
  const longestFirst = [...props.entries()].sort(([, a], [, b]) => b.length - a.length)
  return longestFirst.reduce(
    (text, [at, name]) =>
      phraseOf(name) ? text.replaceAll(` ${phraseOf(name)} `, ` <prop:${at}> `) : text,
    words,
  )
}

const THE = '(?:(?:the|a|an|his|her|their) )?'
const PROP = `${THE}(<prop:\\d+>|it)`
const [PIECE, DOOR] = [`${THE}(<piece:\\d+>)`, `${THE}(<door:\\d+>)`]
const PERSON = `${THE}(<people:\\d+>|him|her)`

/** `about` gives the order of the goal's arguments among what the pattern catches. */
const PHRASES: [
  pattern: string,
  goal: string,
  more?: { lasts?: Duty['lasts']; about?: number[] },
][] = [
  [`clear(?:s|ing)? (?:away |off )?${PIECE}`, 'clear'],
  [
    '(?:serv(?:es?|ing)|pours?|hands? round|pass(?:es)? round) (?:out )?(?:the )?(?:drinks|wine|sherry|tea|coffee|champagne)',
    'serve_drinks',
  ],
  [`answers? ${DOOR}`, 'answer'],
  [`(?:unlocks?|lets? (?:him|her)self in (?:at|by)) ${DOOR}`, 'open'],
  [
    `(?:stands?|keeps?|mounts?) (?:guard|watch) (?:at|by|over|beside|on) ${THE}(<(?:door|piece|mark):\\d+>)`,
    'guard',
    { lasts: 'until they move' },
  ],
  ['(?:stands?|keeps?|mounts?) (?:guard|watch)', 'stand_guard', { lasts: 'until they move' }],
  [`(?:search(?:es)?|hunts?|looks?) (?:the room )?for ${PROP}`, 'search_for'],
  ['(?:search(?:es)?|ransacks?) the (?:room|stage|house)', 'search_the_room'],
  [
    '(?<!(?:few|two|three|some|several|of|<prop:\\d+>) )(?:paces|pacing)',
    'pace',
    { lasts: 'a while' },
  ],
  [
    `(?:chats?|converses?|gossips?) (?:\\w+ly |apart )?(?:with|to) ${PERSON}`,
    'chat_with',
    { lasts: 'until they speak' },
  ],
  [
    '(?:chat|converse|gossip|talk (?:apart|together|in the background))',
    'chat_with',
    { lasts: 'until they speak' },
  ],
  [`(?:moves?|carries|carry|takes?|brings?) ${PROP} (?:over |across )?to ${PIECE}`, 'move'],
  [
    `(?:puts?|sets?|lays?|places?|leaves?) (?:down )?${PROP} (?:down )?(?:on|upon) ${PIECE}`,
    'move',
  ],
  [`(?:gives?|hands?|brings?|takes?|pass(?:es)?) ${PROP} to ${PERSON}`, 'deliver'],
  [`(?:gives?|hands?) ${PERSON} ${PROP}`, 'deliver', { about: [1, 0] }],
  [`(?:puts?|sets?|lays?) (?:down ${PROP}|${PROP} down)`, 'put_down'],
  [`(?:takes?(?: up)?|picks? up|snatch(?:es)?|fetch(?:es)?|seizes?) ${PROP}`, 'get'],
]
const PATTERNS = PHRASES.map(([pattern]) => new RegExp(`(?<= )${pattern}(?= )`, 'g'))

const UNDONE = / (not|never|n't|if|about|tries|try|refuses|starts|going) (\w+ )?(to )?$/

/** The business in one direction, in order. `props` are the names of the set's. */
export function dutiesIn(tokens: Token[], props: string[]): Duty[] {
  const text = spelt(tokens, props)
  const tokenOf = (mark: string) => tokens[Number(/\d+/.exec(mark))]!
  const partyOf = (mark: string): Party => {
    const token = PRONOUN.test(mark) ? undefined : tokenOf(mark)
    return token?.type === 'people' ? { names: token.names } : { names: [], pronoun: mark }
  }
  const found = PATTERNS.flatMap((pattern, phrase) =>
    [...text.matchAll(pattern)].map((match) => ({ match, phrase })),
  )
  const duties: Duty[] = []
  let end = 0
  for (const { match, phrase } of found.sort((a, b) => a.match.index - b.match.index)) {
    const before = text.slice(0, match.index)
    if (match.index < end || UNDONE.test(before)) continue
    end = match.index + match[0].length
    const [, goal, { lasts, about } = {}] = PHRASES[phrase]!
    const caught = match
      .slice(1)
      .filter(Boolean)
      .map((mark) => (mark === 'it' ? before.match(/<prop:\d+>/g)?.at(-1) : mark))
    if (caught.includes(undefined)) continue
    const things = caught.map((mark) => {
      const token = tokenOf(mark!)
      return mark!.startsWith('<prop')
        ? props[Number(/\d+/.exec(mark!))]!
        : token && 'name' in token && mark!.startsWith('<')
          ? token.name
          : partyOf(mark!)
    })
    // Whoever opens the sentence, unless someone stands right before the verb.
    const sentence = before.split(/<stop:\d+>/).at(-1)!
    const list = /((?:(?:the )?(?:<people:\d+>|he|she|they) (?:and |<comma:\d+> )?)+)/
    const named =
      new RegExp(`(?<!(?:to|with|at|from|of) (?:the )?)${list.source}(?:\\w+ly )?$`).exec(
        sentence,
      ) ?? new RegExp(`^ (?:enter )?${list.source}`).exec(sentence)
    const parties = named?.[1]!.match(/<people:\d+>|\b(?:he|she|they)\b/g)?.map(partyOf) ?? []
    const subject = {
      names: parties.flatMap(({ names }) => names),
      pronoun: parties.find(({ pronoun }) => pronoun)?.pronoun,
    }
    duties.push({ goal, subject, lasts, about: about?.map((at) => things[at]!) ?? things })
  }
  return duties
}
