import { type Container, Graphics } from 'pixi.js'
import { Pen } from './pen'
import type { Label, Sight } from './sight'

export interface Layer {
  container: Container
  /** Brings its drawing up to date, and gives its labels. */
  update(sight: Sight): Label[]
}

/** Runs some work again only when one of the things that it depends on has changed. */
export function whenChanged<T>(dependsOn: (sight: Sight) => unknown[], work: (sight: Sight) => T) {
  let last: { inputs: unknown[]; result: T } | undefined
  return (sight: Sight): T => {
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
  dependsOn: (sight: Sight) => unknown[],
  draw: (pen: Pen, sight: Sight) => Label[] | void,
): Layer {
  const graphics = new Graphics()
  const update = whenChanged(
    (sight) => [sight.view, sight.palette, ...dependsOn(sight)],
    (sight) => draw(new Pen(graphics.clear(), sight.view), sight) ?? [],
  )
  return { container: graphics, update }
}
