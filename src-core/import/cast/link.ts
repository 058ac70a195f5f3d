import type { Census, Label } from './census'
import { isShortFor } from './likeness'

/** Evidence that two labels are one person. What is not sure is put to the director. */
export interface Link {
  from: Label
  into: Label
  isSure: boolean
  why: string
}

/** One kind of evidence. `others` are the labels that nothing forbids `from` to be. */
export type Test = (from: Label, others: Label[], census: Census) => Link | undefined

/** A test by which labels `fit`. A link is sure only if `isSure` says so and no other label fits as well. */
export const linkWhere =
  (
    why: string,
    fits: (from: Label, into: Label, census: Census) => boolean,
    isSure: (from: Label, into: Label, census: Census) => boolean = () => true,
  ): Test =>
  (from, others, census) => {
    const found = others.filter((into) => fits(from, into, census))
    const near = found.length > 1 ? found.filter((into) => census.meet(from, into)) : found
    const into = near[0] ?? found[0]
    if (!into) return undefined
    const isOne = ({ words }: Label) =>
      isShortFor(words, into.words) || isShortFor(into.words, words)
    return {
      from,
      into,
      why,
      isSure: (near.length === 1 || found.every(isOne)) && isSure(from, into, census),
    }
  }
