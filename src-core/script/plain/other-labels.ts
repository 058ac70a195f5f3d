import { Labels } from './labels'

const WORD = String.raw`[\p{L}\p{M}\d’'.-]+`
const CAPITALS = String.raw`\p{Lu}[\p{Lu}\d’'.-]+`
const ASIDE = String.raw`( ?[(\[][^)\]\n]{1,200}[)\]])?`

/** Each matches a name, any direction after it, and whatever parts it from the speech. */
const STYLES = [
  // In any case, before a colon, a dash or a wide space.
  String.raw`(${WORD}(?: ${WORD}){0,3})${ASIDE} ?[:：] *`,
  String.raw`(${WORD}(?: ${WORD}){0,3}?)${ASIDE}\.? ?(?:[—–]|--| - ) *`,
  String.raw`(${WORD}(?: ${WORD}){0,3})${ASIDE} {2}`,
  // Before a Japanese quotation mark.
  String.raw`([\p{L}\d]{1,12})${ASIDE} *(?=「)`,
  // In capitals, with no stop.
  String.raw`(${CAPITALS}(?: ${CAPITALS}){0,3})${ASIDE} +(?=\S)`,
  // In lower case, on a line of its own or before a stop.
  String.raw`(\p{Ll}[\p{Ll} .]{1,24}?)${ASIDE}(?:\.? *\n(?=.)|\. +)`,
].map((style) => new RegExp(`^${style}`, 'gmu'))

/** A paragraph that is only a name, where that is how most speeches open, belongs with the next. */
function withNamesJoined(body: string): string {
  const alone = /(?<=^|\n\n)([\p{Lu}\p{Lo}][\p{L}\p{M}\d’'. -]{0,38}[.:]?(?: ?\([^)\n]*\))?)\n\n+/gu
  const keyOf = (name: string) => name.replace(/[.:]? ?(\(.*)?$/, '').toUpperCase()
  const counts = Map.groupBy([...body.matchAll(alone)], ([, name]) => keyOf(name!))
  const recurs = (name: string) =>
    counts.get(keyOf(name))!.length > 1 && !/^(act|scene)\b/i.test(name)
  const names = [...counts.values()].flat().filter(([, name]) => recurs(name!))
  if (names.length < body.split(/\n\n+/).length / 5) return body
  const isName = (name: string) =>
    !/^(act|scene|curtain|the end|end of)\b/i.test(name) &&
    (recurs(name) || name === name.toUpperCase())
  return body.replace(alone, (whole, name: string) => (isName(name) ? `${name}\n` : whole))
}

/** Rewrites the names of a file that has its own way with them as "NAME: ", which is then read as usual. */
export function withUsualLabels(given: string): string {
  const body = withNamesJoined(given)
  const usual = Math.max(Labels.ofParagraphs(body).recurring, Labels.ofRows(body).recurring)
  const trials = STYLES.map((style) => {
    const counts = Map.groupBy([...body.matchAll(style)], ([, name]) => name!.toUpperCase())
    const common = [...counts].filter(
      ([name, { length }]) => length > 1 && !/^(ACT|SCENE|INT|EXT|ENTER|EXIT|I)\b/.test(name),
    )
    const recurring = common.reduce((sum, [, { length }]) => sum + length, 0)
    // In prose any word may start a line twice, but a few names start most speeches.
    return {
      style,
      counts,
      recurring: recurring >= 1.5 * (counts.size - common.length) ? recurring : 0,
    }
  })
  const best = trials.reduce((a, b) => (b.recurring > 1.15 * a.recurring ? b : a))
  if (best.recurring <= Math.max(2, 2 * usual)) return body
  return body.replace(best.style, (whole, name: string, aside = '', at: number) => {
    const isKnown = best.counts.get(name.toUpperCase())!.length > 1
    const isNew =
      (at < 2 || body[at - 2] === '\n' || name === name.toUpperCase()) && name.split(' ').length < 4
    const isHeading = /^(act|scene|enter|exit|exeunt|the end|i)\b/i.test(name)
    return (isKnown || isNew) && !isHeading ? `\n${name.toUpperCase()}: ${aside} ` : whole
  })
}
