import type { Role } from '../text/manuscript'

const STYLES: [RegExp, Role][] = [
  [/^(new act|act( heading| title)?|scene( heading| title| header)?|slug ?line)$/, 'heading'],
  [/^(character( name| cue)?|speaker|cue|personnage|figur|sprecher)$/, 'name'],
  [/^(parenthetical|wryly)$/, 'aside'],
  [/^(lyrics?|singing|song|sung)$/, 'lyric'],
  [/^(dialog(ue)?|speech|réplique)$/, 'speech'],
  [/^(action|shot|(stage ?)?dir(ections?)?|setting|scene desc\w*|didascalie)$/, 'direction'],
  [/^(transition|end of act|cast list|title|subtitle|header|footer|footnote( text)?)$/, 'matter'],
]

const roles = new WeakMap<string[], Role | undefined>()

/** By the names that script templates give their styles. The paragraph's own is tried before those it is based on. */
export function roleOfStyle(styles: string[] | undefined): Role | undefined {
  if (!styles) return undefined
  if (!roles.has(styles)) {
    const names = styles.map((style) => style.toLowerCase().replace(/[-_\s]+/g, ' '))
    const found = names.flatMap((name) => STYLES.filter(([pattern]) => pattern.test(name)))
    roles.set(styles, found[0]?.[1])
  }
  return roles.get(styles)
}
