import { imbalance, opensBracket } from './brackets'
import { headingOf, isCurtain } from './headings'
import { type Label, Labels } from './labels'

export interface Paragraph {
  text: string
  label?: Label
}

const ENDS_A_SENTENCE = /[.?!\])—–。？！」…-]["'’”_]*\s*$/
const ENTRANCE = /^_?(Enter|Re-enter|Exit|Exeunt)( [\p{Lu}at].*)?\.?_?$/u
/** In paragraphs or in rows. */
const LONGEST_BRACKET = 8

/** Parts a speech from the one before it where there is no blank line. `isDense` is for a file that has hardly any. */
function splitRunIns(paragraph: string, labels: Labels, isDense: boolean): string[] {
  const rows = paragraph.split('\n')
  const parts = [[rows[0]!]]
  let open = imbalance(rows[0]!)
  for (let at = 1; at < rows.length; at++) {
    const [part, row, before] = [parts.at(-1)!, rows[at]!, rows[at - 1]!]
    const [opening, isFirst] = [rows.slice(at, at + 2).join('\n'), part.length === 1]
    const closesLater = open > 0 && imbalance(rows.slice(at, at + LONGEST_BRACKET).join()) < 0
    const followsOwnLabel =
      labels.ownLine && isFirst && labels.opening(`${before}\nx`)?.rest === 'x'
    const followsHeading =
      isFirst && headingOf(before) && !(followsOwnLabel && before.endsWith('.'))
    const isHeading =
      followsHeading &&
      (headingOf(before)!.setting === '' || (isDense && ENDS_A_SENTENCE.test(before)))
    const opensSpeech =
      (isDense || ENDS_A_SENTENCE.test(before)) &&
      labels.runIn(opening, isDense && ENDS_A_SENTENCE.test(before))
    const standsAlone =
      isDense &&
      (headingOf(row) ||
        isCurtain(row) ||
        ((ENTRANCE.test(row) || /^[[(][^\])]*([\])]\.?)?$/.test(row)) &&
          ENDS_A_SENTENCE.test(before)))
    const followsDirection =
      isDense && open <= 0 && opensBracket(part[0]!) && /[\])]\.?$/.test(before)
    if (
      isHeading ||
      followsDirection ||
      ((opensSpeech || standsAlone) && !closesLater && !followsOwnLabel)
    ) {
      parts.push([row])
      open = 0
    } else part.push(row)
    open += imbalance(row)
  }
  return parts.map((part) => part.join('\n'))
}

/** Joins the paragraphs of a direction whose bracket closes several paragraphs on. */
function joinBrackets(paragraphs: Paragraph[]): Paragraph[] {
  const joined: Paragraph[] = []
  for (let i = 0; i < paragraphs.length; i++) {
    const paragraph = { ...paragraphs[i]! }
    if (opensBracket(paragraph.text) && imbalance(paragraph.text) > 0) {
      const following = paragraphs.slice(i + 1, i + 1 + LONGEST_BRACKET)
      const last = following.findIndex(({ text, label }) => label || imbalance(text) !== 0)
      if (last >= 0 && imbalance(following[last]!.text) < 0) {
        for (const { text } of following.slice(0, last + 1)) paragraph.text += `\n${text}`
        i += last + 1
      }
    }
    joined.push(paragraph)
  }
  return joined
}

export function paragraphsOf(body: string): { paragraphs: Paragraph[]; labels: Labels } {
  const [byParagraph, byRow] = [Labels.ofParagraphs(body), Labels.ofRows(body)]
  const isDense = byRow.recurring > 2.5 * byParagraph.recurring
  const labels = isDense ? byRow : byParagraph
  const paragraphs = body
    .split(/\n\n+/)
    .filter((block) => block.trim())
    .flatMap((block) => splitRunIns(block.trim(), labels, isDense))
    .map((text) => ({ text, label: labels.opening(text) }))
  return { paragraphs: joinBrackets(paragraphs), labels }
}
