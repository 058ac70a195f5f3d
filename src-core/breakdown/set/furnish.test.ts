import { expect, test } from 'vitest'
import { boundsOf, middleOf } from '../../geometry/polygon'
import { finerAreaAt } from '../../show/areas'
import { TALK } from '../../testing/scripts'
import { showOf } from '../../testing/shows'

const act = (number, setting, later = 'A pause.') =>
  `ACT ${number}\n\n[${setting}]\n\n${TALK.map(([name, words]) => `${name}. ${words}`).join('\n\n')}\n\n[${later}]\n\n`
const setsOf = (text) => showOf(text).sets

function described(setting, later) {
  const [{ floor, doors, pieces }] = setsOf(act('I', setting, later))
  const placed = (name, at) =>
    `${name.replace(/^door \w+$/, 'door')} ${finerAreaAt(at, boundsOf(floor))}`
  return [
    ...doors.filter(({ kind }) => kind !== 'wing').map(({ name, at }) => placed(name, at)),
    ...pieces.map(({ name, outline }) => placed(name, middleOf(outline))),
  ].sort()
}

// Left and right in prose are the audience's, and the areas are the actor's.
test.for([
  ['On the left is a door. In the middle of the room, a round table.', ['door R', 'table C']],
  [
    'At the back, a door to the right leads to the entrance-hall, another to the left leads to the study.',
    ['hall door UL', 'study door UR'],
  ],
  ['There are two doors: one to the right, and one in the centre.', ['door L', 'door UC']],
  ['In the left-hand wall is a door, and beyond it a window.', ['door R', 'window UR']],
  ['In the foreground on the right a window, and by it a sofa.', ['sofa L', 'window DL']],
  ['A desk, littered with bills, stands in the middle of the room.', ['desk C']],
  ['Window R. Near the window stands an armchair.', ['armchair R', 'window R']],
  ['Door R. Fireplace R.', ['door R', 'fireplace DR']],
  [
    'Door R. On the same side, a piano. In the opposite wall, a window.',
    ['door R', 'piano DR', 'window L'],
  ],
  ['A fire burns in the stove.', ['stove R']],
  ['A parlour with no fireplace. The sound of a piano. A tree is seen through the rain.', []],
  ['A grave, elderly man speaks with fire. Everyone has gone to bed.', []],
  ['A garden. A tree.', ['tree UR']],
])('%s', ([setting, expected]) => {
  expect(described(setting)).toEqual(expected)
})

test('a piece that a later direction has at the back is there', () => {
  expect(described('A room.', 'Oskar sits on the bench at the back.')).toEqual(['bench UC'])
})

test('an exit on the left is by the door that the setting has there', () => {
  expect(described('At the back, a door to the left.', 'Exit Oskar L.')).toEqual(['door UL'])
})

test.for(['The room as in the first Act.', 'The stage is set as for Act I.'])('%s', (setting) => {
  expect(setsOf(act('I', 'Sofa L.') + act('II', 'Table R.') + act('III', setting))).toHaveLength(2)
})
