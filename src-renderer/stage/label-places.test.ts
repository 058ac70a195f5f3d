import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { anyPoint, runs } from '#core/testing/random-shows'
import { overlap, placesFor } from './label-places'

const VIEW = { scale: 50, origin: [300, 400], size: [600, 450] }
const anyLabel = fc.record({
  at: anyPoint,
  text: fc.constantFrom('7', 'DRC', 'Aunt Maud', 'garden door'),
  style: fc.constantFrom('area', 'thing', 'name', 'number', 'tag'),
})

test('no label that is shown covers another', async () => {
  await fc.assert(
    fc.property(fc.array(anyLabel, { minLength: 30, maxLength: 60 }), (labels) => {
      const shown = placesFor(
        labels.map((label) => ({ ...label, lift: label.style === 'name' ? 24 : 0 })),
        VIEW,
      ).filter(({ isHidden }) => !isHidden)
      expect(
        shown.filter((box, at) => shown.slice(0, at).some((other) => overlap(box, other) > 0)),
      ).toEqual([])
      expect(shown.length).toBeGreaterThan(0.8 * labels.length)
    }),
    runs(50),
  )
})
