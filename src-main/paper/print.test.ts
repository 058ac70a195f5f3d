import { PNG } from 'pngjs'
import { extractText, getDocumentProxy } from 'unpdf'
import { expect, test } from 'vitest'
import { composeShow, takeOf } from '#core/planner/pipeline'
import { rootOf } from '#core/import/formats/xml'
import { applyEdits } from '#core/show/edits/apply'
import { inProse } from '#core/show/character'
import { ROOM, sample, scene } from '#core/testing/shows'
import { printed } from './testing/pages'

const textOf = async (show, order) => Buffer.from((await printed(show, order)).bytes).toString()
const squeezed = (text) => text.replace(/\s+/g, '')

async function pagesOf(show, order) {
  const { bytes, warning } = await printed(show, { file: 'pdf', ...order })
  expect(warning).toBeUndefined()
  const pdf = await getDocumentProxy(new Uint8Array(bytes))
  return {
    pages: (await extractText(pdf)).text.map(squeezed),
    size: (await pdf.getPage(1)).view.slice(2).map(Math.round),
  }
}

const duologue = (first, second, words) =>
  composeShow(
    scene({
      cast: { [first]: [-1, 2], [second]: [1, 4] },
      set: ROOM,
      script: Array.from(
        { length: 24 },
        (_, at) => `@${at % 2 ? second : first}\n${words} ${at}`,
      ).join('\n\n'),
      moves: [{ who: first, kind: 'cross', to: [0, 1], line: 3, word: 0 }],
    }),
  )

test.for([
  ['Latin', () => sample('drawing-room')],
  [
    'Cyrillic',
    () =>
      duologue('МАРТА', 'ОСКАР', 'Паром опять опаздывает, а суп ждать не станет, ты же знаешь.'),
  ],
  [
    'Japanese',
    () =>
      duologue(
        '花子',
        '太郎',
        '船がまた遅れています。スープは待ってくれませんし、荷物もまだ門の前に置いたままです。',
      ),
  ],
])('the prompt book holds every line and move, in %s', async ([, make]) => {
  const show = make()
  const whole = (await pagesOf(show, { paper: 'promptbook' })).pages.join('')
  const moves = takeOf(show).scenes[0].moves.filter(({ number }) => number > 0)
  expect(moves.length).toBeGreaterThan(0)
  for (const { number, who, notation } of moves)
    expect(whole).toContain(squeezed(`${number}${inProse(who)}${notation}`))
  const unbroken = (text) => text.replace(/\[[^\]]*\]/g, '')
  for (const { text } of show.scenes[0].lines)
    expect(unbroken(whole)).toContain(unbroken(squeezed(text)))
})

test('paper is A4 or Letter, and a track sheet has one part’s moves', async () => {
  const show = duologue('MARTA', 'OSKAR', 'The ferry is late.')
  const { pages, size } = await pagesOf(show, { paper: 'tracks', who: 'marta', size: 'letter' })
  expect(size).toEqual([612, 792])
  expect(pages.join()).toContain('XDC')
  expect((await pagesOf(show, { paper: 'tracks' })).size).toEqual([595, 842])
  await expect(printed(show, { paper: 'tracks', file: 'pdf', who: 'NOBODY' })).rejects.toThrow(
    /NOBODY/,
  )
})

function errand() {
  const script =
    'ANNA\nFetch the ladder, and be quick about it, for the lamp will not light itself and the guests are due.\n\nBORIS goes out by the garden door.\n\nBORIS enters by the study door.\n\nBORIS\nThere is no ladder, and there has not been one since your brother borrowed it for his elopement.'
  const set = { ...ROOM, props: [{ name: 'letter', at: [-1.9, 2.8] }] }
  const moves = [{ who: 'ANNA', kind: 'take', prop: 'letter', to: [-1.9, 2], line: 3, word: 4 }]
  const show = composeShow(scene({ cast: { ANNA: [0, 2], BORIS: [1, 4] }, set, script, moves }))
  const [{ id, lines }] = show.scenes
  const remark = {
    id: 'r1',
    kind: 'light',
    number: '7',
    text: '=SUM(A1) <b>',
    line: lines[0].id,
    word: 2,
  }
  return applyEdits(show, [{ kind: 'putRemark', scene: id, remark }]).show
}

test('the chart has entrances and exits, and warns of a dash round the back', async () => {
  const csv = await textOf(errand(), { paper: 'chart', file: 'csv' })
  expect(csv).toMatch(/1a,INT\. ROOM,0:00,.*●,.*Ex garden/)
  expect(csv).toContain('Ent study')
  expect(csv).toMatch(/Warning,.*Boris has \d s to get from the garden door to the study door/)
})

test('the lists of cues and props, with a formula kept as text', async () => {
  expect(await textOf(errand(), { paper: 'cues', file: 'csv' })).toMatch(
    /LX 7,'=SUM\(A1\) <b>,.*ladder/,
  )
  expect(await textOf(errand(), { paper: 'props', file: 'csv' })).toMatch(
    /letter,"On the table.*Anna: .*letter/,
  )
  expect((await pagesOf(errand(), { paper: 'promptbook' })).pages.join()).toContain(
    'LX7=SUM(A1)<b>',
  )
})

test('the plan is of the instant asked for, with names as text', async () => {
  const show = duologue('A<B>&C', 'OSKAR', 'The ferry is late.')
  const [first, later] = await Promise.all(
    [0, 20].map((at) => textOf(show, { paper: 'plan', file: 'svg', at })),
  )
  expect(rootOf(first).text).toMatch(/A<b>&c/i)
  expect(later).not.toBe(first)
  expect(
    PNG.sync.read(Buffer.from((await printed(show, { paper: 'plan', file: 'png' })).bytes)).width,
  ).toBe(2000)
  await expect(printed(show, { paper: 'plan', file: 'svg', at: 9999 })).rejects.toThrow(
    /lasts only/,
  )
})
