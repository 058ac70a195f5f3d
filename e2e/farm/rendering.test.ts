import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  statSync,
} from 'node:fs'
import { join } from 'node:path'
import { PNG } from 'pngjs'
import { expect, test, vi } from 'vitest'
import { apprentice, BIN, started } from '#main/testing/command'
import { exported, inViewfinder, OWN } from './production'

const picture = (folder, { slug }, frame) => join(folder, slug, 'frames', `frame.${frame}.png`)
const framesIn = (folder, { slug }) => readdirSync(join(folder, slug, 'frames'))
const countOf = ({ frames }) => frames[1] - frames[0] + 1
const slugsOf = (footage) => footage.map(({ slug }) => slug).join()

function pixelsWhere(path, holds) {
  const { width, data } = PNG.sync.read(readFileSync(path))
  return Array.from({ length: data.length / 4 }, (_, at) => at)
    .filter((at) => holds(...data.subarray(4 * at, 4 * at + 3)))
    .map((at) => [(at % width) + 0.5, Math.floor(at / width) + 0.5])
}

/** The top of a head, and the middle of its first few rows. */
function crownOf(points, depth) {
  const top = Math.min(...points.map(([, y]) => y))
  const across = points.filter(([, y]) => y < top + depth).map(([x]) => x)
  return [(Math.min(...across) + Math.max(...across)) / 2, top]
}

test('Blender puts the subject’s head within 1% of where the viewfinder has it', async () => {
  const folder = await exported()
  expect(await apprentice(['render', folder, '--shots', slugsOf(OWN)])).toMatchObject({ status: 0 })
  const gaps = OWN.flatMap((footage) =>
    [1001, 1004, footage.frames[1]].map((frame) => {
      const { skin, camera } = inViewfinder(footage, frame, 'ANNA')
      const range = camera.position.distanceTo(skin.reduce((a, b) => (a.y > b.y ? a : b)))
      const depth = (0.1 * 90) / range / Math.tan((camera.fov * Math.PI) / 360)
      const wanted = crownOf(
        skin.map((point) => point.project(camera)).map(({ x, y }) => [160 + 160 * x, 90 - 90 * y]),
        depth,
      )
      const got = crownOf(
        pixelsWhere(
          picture(folder, footage, frame),
          (r, g, b) => g > 1.3 * Math.max(r, b) && g > 50,
        ),
        depth,
      )
      return Math.hypot(got[0] - wanted[0], got[1] - wanted[1]) / 320
    }),
  )
  console.log(`The head is at most ${(100 * Math.max(...gaps)).toFixed(2)}% of the width out.`)
  expect(Math.max(...gaps)).toBeLessThan(0.01)
  const model = pixelsWhere(
    picture(folder, OWN[1], 1001),
    (r, g, b) => b > 2 * Math.max(r, g) && b > 90,
  )
  expect(model.length).toBeGreaterThan(100)
})

test('a frame that cannot be written is named, and the next render redoes no other', async () => {
  const [folder, shot] = [await exported(), OWN[2]]
  const render = () => apprentice(['render', folder, '--shots', shot.slug])
  mkdirSync(picture(folder, shot, 1003))
  const failed = await render()
  expect(failed.status).toBe(1)
  expect(failed.stderr).toContain(`${shot.slug}: frame 1003 failed: Is a directory`)
  const stamp = statSync(picture(folder, shot, 1004)).mtimeMs
  rmdirSync(picture(folder, shot, 1003))
  expect((await render()).stdout).toContain(`1 rendered, ${countOf(shot) - 1} kept`)
  expect(statSync(picture(folder, shot, 1004)).mtimeMs).toBe(stamp)
})

test('a full disk is named', async () => {
  const [folder, shot] = [await exported(), OWN[2]]
  const script = 'mount -t tmpfs -o size=100k tmpfs "$1" && shift && exec "$@"'
  const command = [process.execPath, BIN, 'render', folder, '--shots', shot.slug]
  const { status, stderr } = await started('unshare', [
    '--mount',
    'sh',
    '-c',
    script,
    'sh',
    join(folder, shot.slug, 'frames'),
    ...command,
  ])
  expect(stderr).toContain('failed: the disk is full')
  expect(status).toBe(1)
})

test('an interrupted render stops Blender, and says so', async () => {
  const folder = await exported()
  const running = apprentice(['render', folder])
  await vi.waitUntil(() => existsSync(picture(folder, { slug: 'sh010' }, 1001)), 60_000)
  running.child.kill('SIGINT')
  expect(await running).toMatchObject({ status: 130, stdout: '' })
})

const CLUSTER = ['--net', '--uts', 'bash', join(import.meta.dirname, 'with-cluster.sh')]
const RENDER = [process.execPath, BIN, 'render', '--farm', 'slurm']
const onCluster = (...args) => started('unshare', [...CLUSTER, ...RENDER, ...args])

/** Submits a held job, hangs up on the command, and goes on with a script in which "$@" is that command. */
function afterHangingUp(folder, script) {
  const first = `
    scontrol update PartitionName=render State=DOWN
    "$@" & until squeue --noheader | grep -q .; do sleep 0.2; done
    until grep -qs '"id"' "$FOLDER"/.*.job; do sleep 0.2; done
    kill -HUP $!; wait $!
    echo "queued: $(squeue --noheader --format=%T)"`
  const args = [...CLUSTER, 'bash', '-c', `${first}\n${script}`, 'bash', ...RENDER, folder]
  return started('unshare', args, { env: { FOLDER: folder } })
}

test('a job outlasts a dropped connection, and the next render follows it to its end', async () => {
  const [folder, shot] = [await exported('shots', 'out', '--only', OWN[2].shot.name), OWN[2]]
  const { status, stdout, stderr } = await afterHangingUp(
    folder,
    `"$@" 2>"$FOLDER/said" & until grep -qs 'running already' "$FOLDER/said"; do sleep 0.2; done
    scontrol update PartitionName=render State=UP; wait $!`,
  )
  expect(stderr).toContain('Slurm job 1 is left running')
  expect([status, stdout]).toEqual([0, expect.stringContaining('queued: PENDING')])
  expect(framesIn(folder, shot)).toHaveLength(countOf(shot))
})

test('a job that was left is cancelled only when that is asked for', async () => {
  const { stdout } = await afterHangingUp(
    await exported('shots', 'out', '--only', OWN[2].shot.name),
    '"$@" --cancel; echo "left: $(squeue --noheader | wc -l)"',
  )
  expect(stdout).toMatch(/^queued: PENDING\nSlurm job 1 is cancelled.*\nleft: 0\n$/)
})

test('Slurm renders two shots from a moved folder with a space in its name', async () => {
  const first = await exported()
  const folder = join(first, '..', 'moved $(touch owned) here')
  renameSync(first, folder)
  const shots = OWN.slice(0, 2)
  expect(await onCluster(folder, '--shots', slugsOf(shots))).toMatchObject({ status: 0 })
  expect(shots.map((shot) => framesIn(folder, shot).length)).toEqual(shots.map(countOf))
  expect(framesIn(folder, OWN[2])).toEqual([])
  expect(
    readdirSync(join(folder, '..'), { recursive: true }).filter((name) => name.endsWith('owned')),
  ).toEqual([])
})

test('nodes with no Blender are no success', async () => {
  const { status, stderr } = await onCluster(
    await exported(),
    '--shots',
    OWN[0].slug,
    '--blender',
    'no-blender',
  )
  expect(stderr).toContain('Blender was not found on the nodes as no-blender')
  expect(status).toBe(1)
})
