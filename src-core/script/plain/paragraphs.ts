import { imbalance, opensBracket } from './brackets'
import { headingOf } from './headings'
import { type Label, Labels } from './labels'

export interface Paragraph {
  text: string
  label?: Label
}

const ENDS_A_SENTENCE = /[.?!\])—-]["'’”_]*\s*$/
const LONGEST_BRACKET = 8

/** Parts a speech from the one before it where the printer left out the blank line. */
function splitRunIns(paragraph: string, labels: Labels): string[] {
  const rows = paragraph.split('\n')
  const parts = [rows[0]!]
  rows.slice(1).forEach((row, index) => {
    const before = parts.at(-1)!
    const after = rows.slice(index + 1).join('\n')
    const closesLater = imbalance(before) > 0 && imbalance(after) < 0
    const followsOwnLabel =
      labels.ownLine && !before.includes('\n') && labels.opening(`${before}\nx`)
    const isHeading = !before.includes('\n') && headingOf(before)?.setting === '' && !(followsOwnLabel && before.endsWith('.'))
    const opensSpeech = ENDS_A_SENTENCE.test(before) && !closesLater && labels.runIn(after)
    if (isHeading || (opensSpeech && !followsOwnLabel)) parts.push(row)
    else parts[parts.length - 1] += `\n${row}`
  })
  return parts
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
  const blocks = body.split(/\n(?:[ \t]*\n)+/).filter((block) => block.trim())
  let labels = new Labels(blocks)
  // In a file with few blank lines, speeches begin at the start of a line instead.
  const byRow = new Labels(body.split('\n'))
  if (byRow.recurring > 3 * labels.recurring) labels = byRow
  const paragraphs = blocks
    .flatMap((block) => splitRunIns(block.replace(/^\n+/, ''), labels))
    .map((text) => ({ text, label: labels.opening(text) }))
  return { paragraphs: joinBrackets(paragraphs), labels }
}
