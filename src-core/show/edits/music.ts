import { current } from 'immer'
import { BadInput } from '../bad-input'
import { amongTheWords, hangerOf, homesIn, musicByLine, musicIn } from '../counted-cues'
import type { Move } from '../move'
import { countOrder } from '../music'
import { ALL_RECORDINGS, megabytesOf } from '../recording'
import type { Remark } from '../remark'
import { type Scene, sceneCalled, type Show } from '../show'
import { type Editors, put, refuseTwin, removeWhere } from './lists'

/** Changes what hangs on a count, in a scene and in its versions. What `change` gives back as it was is left. */
function changeCounted(scene: Scene, change: <T extends Move | Remark>(item: T) => T) {
  for (const blocking of [scene, ...scene.versions])
    for (const list of ['moves', 'remarks'] as const) {
      const old: (Move | Remark)[] = current(blocking)[list]
      const changed = old.map((item) => (item.count ? change(item) : item))
      if (changed.some((item, at) => item !== old[at])) Object.assign(blocking, { [list]: changed })
    }
}

/** Puts all that hangs on a count on the first line of its number. */
export function keepCountsHome(scene: Scene) {
  if (musicIn(scene).length === 0) return
  const homeOf = homesIn(current(scene))
  changeCounted(scene, (item) =>
    item.line === homeOf(item) && item.word === 0 ? item : { ...item, line: homeOf(item), word: 0 },
  )
}

/** Before a number is moved or taken away, so that its moves go with it, or else stay in order on the words. */
export function followMusic(scene: Scene, old: Remark | undefined, now: Remark | undefined) {
  keepCountsHome(scene)
  if (now?.music && musicIn(scene).some(({ id, line }) => id !== now.id && line === now.line))
    throw new BadInput('Another number starts on that line.')
  if (!old?.music || (now?.music && now.line === old.line)) return
  const [{ line }, before] = [old, current(scene)]
  const [music, placed] = [musicByLine(before), amongTheWords(before)]
  const freed = <T extends Move | Remark>({ count, ...item }: T) =>
    ({
      ...item,
      ...hangerOf(placed({ ...item, count })),
      count: undefined,
      ...('who' in item && { step: 2 * countOrder({ count }) }),
    }) as T
  changeCounted(scene, (item) =>
    item.line !== line ? item : now?.music ? { ...item, line: now.line } : freed(item),
  )
  if (!now?.music) scene.ties = before.ties.filter((tie) => music.get(tie.line)?.line !== line)
}

const excerptsIn = ({ scenes, strays }: Show) =>
  [
    ...scenes.flatMap(({ times }) => times),
    ...scenes.flatMap(musicIn).map(({ music }) => music),
    ...strays.map((stray) => (stray.list === 'remarks' ? stray.item.music : undefined)),
  ].flatMap((each) => each?.recording?.name ?? [])

/** A file is dropped with the last thing that plays it. */
export function dropUnheard(show: Show) {
  if (show.recordings.length === 0) return
  const heard = new Set(excerptsIn(current(show)))
  removeWhere(show.recordings, ({ name }) => !heard.has(name))
  if (megabytesOf(show.recordings) > ALL_RECORDINGS)
    throw new BadInput(`A show’s recordings can come to ${ALL_RECORDINGS} MB at most.`)
}

export const MUSIC_EDITS: Editors<'putTie' | 'removeTie' | 'setTimes' | 'addRecording'> = {
  putTie(show, { scene: id, tie }) {
    const scene = sceneCalled(show, id)
    if (!musicByLine(scene).has(tie.line)) throw new BadInput('No number has begun by that line.')
    put(scene.ties, tie, ({ line, word }) => line === tie.line && word === tie.word)
  },

  removeTie: (show, { scene, line, word }) =>
    removeWhere(sceneCalled(show, scene).ties, (tie) => tie.line === line && tie.word === word),

  setTimes(show, { scene: id, lines, times }) {
    const scene = sceneCalled(show, id)
    const replaced = new Set([...lines, ...times.map(({ line }) => line)])
    scene.times = [...current(scene).times.filter(({ line }) => !replaced.has(line)), ...times]
  },

  addRecording({ recordings }, { recording }) {
    refuseTwin(recordings, recording.name, undefined)
    recordings.push(recording)
  },
}
