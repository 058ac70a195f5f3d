import { Compound, followed, type Value } from '../../logic/cells'

export const isLink = (list: Value): list is Compound =>
  list instanceof Compound && list.key === '|'

const NONE: Compound[] = []

/**
 * The items of the last long list that was searched, by their hashes. A search most often asks next about
 * the same list with an item more or less, so only the difference is filed.
 */
export class ListIndex {
  /** From the end of the list. */
  private readonly links: Compound[] = []
  private readonly byHash = new Map<number, Compound[]>()

  /** Those items of a ground list that may be the one wanted. */
  itemsLike(list: Compound, { hash }: Compound): Compound[] {
    const { links, byHash } = this
    if (links.at(-1) === list) return byHash.get(hash) ?? NONE
    const added: Compound[] = []
    // A list is larger than its own tail, so the two are compared in step as they shrink.
    for (let rest: Value = list; ; rest = followed((rest as Compound).args[1]!)) {
      const size = isLink(rest) ? rest.size : 0
      while (links.length > 0 && links.at(-1) !== rest && links.at(-1)!.size >= size) {
        const item = links.pop()!.args[0]
        if (item instanceof Compound) this.remove(item)
      }
      if (!isLink(rest) || links.at(-1) === rest) break
      added.push(rest)
    }
    for (const link of added.reverse()) {
      const item = link.args[0]
      links.push(link)
      if (item instanceof Compound && !byHash.get(item.hash)?.push(item))
        byHash.set(item.hash, [item])
    }
    return byHash.get(hash) ?? NONE
  }

  private remove({ hash }: Compound) {
    const alike = this.byHash.get(hash)!
    if (alike.length > 1) alike.pop()
    else this.byHash.delete(hash)
  }
}
