// A 40-minute act through the command line. PEER is the path of another checkout, such as that of the last release.
import { globSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { AnimationMixer, Vector3 } from 'three'
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js'
import { playersIn } from '#core/body/company'
import { placesIn } from '#core/body/skeleton'
import { takeOf } from '#core/planner/pipeline'
import { readSource } from '#core/script/source/read-source'
import { ROOT } from '#core/testing/shared'
import { talk } from '#core/testing/shows'
import { report } from '#core/testing/timing'
import { measured } from '../testing/measured'

const scratch = mkdtempSync(join(tmpdir(), 'apprentice-'))
process.env.APPRENTICE_STATE = join(scratch, 'state')
const SPEECHES = 312

/** Everyone is on throughout. Six talk, and someone crosses on each speech, or for sixty, four do. */
function actFor(count) {
  const placeOf = (at, shift) => [2 * (at % 10) - 9 + shift, 1.5 + 2 * Math.floor(at / 10) + shift]
  const cast = Array.from({ length: count }, (_, at) => ({
    name: `PART ${at + 1}`,
    start: placeOf(at, 0),
  }))
  const movers = Math.ceil(count / 15)
  const moves = Array.from({ length: SPEECHES * movers }, (_, turn) => {
    const [at, round] = [turn % count, Math.floor(turn / count)]
    const to = count > 6 ? placeOf(at, round % 2 ? 0 : 1) : [2 * at - 9, round % 2 ? 1.5 : 5]
    return { who: cast[at].name, kind: 'cross', line: Math.floor(turn / movers), to }
  })
  const script = `INT. HALL\n\n${talk(...Array.from({ length: SPEECHES }, (_, at) => cast[(at * 5) % 6].name))}\n`
  const floor = [
    [-11, 0],
    [11, 0],
    [11, 14],
    [-11, 14],
  ]
  const path = join(scratch, `${count}.json`)
  writeFileSync(
    path,
    JSON.stringify({
      format: 'apprentice-source/1',
      cast,
      script,
      set: { floor },
      scenes: [{ composed: true, moves }],
    }),
  )
  return path
}

const megabytesAt = (path) =>
  [
    path,
    ...(statSync(path).isDirectory()
      ? globSync(['**', '**/.*'], { cwd: path }).map((name) => join(path, name))
      : []),
  ]
    .map((each) => statSync(each))
    .reduce((sum, stats) => sum + (stats.isFile() ? stats.size / 1e6 : 0), 0)

/** Over every seventh frame, as three.js reads it. */
async function worstJoint(source, glb) {
  const show = readSource(readFileSync(source, 'utf8'), '', () => '')
  const [take] = takeOf(show).scenes
  const { scene, animations } = await new GLTFLoader().parseAsync(
    new Uint8Array(readFileSync(glb)).buffer,
    '',
  )
  const mixer = new AnimationMixer(scene)
  mixer.clipAction(animations[0]).play()
  const players = playersIn(take, show.cast).map((player) => ({
    player,
    bones: player.skeleton.map(({ name }) =>
      scene.getObjectByName(`${player.character.name} ${name}`.replaceAll(' ', '_')),
    ),
  }))
  let worst = 0
  for (let frame = 0; frame < 30 * (take.duration - 1); frame += 7) {
    mixer.setTime(frame / 30)
    for (const { player, bones } of players)
      placesIn(player.skeleton, player.poseAt(frame / 30)).forEach(({ at }, joint) => {
        worst = Math.max(
          worst,
          bones[joint].getWorldPosition(new Vector3()).distanceTo(new Vector3(...at)),
        )
      })
  }
  report('The act’s length', take.duration / 60, 'min')
  return worst
}

function exported(checkout, source, format, name, memory) {
  const path = join(scratch, name)
  const { time, kilobytes, said } = measured(
    checkout,
    'export',
    source,
    '--format',
    format,
    '-o',
    path,
  )
  const size = megabytesAt(path)
  report(`${name}: time`, time / 1000, 's')
  report('  peak memory', kilobytes / 1024, 'MB', memory && `under ${memory}`)
  report(`  on the disk ${/About.*?\d+ (s|min)\./.exec(said)?.[0] ?? ''}`, size, 'MB')
  return size
}

const [six, sixty] = [6, 60].map(actFor)
exported(ROOT, six, 'gltf', 'six.glb', 500)
report(
  '  its worst joint',
  1000 * (await worstJoint(six, join(scratch, 'six.glb'))),
  'mm',
  'at most 5',
)
exported(ROOT, six, 'usd', 'six.usda', 500)
const own = exported(ROOT, six, 'shots', 'shots')
if (process.env.PEER)
  report(
    'The peer’s shots, against ours',
    exported(process.env.PEER, six, 'shots', 'peer') / own,
    '×',
    'at least 5',
  )
exported(ROOT, sixty, 'gltf', 'sixty.glb', 2000)
exported(ROOT, sixty, 'usd', 'sixty.usda', 2000)
rmSync(scratch, { recursive: true })
