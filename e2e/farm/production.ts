import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { PerspectiveCamera, Vector3 } from 'three'
import { expect } from 'vitest'
import { playersIn } from '#core/body/company'
import { puppetOf } from '#core/body/puppet'
import { viewAt } from '#core/camera/lens'
import { deliverySchema, footageOf, framesASecond } from '#core/export/frames'
import { composeShow } from '#core/planner/pipeline'
import { writeSource } from '#core/script/source/write-source'
import { applyEdits } from '#core/show/edits/apply'
import { AWKWARD, filmed } from '#core/testing/filming'
import { pyramidModel } from '#core/testing/models'
import { box, DOORS, scene, talk } from '#core/testing/shows'
import { apprentice } from '#main/testing/command'
import { scratchFolder } from '#main/testing/scratch'
import { FigureModel, lookThrough } from '../../src-renderer/house/models'

const moment = (line, after = 0) => ({ line, word: 0, after })
const own = (id, shot) => ({
  kind: 'putShot',
  scene: 's1',
  shot: { id, subjects: ['ANNA', 'BORIS'], ...shot },
})
const key = (after, from, lens) => ({ ...moment('l2', after), from, at: [-1, 3, 1.3], lens })

const blocked = composeShow(
  scene({
    cast: {
      ANNA: { start: [-3, 3], colour: '#10e010' },
      BORIS: { start: [2, 4], colour: '#e04040' },
    },
    set: {
      doors: DOORS,
      pieces: [box('tomb', [0, 5.5], 1.5, 1, { height: 1.5 })],
      props: [{ name: AWKWARD, at: [0, 1], holder: 'BORIS' }],
    },
    script: `${talk('BORIS', 'ANNA', 'BORIS')}\n\nBORIS exits.`,
    moves: [{ who: 'ANNA', kind: 'cross', line: 1, to: [0, 2.5] }],
  }),
)

/** Short shots of the green one as she walks, with a zoom, a model and awkward names. */
const FILM = filmed(
  applyEdits(blocked, [
    own('a', { kind: 'tracking', start: moment('l2', 0.6), end: moment('l2', 0.9) }),
    own('b', {
      kind: 'fixed',
      title: AWKWARD,
      start: moment('l2', 0.9),
      end: moment('l2', 1.3),
      keys: [key(0.9, [0, -2, 1.4], 24), key(1.3, [-2, -1, 2], 50)],
    }),
    own('c', { kind: 'close-up', start: moment('l2', 1.3), end: moment('l2', 1.5) }),
    {
      kind: 'setModel',
      set: blocked.sets[0].id,
      list: 'pieces',
      name: 'tomb',
      model: await pyramidModel(),
    },
    { kind: 'renameScene', scene: 's1', title: AWKWARD },
  ]).show,
)

const DELIVERY = deliverySchema.parse({ rate: '29.97', handles: 1, width: 320 })
export const OWN = footageOf(FILM.shots, DELIVERY).filter(({ shot }) => shot.id)

export async function exported(format = 'shots', name = 'out', ...flags) {
  const folder = scratchFolder()
  writeFileSync(join(folder, 'show.json'), writeSource(FILM.show))
  const options = Object.entries(DELIVERY).flatMap(([flag, value]) => [`--${flag}`, `${value}`])
  const result = await apprentice(
    ['export', 'show.json', '--format', format, ...options, ...flags, '-o', name],
    { cwd: folder },
  )
  expect(result).toMatchObject({ status: 0, stderr: '' })
  return join(folder, name)
}

/** What the viewfinder has at one of a shot's frames: its camera, and a figure's skin. */
export function inViewfinder({ shot, start }, frame, who) {
  const { show, take } = FILM
  const time = (start + frame - 1001 - DELIVERY.handles) / framesASecond(DELIVERY.rate)
  const player = playersIn(take, show.cast).find(({ character }) => character.name === who)
  const model = new FigureModel(puppetOf(player.character))
  model.pose(player.poseAt(time))
  model.updateMatrixWorld(true)
  const [figure] = model.skins
  const camera = new PerspectiveCamera(1, show.rig.aspect)
  lookThrough(camera, viewAt(shot, time, show.rig), show.rig)
  camera.updateProjectionMatrix()
  camera.updateMatrixWorld()
  const { count } = figure.geometry.getAttribute('position')
  return {
    camera,
    skin: Array.from({ length: count }, (_, at) => figure.getVertexPosition(at, new Vector3())),
  }
}
