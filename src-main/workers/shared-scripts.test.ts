import { readdirSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { readingOf } from '#core/breakdown/reading'
import { hasShared, NEEDS_SHARED, sharedJson, sharedPath, sharedTool } from '#core/testing/shared'
import { readInput } from './read-input'

const readingAt = async (path) => readingOf(await readInput({ path: sharedPath(`data/${path}`) }))

describe.skipIf(!hasShared)(`scripts as people keep them (skipped if ${NEEDS_SHARED})`, () => {
  test.for(hasShared ? sharedJson('data/typed/expected.json') : [])('$file', async (expected) => {
    const { checkTyped } = await sharedTool('check-typed')
    expect(checkTyped(await readingAt(`typed/${expected.file}`), expected)).toEqual([])
  })

  const stories = hasShared
    ? readdirSync(sharedPath('data/story')).filter((name) => name.endsWith('.story.json'))
    : []
  test.for(stories)('the cast and scenes of %s', async (name) => {
    const { castFaults } = await sharedTool('check-story')
    const { scenes } = await readingAt(`story/${name.replace('.story.json', '.txt')}`)
    const spoken = scenes.map(({ items }) => ({
      lines: items.filter(({ kind }) => kind === 'speech'),
    }))
    expect(castFaults({ scenes: spoken }, sharedJson(`data/story/${name}`))).toEqual([])
  })
})
