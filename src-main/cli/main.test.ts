import { spawnSync } from 'node:child_process'
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { ROOT } from '#core/testing/shared'
import { FLOOR, talk } from '#core/testing/shows'
import { TEST_ENV } from '../testing/command'
import { scratchFolder } from '../testing/scratch'

const SOURCE = {
  format: 'apprentice-source/1',
  set: { floor: FLOOR, doors: [{ name: 'door', at: [0, 7] }] },
  script: `INT. ONE\n\nANNA enters.\n\n${talk('ANNA', 'BORIS')}\n\nINT. TWO\n\n${talk('BORIS', 'ANNA')}`,
  knowledge: 'ANNA fears BORIS.',
  scenes: [
    { moves: [{ who: 'ANNA', kind: 'cross', to: [3, 1], source: 'director', line: 2, word: 1 }] },
  ],
}

function inFolder(files = {}) {
  const cwd = scratchFolder()
  for (const [name, content] of Object.entries({ 'play.json': JSON.stringify(SOURCE), ...files }))
    writeFileSync(join(cwd, name), content)
  const run = (...args) =>
    spawnSync(process.execPath, [join(ROOT, 'scripts', 'apprentice.js'), ...args], {
      cwd,
      env: { ...process.env, ...TEST_ENV },
      encoding: 'utf8',
    })
  return { cwd, run }
}

test('the take is the same, byte for byte: directly, from a saved show and from its source', () => {
  const { run } = inFolder()
  run('import', 'play.json', '-o', 'play.show')
  run('export', 'play.show', '--format', 'source', '-o', 'again.json')
  const [direct, ...others] = ['play.json', 'play.show', 'again.json'].map(
    (input) => run('block', input, '--json').stdout,
  )
  expect(others).toEqual([direct, direct])
  expect(JSON.parse(direct).scenes[0].moves).toContainEqual(
    expect.objectContaining({ source: 'director', notation: 'X DL' }),
  )
})

test('block, read and ask print for a person', () => {
  const { run } = inFolder()
  expect(run('block', 'play.json', '--scene', '1').stdout).toMatch(
    /Anna +X DL +on “…have thought it over…”/,
  )
  expect(
    JSON.parse(run('block', 'play.json', '--scene', '2', '--json').stdout).scenes,
  ).toMatchObject([{ title: 'INT. TWO' }])
  expect(run('read', 'play.json').stdout).toContain('== INT. TWO\nBORIS: I have thought')
  expect(run('ask', 'play.json', '?who fears BORIS')).toMatchObject({
    status: 0,
    stdout: '?who = ANNA\n  ANNA fears BORIS  (fact, knowledge, line 1)\n',
  })
  expect(run('ask', 'play.json', 'BORIS fears ANNA')).toMatchObject({ status: 1, stdout: 'No.\n' })
})

test('import replaces a file only when forced', () => {
  const { cwd, run } = inFolder({ 'mine.show': 'Precious.' })
  expect(run('import', 'play.json', '-o', 'mine.show').status).toBe(2)
  expect(readFileSync(join(cwd, 'mine.show'), 'utf8')).toBe('Precious.')
  expect(run('import', 'play.json', '-o', 'mine.show', '--force').status).toBe(0)
})

const source = (changes) => JSON.stringify({ ...SOURCE, ...changes })

test.for([
  ['none.txt', undefined, 'there is no such file'],
  ['empty.txt', '', 'the file is empty'],
  ['binary.txt', readFileSync(join(ROOT, 'docs/images/frame.webp')), 'it is not a text file'],
  ['prose.txt', 'Nothing here is a play.', 'no speech, scene heading or stage direction'],
  ['cut.json', source({}).slice(0, 40), 'it is not valid JSON'],
  [
    'radius.json',
    source({ cast: [{ name: 'ANNA', radius: 'wide' }] }),
    'cast[0].radius: expected number',
  ],
  [
    'outside.json',
    source({ script: { file: '../elsewhere.txt' } }),
    '"../elsewhere.txt": it is outside the source’s own folder',
  ],
  [
    'rules.json',
    source({ knowledge: 'ANNA fears' }),
    'knowledge, line 1, column 11: expected a name',
  ],
  ['fake.show', 'No.', 'it is not an Apprentice show'],
])('%s gets one message and exit 2, and nothing is written', ([name, content, cause]) => {
  const { cwd, run } = inFolder(content === undefined ? {} : { [name]: content })
  mkdirSync(join(cwd, 'out'))
  const { status, stdout, stderr } = run('import', name, '-o', 'out/made.show')
  expect([status, stdout, stderr.trimEnd().split('\n')]).toEqual([
    2,
    '',
    [expect.stringContaining(`apprentice: ${name}: ${cause}`)],
  ])
  expect(readdirSync(join(cwd, 'out'))).toEqual([])
})

test.for([
  [['block', 'play.json', '--scene', '3'], 'there is no scene 3: it has 2'],
  [['block', 'play.json', '--scene', 'x'], 'Expected a whole number'],
  [['export', 'play.json', '--format', 'source', '-o', 'play.json'], 'it is the input'],
  [['export', 'play.json', '--format', 'bvh', '-o', 'a.bvh'], 'say who, from ANNA, BORIS'],
  [['serve', 'none.txt'], 'none.txt: there is no such file'],
])('%j is refused', ([args, cause]) => {
  expect(inFolder().run(...args)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(cause),
  })
})

test('motion is exported as BVH, and as glTF in the form that its name asks for', () => {
  const { cwd, run } = inFolder()
  const exported = (name, ...args) => {
    run('export', 'play.json', '-o', name, '--format', ...args)
    return readFileSync(join(cwd, name), 'latin1')
  }
  expect(exported('a.bvh', 'bvh', '--who', 'anna')).toMatch(/^HIERARCHY\nROOT Hips/)
  expect(exported('a.glb', 'gltf')).toMatch(/^glTF/)
  expect(JSON.parse(exported('a.gltf', 'gltf')).skins).toHaveLength(2)
})

test('run prints plans, says why there is none, and places a mistake', () => {
  const domain = 'action up(); action set(N) possible when N < 3;\n'
  const { run } = inFolder({
    'a.cml': `${domain}up(); choose set(2); or ;`,
    'b.cml': `${domain}set(3);`,
    'c.cml': 'up(',
  })
  expect(run('run', 'a.cml', '--all', '--json').stdout).toBe('[["up","set(2)"],["up"]]\n')
  expect(run('run', 'b.cml')).toMatchObject({
    status: 1,
    stderr: 'apprentice: b.cml: no plan: line 2, column 1: set(3) is not possible at the start\n',
  })
  expect(run('run', 'c.cml')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^apprentice: c.cml: line 1, column 4: expected/),
  })
})
