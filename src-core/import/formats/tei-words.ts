import { tidy } from '../text/words'
import { childOf, childrenOf, nameOf, XmlElement, XmlText } from './xml'

/** What an editor adds. */
export const NOTE = /^(note|figDesc|witDetail)$/
/** What the printer added, the author took out, or nobody can read. */
const UNREAD = /^(fw|del|gap|rdg|surplus)$/
const PASSED_OVER = /^(sic|orig|abbr|am)$/
const BREAK = /^(lb|pb|cb)$/
/** Elements whose ends part words. */
export const ROW = /^(l|lg|p|ab|head|item|castItem|titlePart|docAuthor|trailer)$/
/** Stands for a break within a word until the white space round it is gone. XML cannot hold it. */
const JOINT = '\0'

function readingsOf(element: XmlElement): XmlElement['children'] {
  const name = nameOf(element)
  if (!/^(choice|app|subst|rdgGrp)$/.test(name)) return element.children
  const readings = childrenOf(element).filter((child) => !NOTE.test(nameOf(child)))
  if (name === 'subst') return readings
  const chosen =
    name === 'choice'
      ? readings.find((reading) => !PASSED_OVER.test(nameOf(reading)))
      : childOf(element, 'lem')
  const reading = chosen ?? readings[0]
  return [...(reading ? readingsOf(reading) : []), ...childrenOf(element, 'note')]
}

/** An element's text and children, with one reading taken wherever there are several. */
export const settled = (element: XmlElement): (string | XmlElement)[] =>
  readingsOf(element).flatMap((child): string | XmlElement | [] => {
    if (child instanceof XmlText) return child.text
    if (!(child instanceof XmlElement) || UNREAD.test(nameOf(child))) return []
    if (BREAK.test(nameOf(child)))
      return child.attributes.break === 'no' ? JOINT : nameOf(child) === 'lb' ? ' ' : []
    return child
  })

/** Of the strings that `settled` gave. */
export const joined = (words: string) => tidy(tidy(words).replace(/ ?\0 ?/g, ''))

/** The elements that are `apart` are left out of the words, and added to `found`. */
export function wordsIn(element: XmlElement, found: XmlElement[] = [], apart = NOTE): string {
  let words = ''
  const visit = (parent: XmlElement) => {
    for (const child of settled(parent)) {
      if (typeof child === 'string') words += child
      else if (apart.test(nameOf(child))) found.push(child)
      else {
        const gap = ROW.test(nameOf(child)) ? ' ' : ''
        words += gap
        visit(child)
        words += gap
      }
    }
  }
  visit(element)
  return joined(words)
}
