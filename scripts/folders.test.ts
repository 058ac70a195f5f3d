import { globSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { ROOT } from '#core/testing/shared'

/** Each folder, with those that it imports from. Types and lazy imports count. */
function importsByFolder() {
  const imports = new Map()
  const files = globSync('src-*/**/*.{ts,vue}', { cwd: ROOT })
  for (const file of files.filter((name) => !/\.(test|bench)\.ts$|[\\/]testing[\\/]/.test(name)))
    for (const [, path] of readFileSync(join(ROOT, file), 'utf8').matchAll(
      /(?:from |import\()'([.#][^']+)'/g,
    )) {
      const [from, to] = [
        dirname(file),
        dirname(path[0] === '#' ? join(`src-${path.slice(1)}`) : join(dirname(file), path)),
      ]
      if (from !== to) imports.set(from, new Set(imports.get(from)).add(to))
    }
  return imports
}

test('no folder imports from one that leads back to it', () => {
  const imports = importsByFolder()
  expect(imports.size).toBeGreaterThan(40)
  const isInCircle = (folder) => {
    const reached = new Set(imports.get(folder))
    for (const each of reached) for (const next of imports.get(each) ?? []) reached.add(next)
    return reached.has(folder)
  }
  expect([...imports.keys()].filter(isInCircle)).toEqual([])
})
