import { tally } from '../text/words'
import type { Row } from './rows'
import { opensCastList, signOf } from './signs'
import { headingIn } from './headings'

/** What the rest of the file says of a word. */
export interface Usage {
  isListed(name: string): boolean
  /** Whether it is used as a name in the midst of a sentence. */
  isMentioned(word: string): boolean
  timesInLowerCase(word: string): number
  title: string
}

/** Rows under a cast list's heading that are searched for a name, before it is known where the list ends. */
const LONGEST_LIST = 70

function listedWords(rows: Row[]): string[][] {
  const lists: string[][] = []
  let left = 0
  for (const { text } of rows) {
    if (left === 0 && opensCastList(text)) left = LONGEST_LIST
    else if (left > 0) {
      left = headingIn(text) || signOf(text, '', true) === 'setting' ? 0 : left - 1
      const name = text.split(/[,:：;(\t—–]|--|\.\s?\./)[0]!
      if (name.length < 40) lists.push(name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [])
    }
  }
  return lists
}

export function usageIn(all: Row[], title = ''): Usage {
  const rows = all.filter(({ paragraph }) => !paragraph.role)
  const text = rows.map((row) => row.text).join('\n')
  const lower = tally(text.match(/(?<![^\s("“‘-])[a-zß-ÿа-я]+/g) ?? [])
  const mentions =
    text.match(/[a-zß-ÿа-я,([] ?(?:(?:Mrs?|MRS?)\. )?[A-ZÀ-ÞА-Я][A-Za-zÀ-ÿА-я]+/g) ?? []
  const mentioned = new Set(
    mentions.map((found) => /[A-ZÀ-ÞА-Я][^ ]*$/.exec(found)![0].toLowerCase()),
  )
  const stems = new Set(
    [...mentioned].flatMap((word) => [3, 4, 5].map((length) => word.slice(0, length))),
  )
  const listed = listedWords(rows)
  return {
    title,
    timesInLowerCase: (word) => lower.get(word) ?? 0,
    isMentioned: (word) => mentioned.has(word) || (word.length < 6 && stems.has(word)),
    isListed(name) {
      const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []
      const begins = (whole: string, word: string) =>
        whole === word || (word.length > 2 && !lower.has(word) && whole.startsWith(word))
      return listed.some(
        (entry) =>
          entry.length <= words.length + 2 &&
          words.every((word) => entry.some((whole) => begins(whole, word))),
      )
    },
  }
}
