import { readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { Renders } from '../host/renders'
import { apprentice } from '../testing/command'
import { contentsOf } from '../testing/contents'
import { scratchFolder, scratchHost } from '../testing/scratch'
import { exported, PNG } from '../testing/shots'
import { slurmIn } from '../testing/slurm-programs'
import { render } from './render'
import { framesOf, pictureOf, shotsIn } from './shot-folder'
import { jobsIn } from './slurm-jobs'

const until = (holds) => vi.waitUntil(holds, 60_000)
const rendered = (folder, options = {}, report = () => {}) =>
  render(folder, { farm: 'slurm', ...options }, new AbortController().signal, report)

afterEach(() => void vi.unstubAllEnvs())

function mockSlurm() {
  const slurm = slurmIn(scratchFolder())
  vi.stubEnv('PATH', slurm.path)
  return slurm
}

function finish(folder, names = undefined) {
  for (const shot of shotsIn(folder, names))
    for (const frame of framesOf(shot)) writeFileSync(pictureOf(shot, frame), PNG)
}

/** A folder whose job is running, from a workstation that has been quit. */
async function leftRunning(shots = undefined) {
  const [slurm, folder] = [mockSlurm(), join(scratchFolder(), 'my shots')]
  await exported(folder)
  const host = scratchHost()
  host.render(folder, { farm: 'slurm', shots })
  await until(() => jobsIn(folder)[0]?.id)
  await host.stop()
  expect(slurm.calls('scancel')).toEqual([])
  return { slurm, folder }
}

function viewOf(folder) {
  const view = { renders: new Renders(({ rendering }) => (view.now = rendering)) }
  view.now = view.renders.survey(folder)
  return view
}

describe.skipIf(process.platform === 'win32')('on a cluster', () => {
  test.for(['SIGHUP', 'SIGTERM', 'SIGINT'])(
    '%s leaves the job, and says how to go on',
    async (signal) => {
      const [slurm, cwd] = [mockSlurm(), scratchFolder()]
      await exported(join(cwd, 'my shots'))
      const running = apprentice(['render', 'my shots', '--farm', 'slurm'], { cwd })
      await until(() => slurm.calls('squeue').length > 0)
      running.child.kill(signal)
      const { status, stderr } = await running
      expect([status, slurm.calls('scancel')]).toEqual([130, []])
      expect(stderr).toContain('Slurm job 42 is left running')
      expect(stderr).toContain("apprentice render 'my shots' --cancel")
    },
  )

  test('its settings reach sbatch, and one that is not a setting is refused', async () => {
    const [slurm, folder] = [mockSlurm(), join(scratchFolder(), 'shots')]
    await exported(folder)
    const flags =
      '--farm slurm --partition night --account drama --time 1:30:00 --memory 4G --at-once 3'
    const refused = await apprentice(['render', folder, ...flags.split(' '), '--partition', 'a; b'])
    expect([refused.status, slurm.calls('sbatch')]).toEqual([2, []])
    const running = apprentice(['render', folder, ...flags.split(' ')])
    await until(() => slurm.calls('squeue').length > 0)
    finish(folder)
    slurm.set('queue', '42_0|COMPLETED')
    expect((await running).status).toBe(0)
    const sent = `${slurm.calls('sbatch')}`
    for (const each of ['partition=night', 'account=drama', 'time=1:30:00', 'mem=4G', '%3'])
      expect(sent).toContain(each)
  })

  test.for([[[]], [['--farm', 'slurm']]])(
    'render %j follows a job, and submits no other',
    async ([flags]) => {
      const { slurm, folder } = await leftRunning()
      const asked = slurm.calls('squeue').length
      const following = apprentice(['render', folder, ...flags])
      await until(() => slurm.calls('squeue').length > asked + 1)
      finish(folder)
      slurm.set('queue', '42_0|COMPLETED')
      expect(await following).toMatchObject({
        status: 0,
        stderr: expect.stringContaining('Slurm job 42 is running already'),
      })
      expect([slurm.calls('sbatch').length, slurm.calls('scancel'), jobsIn(folder)]).toEqual([
        1,
        [],
        [],
      ])
    },
  )

  test('only the shots that no job has are submitted', async () => {
    const { slurm, folder } = await leftRunning(['010'])
    const both = rendered(folder)
    await until(() => jobsIn(folder).filter(({ id }) => id).length === 2)
    expect(
      jobsIn(folder)
        .map(({ shots }) => shots.join())
        .sort(),
    ).toEqual(['sh010', 'sh020'])
    finish(folder)
    slurm.set('queue', '')
    expect(await both).toEqual([])
  })

  test('the Render view picks a job up, and its Cancel ends it', async () => {
    const { slurm, folder } = await leftRunning()
    const [{ name }, view] = [jobsIn(folder)[0], viewOf(folder)]
    await until(() => view.now.shots[0].job)
    expect([view.now.state, slurm.calls('scancel')]).toEqual(['running', []])
    await view.renders.cancel()
    expect([view.now.state, slurm.calls('scancel')]).toEqual(['cancelled', [`--name=${name}`]])
    expect([slurm.calls('sbatch').length, jobsIn(folder)]).toEqual([1, []])
  })

  test('--cancel ends a job, and does not claim to when it cannot', async () => {
    const { slurm, folder } = await leftRunning()
    slurm.set('refusal', 'scancel: error: Access denied')
    const cancel = () => apprentice(['render', folder, '--cancel'])
    expect(await cancel()).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('Access denied'),
    })
    mockSlurm().set('queue', '42_0|RUNNING')
    expect(await cancel()).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('42 is cancelled'),
    })
    expect(jobsIn(folder)).toEqual([])
  })

  test('a folder whose job runs, or may run, is neither exported into nor submitted again', async () => {
    const { slurm, folder: first } = await leftRunning()
    const folder = `${first} moved`
    renameSync(first, folder)
    const before = contentsOf(folder)
    await expect(exported(folder, { rate: '30' })).rejects.toThrow(
      `${folder}: Slurm job 42 is rendering`,
    )
    slurm.set('silence', '')
    for (const attempt of [() => exported(folder, { rate: '30' }), () => rendered(folder)])
      await expect(attempt()).rejects.toThrow(
        /may still be running.*Unable to contact.*delete this file/,
      )
    expect([contentsOf(folder), slurm.calls('sbatch').length]).toEqual([before, 1])
    finish(folder)
    expect((await exported(folder, { rate: '30' })).changed).toHaveLength(2)
  })

  test('a job that sbatch refuses is explained, and leaves no record', async () => {
    const [slurm, folder] = [mockSlurm(), scratchFolder()]
    await exported(folder)
    slurm.set('refusal', 'sbatch: error: invalid partition specified: gpu')
    expect(await rendered(folder, { shots: ['010'] })).toEqual([
      expect.stringContaining('invalid partition'),
    ])
    expect(jobsIn(folder)).toEqual([])
  })

  test.for([
    ['42_0|FAILED|1:0\n42_0.batch|OUT_OF_MEMORY|0:125', '', 'ran out of memory'],
    ['42_0|TIMEOUT|0:0\n42_0.batch|CANCELLED|0:15', '', 'reached its time limit'],
    ['42_0|NODE_FAIL|1:0', '', 'lost its node'],
    ['42_[0-1%1]|CANCELLED by 1000|0:0', '', 'was cancelled'],
    ['42_0|FAILED|0:11', '', 'failed with 0:11'],
    [undefined, '42_0|TIMEOUT', 'reached its time limit'],
    [undefined, '', 'Slurm has no account of why. See logs/'],
  ])('sacct’s %j and squeue’s %j mean: %s', async ([account, queue, cause]) => {
    const { slurm, folder } = await leftRunning(['010'])
    if (account) slurm.set('account', account)
    slurm.set('queue', queue)
    const view = viewOf(folder)
    await until(() => view.now.state === 'failed')
    expect(view.renders.survey(folder).failures).toEqual([expect.stringContaining(cause)])
    expect(slurm.calls('sacct')).toEqual([expect.stringContaining('--jobs=42')])
  })

  test('quitting does not wait for sacct, and the next start asks it again', async () => {
    const { slurm, folder } = await leftRunning()
    slurm.set('queue', '')
    slurm.set('slowness', '')
    const view = viewOf(folder)
    await until(() => slurm.calls('sacct').length > 0)
    await view.renders.leave()
    expect([view.now.state, jobsIn(folder).length]).toEqual(['idle', 1])
  })

  test('each shot is told of its own tasks’ death, before it is submitted again', async () => {
    const { slurm, folder } = await leftRunning()
    const list = join(folder, slurm.calls('sbatch')[0].split(' ').at(-2))
    const second = readFileSync(list, 'utf8')
      .split('\n')
      .findIndex((line) => line.startsWith('sh020'))
    slurm.set('account', `42_0|TIMEOUT|0:0\n42_${second}|OUT_OF_MEMORY|0:125`)
    slurm.set('queue', '')
    let notes
    const again = rendered(folder, {}, (shots) => (notes = shots.flatMap((shot) => shot.notes)))
    await until(() => slurm.calls('sbatch').length === 2 && jobsIn(folder)[0]?.id)
    finish(folder)
    slurm.set('queue', '')
    expect(await again).toEqual([])
    expect(notes).toEqual([
      expect.stringContaining('time limit'),
      expect.stringContaining('out of memory'),
    ])
  })
})
