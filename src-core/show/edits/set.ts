import { add, ahead, distance, type Point, roundedPoint, subtract } from '../../geometry/point'
import { contains, gapToOutline, middleOf, nearestOnOutline } from '../../geometry/polygon'
import { BadInput } from '../bad-input'
import { type Move, placesIn } from '../move'
import { backdropSchema, type StageSet } from '../set'
import { parsed, sceneCalled, type Show } from '../show'
import { courseOf, isFlight } from '../stairs'
import {
  type Editors,
  everyMove,
  found,
  isSame,
  put,
  refuseTwin,
  removeWhere,
  rename,
} from './lists'
import type { EditOf, SetList } from './schema'

/** Metres from the floor's edge within which a door is in the wall, and moves with it. */
const IN_THE_WALL = 0.4

const setCalled = (show: Show, id: string) =>
  found(
    show.sets.find((set) => set.id === id),
    'such set',
  )

const RENAMERS: Record<SetList, (move: Move, from: string, to: string) => void> = {
  pieces(move, from, to) {
    rename(move, ['seat', 'piece'], from, to)
    for (const place of placesIn(move.aim)) rename(place, ['piece'], from, to)
    for (const pull of move.pulls ?? []) rename(pull, ['cause'], from, to)
  },
  doors(move, from, to) {
    rename(move, ['door'], from, to)
    rename(move.aim, ['door'], from, to)
  },
  marks: (move, from, to) => rename(move.aim, ['mark'], from, to),
  props: (move, from, to) => rename(move, ['prop'], from, to),
  lights() {},
}

function putItem<List extends SetList>(
  show: Show,
  list: List,
  { set: id, was, item }: { set: string; was?: string; item: NonNullable<StageSet[List]>[number] },
  at: Point,
) {
  const set = setCalled(show, id)
  const items: NonNullable<StageSet[List]>[number][] =
    list === 'lights' ? (set.lights ??= []) : set[list]!
  if (was !== undefined && items.every(({ name }) => name !== was))
    throw new BadInput(`The ${was} has just been renamed or deleted, so that was not done.`)
  refuseTwin(items, item.name, was)
  if (
    !('rigged' in item && item.rigged) &&
    !contains(set.floor, at) &&
    gapToOutline(at, set.floor) > (list === 'doors' ? IN_THE_WALL : 0.1)
  )
    throw new BadInput(`The ${item.name} would be off the stage.`)
  put(items, item, ({ name }) => name === was)
  if (was === undefined || was === item.name) return
  for (const scene of show.scenes.filter((each) => each.set === id)) {
    for (const move of everyMove(scene)) RENAMERS[list](move, was, item.name)
    for (const { scenery, light } of [scene, ...scene.versions].flatMap(({ remarks }) => remarks)) {
      if (list === 'pieces') rename(scenery, ['piece'], was, item.name)
      if (list === 'lights')
        for (const level of light?.up ?? []) rename(level, ['name'], was, item.name)
    }
    for (const ruling of scene.rulings)
      if (list === 'doors' && ruling.kind === 'door') rename(ruling, ['door'], was, item.name)
  }
}

/** What a scene has preset on a piece goes with it. */
function carryPresets(show: Show, { set, was, item }: EditOf<'putPiece'>) {
  const old = setCalled(show, set).pieces.find(({ name }) => name === was)
  if (!old || isSame(old.outline, item.outline)) return
  const [from, to] = [middleOf(old.outline), middleOf(item.outline)]
  for (const { presets } of show.scenes.filter((scene) => scene.set === set))
    for (const prop of presets.filter(({ at, holder }) => !holder && contains(old.outline, at))) {
      const at = roundedPoint([prop.at[0] + to[0] - from[0], prop.at[1] + to[1] - from[1]])
      prop.at = contains(item.outline, at) ? at : roundedPoint(to)
    }
}

/** Stairs go with the platform that they lead to. */
function carryStairs(show: Show, { set: id, was, item }: EditOf<'putPiece'>) {
  const set = setCalled(show, id)
  const old = set.pieces.find(({ name }) => name === was)
  if (old?.use !== 'floor' || isSame(old.outline, item.outline)) return
  const shift = subtract(middleOf(item.outline), middleOf(old.outline))
  const isShifted = old.outline.every(
    (at, index) => distance(add(at, shift), item.outline[index] ?? at) < 0.01,
  )
  for (const flight of set.pieces.filter(isFlight)) {
    const { centre, up, to, platform } = courseOf(flight, set)
    if (platform !== old) continue
    const head = ahead(centre, up, to)
    const by = isShifted ? shift : subtract(nearestOnOutline(head, item.outline), head)
    flight.outline = flight.outline.map((at) => roundedPoint(add(at, by)))
  }
}

export const SET_EDITS: Editors<
  | 'putPiece'
  | 'putDoor'
  | 'putMark'
  | 'putProp'
  | 'putLight'
  | 'removeItem'
  | 'setStage'
  | 'setBackdrop'
  | 'addSet'
  | 'renameSet'
  | 'useSet'
> = {
  putPiece(show, edit) {
    carryPresets(show, edit)
    carryStairs(show, edit)
    putItem(show, 'pieces', edit, middleOf(edit.item.outline))
  },
  putDoor: (show, edit) => putItem(show, 'doors', edit, edit.item.at),
  putMark: (show, edit) => putItem(show, 'marks', edit, edit.item.at),
  putProp: (show, edit) => putItem(show, 'props', edit, edit.item.at),

  putLight: (show, edit) => putItem(show, 'lights', edit, edit.item.at),
  removeItem: (show, { set, list, name }) =>
    removeWhere<{ name: string }>(setCalled(show, set)[list] ?? [], (item) => item.name === name),

  setStage(show, { set: id, audience, floor }) {
    const set = setCalled(show, id)
    if (audience) set.audience = audience
    if (!floor) return
    for (const door of set.doors) {
      const sill = roundedPoint(nearestOnOutline(door.at, floor))
      const mustFollow =
        gapToOutline(door.at, set.floor) <= IN_THE_WALL || !contains(floor, door.at)
      if (mustFollow && distance(sill, door.at) > 0.002) door.at = sill
    }
    set.floor = floor
  },

  setBackdrop(show, { set: id, backdrop }) {
    const set = setCalled(show, id)
    if (!backdrop) delete set.backdrop
    else if (set.backdrop) Object.assign(set.backdrop, JSON.parse(JSON.stringify(backdrop)))
    else set.backdrop = parsed(backdropSchema, backdrop)
  },

  addSet(show, { item }) {
    refuseTwin(
      show.sets.map(({ id }) => ({ name: id })),
      item.id,
      undefined,
    )
    show.sets.push(item)
  },

  renameSet(show, { set, id }) {
    refuseTwin(
      show.sets.map((each) => ({ name: each.id })),
      id,
      set,
    )
    setCalled(show, set).id = id
    for (const scene of show.scenes) rename(scene, ['set'], set, id)
  },

  useSet(show, { scene, set }) {
    sceneCalled(show, scene).set = setCalled(show, set).id
  },
}
