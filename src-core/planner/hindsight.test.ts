import { expect, test } from 'vitest'
import { blocked, dialogue } from '../testing/shows'

test('a mask that would come later is avoided by the mark before, with no second move', () => {
  // Wherever he stands down centre, one of these is behind him.
  for (const x of [-1.2, -0.9, 0.9, 1.2]) {
    const take = blocked({
      cast: { ANNA: [-3, 2], BORIS: [3, 2] },
      set: { marks: [{ name: 'spike', at: [x, 3] }] },
      script: `BORIS crosses down centre.\n\n${dialogue(4, 'BORIS', 'ANNA')}\n\nANNA crosses to the spike.\n\n${dialogue(2, 'ANNA')}`,
    })
    expect(take.moves.filter(({ why }) => /Eases aside|Steps clear/.test(why))).toEqual([])
    expect(take.notes.filter(({ kind }) => kind === 'masked')).toEqual([])
  }
})
