import { expect, test } from 'vitest'
import { applyEdits } from '../show/edits/apply'
import { pyramidModel } from '../testing/models'
import { box, scene, talk } from '../testing/shows'
import { extentOf } from './fitting'
import { propSolids } from './hand-props'
import { readModels, solidsIn } from './model'
import { sceneryOf } from './scenery'

const model = await pyramidModel()
const SHOW = scene({
  script: talk('ANNA'),
  set: {
    pieces: [box('tomb', [2, 4], 1.5, 0.5, { height: 2 })],
    props: [{ name: 'urn', at: [0, 1] }],
  },
})
const giving = (list, name, given) => ({
  kind: 'setModel',
  set: SHOW.sets[0].id,
  list,
  name,
  model: given,
})
const roughly = (values) => values.map((value) => Number(value.toFixed(3)))

test('a model is stretched to its piece, and one too large to carry is shrunk for a prop', async () => {
  const { show } = applyEdits(SHOW, [
    giving('pieces', 'tomb', model),
    giving('props', 'urn', model),
  ])
  const models = await readModels(show.models)
  const { low, size } = extentOf(
    sceneryOf(show.sets[0], models).filter(({ name }) => name === 'tomb'),
  )
  expect(roughly([...low, ...size])).toEqual([1.25, 0, -4.25, 1.5, 2, 0.5])
  expect(roughly(extentOf(propSolids(show.sets[0].props[0], models)).size)).toEqual([
    0.15, 0.225, 0.3,
  ])
})

test('a file is kept once, and for as long as anything takes it', () => {
  const { show } = applyEdits(SHOW, [
    giving('pieces', 'tomb', model),
    giving('props', 'urn', { ...model, name: 'copy' }),
  ])
  expect(show.models).toEqual([model])
  expect(applyEdits(show, [giving('pieces', 'tomb')]).show.models).toEqual([model])
  expect(applyEdits(show, [giving('pieces', 'tomb'), giving('props', 'urn')]).show.models).toEqual(
    [],
  )
})

test('what is not a model is refused by name', async () => {
  const bare = await pyramidModel((document) => document.getRoot().listNodes()[0].setMesh(null))
  await expect(solidsIn(bare)).rejects.toThrow('pyramid.glb: it has no mesh in it')
  await expect(solidsIn({ ...model, glb: model.glb.slice(0, 400) })).rejects.toThrow(
    'not a whole .glb',
  )
  await expect(solidsIn({ ...model, glb: btoa('hello') })).rejects.toThrow('not a whole .glb')
})
