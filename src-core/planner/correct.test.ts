import { expect, test } from 'vitest'
import { reread } from '../import/keeping'
import { read } from '../import/read'
import { proofOf } from '../import/review/proof'
import { entryAt } from '../import/review/requests'
import { lineFromText } from '../script/line-text'
import { applyEdits } from '../show/edits/apply'
import { linesIn, speechesIn, TALK } from '../testing/scripts'
import { manuscriptOf, showOf } from '../testing/shows'
import { correct } from './correct'
import { composeShow } from './pipeline'
import { redraft } from './redraft'

const said = (from, to) => TALK.slice(from, to).map(([name, words]) => `${name}. ${words}`)
const PLAY = [
  'A note on the ferry, for those who have never waited for one.',
  'ACT I',
  '[Enter Marta and Oskar.]',
  ...said(0, 3),
  'HORN. Three blasts, far off.',
  ...said(3, 6),
  '>> Rain on the roof',
  'PORTER. Is this yours?',
  'ACT II',
  ...said(6, 8),
  '>> Wind in the chimney',
  'HORN. One blast, quite near.',
  'PORTER. I have come back for it.',
  'OSKAR. Take it. Then he said no more.',
  '>> The stove goes out',
  'MARTA. Good night.',
].join('\n\n')

const imported = (text = PLAY) => composeShow(showOf(text))
const corrected = (show, request) => composeShow(correct(show, request))
const namesIn = ({ cast }) => cast.map(({ name }) => name).sort()

function entry(show, words) {
  const proof = proofOf(reread(show))
  const index = proof.findIndex(({ source }) => source.includes(words))
  return entryAt(index, proof[index].source)
}

const redrafted = (show, text) =>
  redraft(show, read(manuscriptOf(text), show.review.corrections, show.cast), {
    file: 'second.txt',
    keepsMine: () => false,
  }).show

test.for([
  ['direction', '| HORN. Three blasts, far off.'],
  ['speech', 'MARTA| You carried it from the gate.\nHORN. Three blasts, far off.'],
])('a struck part leaves the cast, and its speeches become %s', ([as, line]) => {
  const show = corrected(imported(), { kind: 'strike', name: 'HORN', as })
  expect(namesIn(show)).toEqual(['MARTA', 'OSKAR', 'PORTER'])
  expect(linesIn(show)[0]).toContain(line)
  expect(show.strays).toEqual([])
})

test('one paragraph is corrected, then all like it, and so are a new draft’s', () => {
  const first = imported()
  const request = { kind: 'label', first: entry(first, 'Rain on'), as: 'matter' }
  const one = corrected(first, request)
  const textOf = (show) => linesIn(show).flat().join()
  expect(textOf(one).match(/>>/g)).toHaveLength(2)
  const proof = proofOf(reread(one))
  expect(proof.filter(({ kind }) => kind === proof[request.first.index].kind)).toHaveLength(3)

  const all = corrected(one, { ...request, andAlike: true })
  expect(textOf(all)).not.toContain('>>')
  const next = redrafted(
    all,
    `${PLAY.replace('Rain on the roof', 'Hail')}\n\n>> Dawn\n\nOSKAR. So.`,
  )
  expect(textOf(next)).not.toContain('>>')
  expect(speechesIn(next).at(-1)).toEqual(['OSKAR', 'So.'])
})

test('a correction finds its words in a draft that is wrapped anew, and says so where they have gone', () => {
  const first = imported()
  const show = corrected(first, {
    kind: 'label',
    first: entry(first, 'Is this yours'),
    as: 'name',
    speaker: 'Marta',
  })
  expect(speechesIn(show)).toContainEqual(['MARTA', 'Is this yours?'])
  const wrapped = redrafted(
    show,
    PLAY.replace('Is this yours', 'Is this\nyours').replace('ACT I\n', 'ACT I\n\n[Dusk.]\n'),
  )
  expect(speechesIn(wrapped)).toContainEqual(['MARTA', 'Is this yours?'])
  const cut = redrafted(show, PLAY.replace('Is this yours?', 'Whose trunk?'))
  expect(cut.review.warnings[0].text).toMatch(/correction was not made.*Is this yours/)
})

test('a paragraph is split', () => {
  const first = imported()
  const column = 'OSKAR. Take it. '.length
  const show = corrected(first, {
    kind: 'label',
    first: entry(first, 'Take it'),
    column,
    as: 'direction',
  })
  expect(linesIn(show)[1].join('\n')).toMatch(/OSKAR\| Take it\. ?(\n\| |\[)Then he said no more/)
})

test('a scene break is added and dropped, and a withdrawn correction leaves no trace', () => {
  const first = imported()
  const titles = ({ scenes }) => scenes.map(({ title }) => title)
  const added = corrected(first, {
    kind: 'break',
    first: entry(first, 'long garden'),
    title: 'Later',
  })
  expect(titles(added)).toEqual(['Act 1', 'Later', 'Act 2'])
  const dropped = corrected(added, { kind: 'break', first: entry(added, 'ACT II'), title: null })
  expect(titles(dropped)).toEqual(['Act 1', 'Later'])
  expect(speechesIn(dropped)).toEqual(speechesIn(first))
  const undone = [1, 0].reduce(
    (show, index) => corrected(show, { kind: 'withdraw', index }),
    dropped,
  )
  expect(linesIn(undone)).toEqual(linesIn(first))
})

test('skipped matter is taken back in, and a scene is skipped', () => {
  const first = imported()
  const back = corrected(first, { kind: 'label', first: entry(first, 'A note'), as: 'play' })
  expect(linesIn(back).flat().join()).toContain('| A note on the ferry')
  const range = { first: entry(first, 'ACT II'), last: entry(first, 'Good night') }
  const show = corrected(first, { kind: 'label', ...range, as: 'matter' })
  expect(linesIn(show)).toEqual(linesIn(first).slice(0, 1))
})

test('a part is split by scene, and a merged label is set apart for good', () => {
  const first = imported(`${PLAY}\n\n${said(0, 8).join('\n\n')}\n\nMARTHA. Not I.`)
  const range = { first: entry(first, 'ACT II'), last: entry(first, 'Good night') }
  const split = corrected(first, { kind: 'recast', from: 'PORTER', name: 'Ferryman', ...range })
  expect(speechesIn(split).filter(([name]) => /PORTER|FERRYMAN/.test(name))).toEqual([
    ['PORTER', 'Is this yours?'],
    ['FERRYMAN', 'I have come back for it.'],
  ])
  expect(first.review.merges).toMatchObject([{ from: 'MARTHA', into: 'MARTA' }])
  const apart = corrected(first, { kind: 'recast', from: 'MARTHA', name: 'MARTHA' })
  expect(apart.review.merges).toEqual([])
  for (const show of [apart, redrafted(apart, `${PLAY}\n\nMARTHA. Not I.`)])
    expect(speechesIn(show).at(-1)).toEqual(['MARTHA', 'Not I.'])
})

test('a correction keeps the director’s words, moves and cues, and refuses to undo any', () => {
  const first = imported()
  const [{ id: scene, lines, moves }] = first.scenes
  const horn = lines.find(({ speaker }) => speaker === 'HORN')
  const move = {
    id: 'm900',
    who: 'OSKAR',
    kind: 'cross',
    to: [2, 2],
    source: 'director',
    line: lines[2].id,
    word: 3,
  }
  const { show: worked } = applyEdits(first, [
    {
      kind: 'putLine',
      scene,
      line: lineFromText(lines[1].id, 'MARTA', 'The ferry is late, as ever.'),
    },
    { kind: 'putMove', scene, move },
    {
      kind: 'putRemark',
      scene,
      remark: { id: 'r1', kind: 'sound', text: 'Horn', line: lines[3].id, word: 2 },
    },
  ])
  const strike = { kind: 'strike', name: 'HORN', as: 'direction' }
  const [after] = corrected(worked, strike).scenes
  expect(after.lines[1].text).toBe('The ferry is late, as ever.')
  expect(after.remarks).toEqual(worked.scenes[0].remarks)
  expect(after.moves).toEqual(
    expect.arrayContaining([
      move,
      ...moves.filter(({ who, line }) => who !== 'HORN' && line !== horn.id),
    ]),
  )

  const { show: reworded } = applyEdits(worked, [
    { kind: 'putLine', scene, line: { ...horn, text: 'Three blasts, very far off.' } },
  ])
  expect(() => correct(reworded, strike)).toThrow(/your own change.*very far off/)
})

test('a question about the cast outlasts a correction, until it is answered', () => {
  const nameless = said(0, 8).join('\n\n').replaceAll('OSKAR', 'MAN')
  const first = imported(
    PLAY.replace('[Enter Marta and Oskar.]', `${nameless}\n\nMAN. I am Oskar.`),
  )
  const strike = { kind: 'strike', name: 'HORN', as: 'matter' }
  expect(corrected(first, strike).review.merges).toMatchObject([{ from: 'MAN', into: 'OSKAR' }])
  const { show: answered } = applyEdits(first, [{ kind: 'settle', ids: ['g1'] }])
  expect(corrected(answered, strike).review.merges).toEqual([])
})

test('a request made of an older reading is refused', () => {
  expect(() =>
    correct(imported(), { kind: 'break', first: entryAt(3, 'Other words'), title: '' }),
  ).toThrow('has changed')
})
