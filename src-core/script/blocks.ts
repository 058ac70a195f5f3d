import {
  addDirection,
  addWords,
  type Draft,
  type DraftScene,
  type DraftSpeech,
  newSpeech,
  tidy,
} from './script'

/** A paragraph of a format that says what each one is. */
export interface Block {
  type: 'act' | 'heading' | 'cue' | 'parenthetical' | 'dialogue' | 'action' | 'skip'
  text: string
}

export const CONTINUED = /^(cont(['’]?d|inued|inuing|\.)?|more)\.?$/i

const STYLES: [RegExp, Block['type']][] = [
  [/^(new act|act( heading| title)?|cold opening|teaser)$/, 'act'],
  [/^(scene( heading| title)?|slug ?line)$/, 'heading'],
  [/^(character( name| cue)?|speaker|cue)$/, 'cue'],
  [/^(parenthetical|wryly)$/, 'parenthetical'],
  [/^(dialog(ue)?|speech|lyrics?|singing)$/, 'dialogue'],
  [/^(action|general|shot|(stage )?directions?|setting)$/, 'action'],
  [/^(transition|end of act|cast list|outline.*|summary|note|sequence|more)$/, 'skip'],
]

/** By the name that Final Draft, or a word processor's script template, gives a paragraph's style. */
export const typeOfStyle = (style: string) =>
  STYLES.find(([name]) => name.test(tidy(style).toLowerCase()))?.[1]

const BRACKETED = /[(（]([^)）]*)[)）]/g

export const withoutBrackets = (text: string) => tidy(text).replace(/^[([（](.*?)[)\]）]\.?$/, '$1')

export function draftOfBlocks(blocks: Block[]): Draft {
  const scenes: DraftScene[] = []
  let act = ''
  let speech: DraftSpeech | undefined
  let separator: ' ' | '\n' = '\n'
  let goesOn = false
  const open = (title: string) => {
    if (scenes.at(-1)?.lines.length === 0 && scenes.at(-1)!.title === act) scenes.pop()
    scenes.push({ title, lines: [] })
  }
  const lines = () =>
    (scenes.at(-1) ?? scenes[scenes.push({ title: 'Scene 1', lines: [] }) - 1]!).lines
  for (const { type, text } of blocks.filter((block) => block.text.trim())) {
    const isMore = /^\(MORE\)$/i.test(text.trim())
    const name = type === 'cue' && tidy(text.replace(BRACKETED, '')).replace(/\s*[:.：]$/, '')
    if (isMore) goesOn = true
    else if (type === 'skip') continue
    else if (name) {
      const isSame = goesOn && speech?.speaker === name
      if (!isSame) lines().push((speech = newSpeech(name.slice(0, 200))))
      for (const [, extension] of isSame ? [] : text.matchAll(BRACKETED))
        if (!CONTINUED.test(extension!.trim())) addDirection(speech!, extension!)
      ;[goesOn, separator] = [false, ' ']
    } else if (speech && type === 'parenthetical') {
      if (!CONTINUED.test(withoutBrackets(text))) addDirection(speech, withoutBrackets(text))
      separator = ' '
    } else if (speech && type === 'dialogue') {
      addWords(speech, text, separator)
      separator = '\n'
    } else {
      speech = undefined
      if (type === 'act') {
        open(tidy(text))
        act = tidy(text)
      } else if (type === 'heading')
        open(/^scene\b/i.test(text) && act ? `${act}, ${tidy(text)}` : tidy(text))
      else lines().push({ kind: 'direction', text: withoutBrackets(text) })
    }
  }
  return { scenes }
}
