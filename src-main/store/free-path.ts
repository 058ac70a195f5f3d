import { existsSync } from 'node:fs'

/** The first path that nothing has. `pathFor` is given nothing to add, then " 2", " 3" and so on. */
export function freePath(pathFor: (copy: string) => string): string {
  for (let copy = 1; ; copy++) {
    const path = pathFor(copy > 1 ? ` ${copy}` : '')
    if (!existsSync(path)) return path
  }
}
