import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { parlour } from '#core/actions/testing/parlour'
import { idiomsWith } from '../src-core/camera/coverage'
import { plansOf } from '#core/mind/cml/run'
import { direct } from '#core/planner/direct'
import { takeOf } from '#core/planner/pipeline'
import { readSource } from '#core/script/source/read-source'
import { field, playedWith } from '#core/testing/ensembles'
import { ROOT } from '#core/testing/shared'
import { proceduresIn } from '#core/rehearsal/from-procedure'
import { blocked, box, dialogue, prepared, ROOM, scene } from '#core/testing/shows'
import { writeShow } from '#main/store/show-file'
import { apprentice } from '#main/testing/command'
import { scratchFolder } from '#main/testing/scratch'
import { DRAWING_ROOM } from '#core/testing/drawing-room'

const examplesIn = (page, language) =>
  [
    ...readFileSync(join(ROOT, 'docs', page), 'utf8').matchAll(
      new RegExp(`\`\`\`${language}\\r?\\n([^]*?)\`\`\``, 'g'),
    ),
  ].map(([, text]) => text)

test('the source in the formats page can be blocked', () => {
  const [take] = takeOf(readSource(examplesIn('formats.md', 'json')[0], 'x', () => '')).scenes
  expect(take.moves).toMatchObject([{ who: 'ANNA', notation: 'X DL', source: 'director' }])
})

test('the SCL in its page is followed', () => {
  const knowledge = examplesIn('scl.md', 'scl').join('\n')
  const set = { pieces: [box('stove', [0, 2], 0.8, 0.8)], marks: [{ name: 'spike', at: [4, 1] }] }
  const [move] = blocked({
    cast: { ANNA: [-4, 1] },
    set,
    knowledge,
    script: 'ANNA crosses to the spike.',
  }).moves
  expect(move.why).toContain('ANNA tends by_density(stove')
})

test('the CML in its page gives the plan that the page says', () => {
  expect(plansOf(examplesIn('cml.md', 'cml')[0], 'the page').plans).toEqual([
    ['push(open)', 'enter'],
  ])
})

test('the example of an idiom compiles', () => {
  const [, text] = /```idioms\n([^]*?)```/.exec(readFileSync(join(ROOT, 'docs/cameras.md'), 'utf8'))
  expect(idiomsWith(text).domain.names).toContain('idiom')
})

test('the ensemble in its page plays, and the morsel in its own is obeyed', () => {
  const { of, notes } = playedWith(field(examplesIn('ensembles.md', 'scl').join('\n')))
  expect([of('pigeon').length, notes]).toEqual([30, []])
  const { watch } = playedWith(field(examplesIn('morsels.md', 'scl').join('\n'), { side: 200 }))
  expect(Math.max(...watch('Tern').map(({ velocity }) => Math.hypot(...velocity)))).toBeCloseTo(
    1.5,
    1,
  )
})

test('the business in its page is done, and the task in the coach’s page is read', () => {
  const show = scene({
    cast: { ANNA: [0, 2], BORIS: [2, 2] },
    set: ROOM,
    script: dialogue(3, 'BORIS'),
  })
  show.scenes[0].plans = [{ id: 'p1', who: 'ANNA', text: examplesIn('business.md', 'cml')[0] }]
  expect(takeOf(show).scenes[0].moves.map(({ notation }) => notation)).toContain('Dusts it')
  expect(proceduresIn(examplesIn('rehearsal.md', 'cml')[0]).get('preset').steps).toHaveLength(3)
})

const PAGES = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
]
const textOf = (page) => readFileSync(join(ROOT, page), 'utf8')

test.each(PAGES)('every link in %s leads somewhere, and the README lists it', (page) => {
  const anchorsIn = (path) =>
    [...textOf(path).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w ]/g, '')
        .replaceAll(' ', '-'),
    )
  for (const [link, file, anchor] of textOf(page).matchAll(/\]\(([\w./-]*)(?:#([\w-]+))?\)/g)) {
    const path = file ? join(dirname(page), file) : page
    expect(existsSync(join(ROOT, path)), link).toBe(true)
    if (anchor) expect(anchorsIn(path), link).toContain(anchor)
  }
  if (page !== 'README.md') expect(textOf('README.md')).toContain(`(${page})`)
})

test('the command line’s page and its help have the same flags', async () => {
  const commands = ['serve', 'read', 'redraft', 'import', 'block', 'export', 'ask', 'run', 'render']
  const helps = await Promise.all(commands.map((command) => apprentice([command, '--help'])))
  const flagsIn = (text) =>
    new Set(text.match(/(?<=[ `[])--[a-z][a-z-]+/g)).difference(
      new Set(['--help', '--output', '--silent']),
    )
  expect(flagsIn(textOf('docs/command-line.md'))).toEqual(
    flagsIn(helps.map(({ stdout }) => stdout).join(' ')),
  )
})

test('the export in the rendering page writes shots', async () => {
  const folder = scratchFolder()
  writeShow(join(folder, 'play.show'), scene({ script: 'ANNA\nOne.\n\nINT. YARD\n\nANNA\nTwo.' }))
  const [, ...args] = examplesIn('rendering.md', 'sh')[0].split(/\r?\n/)[0].split(' ')
  expect((await apprentice(args, { cwd: folder })).status).toBe(0)
  expect(readdirSync(join(folder, 'shots'))).toContain('sh010')
})

test('every typed move in the page on blocking makes a move', () => {
  const table = textOf('docs/blocking.md').split('## Type a move')[1].split('## ')[0]
  const examples = table.match(/(?<=^\|.*`)\w[^`]+(?=`)/gm)
  expect(examples.length).toBeGreaterThan(15)
  for (const text of examples) {
    const holder = text.includes('give') ? 'ANNA' : text.includes('puts') ? 'BORIS' : undefined
    const [room] = DRAWING_ROOM.sets
    const set = { ...room, props: [{ name: 'letter', at: [-2.4, 4.2], holder }] }
    const cast = { ANNA: [0, 3], BORIS: [-1.6, 2.8], CLARA: text.includes(' ent ') ? {} : [1, 1] }
    const show = scene({ cast, set, script: dialogue(1, 'ANNA', 'BORIS'), composed: true })
    expect(direct(prepared(show), { text, line: 'l2', word: 0 }).added, text).not.toEqual([])
  }
})

test('and so does every one in the page on actions', () => {
  const examples = textOf('docs/actions.md').match(/(?<=^\|.*`)\w[^`]+(?=`)/gm)
  expect(examples.length).toBeGreaterThan(15)
  const show = prepared(parlour('A pause.'))
  for (const text of examples)
    expect(direct(show, { text, line: 'l2', word: 0 }).added, text).not.toEqual([])
})
