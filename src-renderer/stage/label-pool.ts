import { placesFor } from './label-places'
import type { Label } from './drawing/snapshot'
import type { Viewport } from './drawing/viewport'

interface Shown {
  element: HTMLElement
  label?: Label
  transform?: string
}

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
    const places = placesFor(labels, view)
    labels.forEach((label, index) => {
      const { at, isHidden = false } = places[index]!
      const [x, y] = at.map(Math.round)
      this.place(label, `translate(${x}px, ${y}px) translate(-50%, -50%)`, isHidden)
    })
  }

  private place(label: Label, transform: string, isHidden: boolean) {
    const shown = this.shown.get(label.key) ?? this.create(label)
    const { element, label: before } = shown
    if (label.text !== before?.text) element.textContent = label.text
    if (label.colour !== before?.colour) element.style.setProperty('--who', label.colour ?? null)
    // Where the text says more than the name does, the text is what is read aloud.
    const spoken = label.name?.includes(label.text) ? label.name : null
    if (spoken !== element.ariaLabel) element.ariaLabel = spoken
    if (label.title !== before?.title) element.title = label.title ?? ''
    if (transform !== shown.transform) element.style.transform = transform
    element.classList.toggle('crowded', isHidden)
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
