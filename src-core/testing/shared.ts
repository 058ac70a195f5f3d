import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'

export const ROOT = join(import.meta.dirname, '..', '..')
const SHARED = join(ROOT, '..', 'shared')

/** The public plays, the reference paths and the independent checkers are not part of the project. */
export const hasShared = existsSync(SHARED)
export const NEEDS_SHARED = '../shared is absent'

export const sharedPath = (path) => join(SHARED, path)
export const sharedText = (path) => readFileSync(sharedPath(path), 'utf8')
export const sharedJson = (path) => JSON.parse(sharedText(path))
export const sharedTool = (name) => import(pathToFileURL(sharedPath(`tools/${name}.mjs`)).href)

/** Each leg of the cluttered stages' tours, with its reference length. */
export const clutteredStages = () =>
  sharedJson('data/paths/cluttered-stages.json').map(
    ({ floor, radius, outlines, marks, lengths }) => ({
      radius,
      set: {
        id: 'crates',
        audience: 'proscenium',
        floor,
        pieces: outlines.map((outline, index) => ({
          name: `crate ${index}`,
          outline,
          height: 1,
          use: 'solid',
        })),
        doors: [],
        marks: [],
        props: [],
      },
      legs: lengths.map((length, index) => ({ from: marks[index], to: marks[index + 1], length })),
    }),
  )
