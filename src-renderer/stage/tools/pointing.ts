import { distance } from '#core/geometry/point'
import type { Gesture, Outcome, Pointer } from './gesture'

interface Hand {
  /** With nothing, takes away whatever was being shown. */
  show(outcome?: Outcome): void
  finish(outcome: Outcome): void
}

/** Turns presses, moves and releases into one gesture at a time. Nothing is done until it ends. */
export class Pointing {
  private held: { gesture: Gesture; from: Pointer; slop: number; hasDragged: boolean } | undefined

  constructor(private readonly hand: Hand) {}

  get isBusy(): boolean {
    return this.held !== undefined
  }

  /** `begin` is not asked while a gesture of many clicks is still going on. */
  press(pointer: Pointer, slop: number, begin: () => Gesture | undefined) {
    const gesture = this.held?.gesture.addPoint ? this.held.gesture : begin()
    this.held = gesture && { gesture, from: pointer, slop, hasDragged: false }
  }

  move(pointer: Pointer) {
    const { held } = this
    if (!held?.gesture.drag) return
    held.hasDragged ||= distance(pointer.at, held.from.at) > held.slop / 2
    if (held.hasDragged) this.hand.show(held.gesture.drag(pointer))
  }

  release(pointer: Pointer) {
    if (!this.held) return
    const { gesture, hasDragged } = this.held
    if (!gesture.addPoint) this.end((hasDragged ? gesture.drag : gesture.click)?.(pointer))
    else if (gesture.addPoint(pointer)) this.close()
    else this.hand.show(gesture.drag?.(pointer))
  }

  close() {
    if (this.held?.gesture.close) this.end(this.held.gesture.close())
  }

  cancel() {
    this.end(undefined)
  }

  private end(outcome: Outcome | undefined) {
    this.held = undefined
    if (outcome) this.hand.finish(outcome)
    else this.hand.show()
  }
}
