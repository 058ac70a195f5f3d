import type { Label } from './sight'
import { toPixels, type Viewport } from './viewport'

interface Shown {
  element: HTMLElement
  label?: Label
  transform?: string
}

const NAME_HEIGHT = 20
const LETTER_WIDTH = 6.6

/** Keeps an element for each label, and touches it only where it has changed. */
export class LabelPool {
  private readonly shown = new Map<string, Shown>()

  constructor(private readonly parent: HTMLElement) {}

  update(labels: Label[], view: Viewport) {
    const keys = new Set(labels.map(({ key }) => key))
    for (const [key, { element }] of this.shown) {
      if (keys.has(key)) continue
      element.remove()
      this.shown.delete(key)
    }
    const taken: { x: number; y: number; reach: number }[] = []
    for (const label of labels) {
      const [x, level] = toPixels(view, label.at)
      let y = level - (label.lift ?? 0)
      if (label.style === 'name' || label.style === 'tag') {
        // One that would cover another is raised above it.
        const reach = (label.text.length * LETTER_WIDTH) / 2 + 7
        const covers = (other: (typeof taken)[number]) =>
          Math.abs(other.x - x) < other.reach + reach && Math.abs(other.y - y) < NAME_HEIGHT - 1
        for (let other = taken.find(covers); other; other = taken.find(covers)) y = other.y - NAME_HEIGHT
        taken.push({ x, y, reach })
      }
      this.place(label, `translate(${Math.round(x)}px, ${Math.round(y)}px) translate(-50%, -50%)`)
    }
  }

  private place(label: Label, transform: string) {
    const shown = this.shown.get(label.key) ?? this.create(label)
    const { element, label: before } = shown
    if (label.text !== before?.text) element.textContent = label.text
    if (label.colour !== before?.colour) element.style.setProperty('--who', label.colour ?? null)
    if (label.name !== before?.name) element.ariaLabel = label.name ?? null
    if (label.title !== before?.title) element.title = label.title ?? ''
    if (transform !== shown.transform) element.style.transform = transform
    Object.assign(shown, { label, transform })
  }

  private create({ key, style, name }: Label): Shown {
    const element = document.createElement(name ? 'button' : 'span')
    element.className = `label ${style}`
    if (name) element.dataset.target = key
    else element.ariaHidden = 'true'
    this.parent.append(element)
    return this.shown.set(key, { element }).get(key)!
  }
}
