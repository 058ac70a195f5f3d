import { expect, test } from 'vitest'
import { copyOf } from '#core/export/company-copy'
import { composeShow, takeOf } from '#core/planner/pipeline'
import { hasShared } from '#core/testing/shared'
import { sharedPlay } from '#core/testing/shows'
import { copyPage } from './copy-page'

test.skipIf(!hasShared)('the company’s copy of Hamlet has every line, and is under 5 MB', () => {
  const show = composeShow(sharedPlay('shakespeare-hamlet'))
  const scenes = takeOf(show).scenes.map((take, at) => copyOf(show.scenes[at], take, false))
  const page = copyPage(show, scenes, 'Test')
  expect(page).toContain('The rest is silence')
  expect(scenes.map(({ lines }) => lines.length)).toEqual(
    show.scenes.map(({ lines }) => lines.length),
  )
  expect(Buffer.byteLength(page)).toBeLessThan(5e6)
})
