import { type Container, Graphics } from 'pixi.js'
import { Pen } from './pen'
import type { Label, Snapshot } from './snapshot'

export interface Layer {
  container: Container
  /** Brings its drawing up to date, and gives its labels. */
  update(sight: Snapshot): Label[]
}

/** Runs some work again only when one of the things that it depends on has changed. */
export function whenChanged<T>(
  dependsOn: (sight: Snapshot) => unknown[],
  work: (sight: Snapshot) => T,
) {
  let last: { inputs: unknown[]; result: T } | undefined
  return (sight: Snapshot): T => {
    const inputs = dependsOn(sight)
    if (
      !last ||
      inputs.length !== last.inputs.length ||
      inputs.some((input, at) => input !== last!.inputs[at])
    )
      last = { inputs, result: work(sight) }
    return last.result
  }
}

/** A layer that is redrawn whole, and only when it must be. */
export function drawnLayer(
  dependsOn: (sight: Snapshot) => unknown[],
  draw: (pen: Pen, sight: Snapshot) => Label[] | void,
): Layer {
  const graphics = new Graphics()
  const update = whenChanged(
    (sight) => [sight.view, sight.palette, ...dependsOn(sight)],
    (sight) => draw(new Pen(graphics.clear(), sight.view), sight) ?? [],
  )
  return { container: graphics, update }
}
