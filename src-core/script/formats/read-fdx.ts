import { type Block, draftOfBlocks, typeOfStyle } from '../blocks'
import { type Read, tidy } from '../script'
import { childrenOf, textIn, within, type XmlElement } from './xml'

/** Runs are joined as they stand, since a word may be split between two. Words struck out in a revision are left. */
const wordsIn = (paragraph: XmlElement) =>
  childrenOf(paragraph, 'Text')
    .filter(({ attributes }) => !/Strikeout/i.test(attributes.Style ?? ''))
    .map(({ text }) => text)
    .join('')

function blocksIn(paragraph: XmlElement): Block[] {
  const [dual] = childrenOf(paragraph, 'DualDialogue')
  if (dual) return childrenOf(dual, 'Paragraph').flatMap(blocksIn)
  return [
    { type: typeOfStyle(paragraph.attributes.Type ?? '') ?? 'action', text: wordsIn(paragraph) },
  ]
}

/** Final Draft. */
export function readFdx(root: XmlElement): Read {
  const [content, titlePage] = ['Content', 'TitlePage'].map((name) => childrenOf(root, name)[0])
  const draft = draftOfBlocks(childrenOf(content, 'Paragraph').flatMap(blocksIn))
  const title = within(titlePage, 'Paragraph').map(wordsIn).map(tidy).find(Boolean)
  const rowsOf = (element?: XmlElement): string[] =>
    within(element, 'Paragraph').flatMap((paragraph) => [
      childrenOf(paragraph, 'Text')
        .map((run) => textIn(run, () => false))
        .join(''),
      ...rowsOf(paragraph),
    ])
  return { draft: { ...draft, title }, text: [...rowsOf(titlePage), ...rowsOf(content)].join('\n') }
}
