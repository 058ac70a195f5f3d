import { clamp } from '#core/geometry/point'
import { isBadInput } from '#core/show/bad-input'
import { freshId, freshName } from '#core/show/edits/lists'
import type { Edit } from '#core/show/edits/schema'
import { type Count, parseCount } from '#core/show/music'
import { LARGEST_RECORDING, type Recording } from '#core/show/recording'
import type { Remark } from '#core/show/remark'
import { wordsOf } from '#core/show/words'
import type { PlayedMusic } from '#core/take/take'
import { freeNumberFor } from '../state/blocking-actions'
import { base64Of, chooseFile } from '../state/file-actions'
import { useMessages } from '../state/messages'
import { useScene } from '../state/scene-store'
import { useSelection } from '../state/selection'
import { useShow } from '../state/show-store'
import { useWorkspace } from '../state/workspace'

/** One that the show has already, or else the file as a new one. Nothing if it is refused, and the director is told why. */
export async function chooseRecording(): Promise<Recording | void> {
  const [file, messages] = [await chooseFile('audio/*,.m4a,.ogg,.opus,.flac,.webm'), useMessages()]
  if (!file) return
  if (file.size > LARGEST_RECORDING * 2 ** 20)
    return messages.refuse(
      `${file.name}: a recording can be ${LARGEST_RECORDING} MB at most. Save it as MP3, which is far smaller than WAV.`,
    )
  const data = await base64Of(file)
  if (data === undefined) return
  const { recordings } = useShow().show!
  const name = freshName(
    file.name.slice(-190),
    recordings.map((each) => each.name),
  )
  const recording = recordings.find((each) => each.data === data) ?? { name, data }
  try {
    await (await import('./peaks')).peaksOf(recording)
    return recording
  } catch (error) {
    if (!isBadInput(error)) throw error
    messages.refuse(error.message)
  }
}

/** What keeps a recording in the show, unless it is there. */
export const keeping = (recording: Recording | undefined): Edit[] =>
  recording && useShow().show!.recordings.every(({ name }) => name !== recording.name)
    ? [{ kind: 'addRecording', recording }]
    : []

/** Over the picked lines, with about enough bars to sing them. The line after them waits for its end. */
export function addMusic() {
  const [scenes, selection] = [useScene(), useSelection()]
  const picked = selection.lines.length > 0 ? selection.lines : [selection.cue()!.line]
  const title = 'Add a musical number'
  function accept(text: string) {
    const { id: scene, lines, remarks } = scenes.scene!
    const own = lines.filter(({ id }) => picked.includes(id))
    if (own.length === 0) return 'Its lines have been taken out of the script.'
    const words = own.reduce(
      (sum, line) => sum + (line.kind === 'speech' ? wordsOf(line.text).length : 0),
      0,
    )
    const bars = clamp(8 * Math.ceil(words / 24), 8, 999)
    const remark: Remark = {
      ...{ id: freshId('r', remarks), kind: 'sound', text, line: own[0]!.id, word: 0 },
      music: { pickUp: 0, sections: [{ bars, beats: 4, tempo: 120 }] },
    }
    const after = lines[lines.indexOf(own.at(-1)!) + 1]
    const isFree =
      after && scenes.scene!.ties.every(({ line, word }) => line !== after.id || word > 0)
    const ending: Edit[] = isFree
      ? [{ kind: 'putTie', scene, tie: { line: after.id, word: 0 } }]
      : []
    selection.pickWord({ line: remark.line, word: 0 })
    useWorkspace().tab = 'blocking'
    return useShow().edit(
      title,
      { kind: 'putRemark', scene, remark: { ...remark, number: freeNumberFor(remark) } },
      ...ending,
    )
  }
  const place = { scene: scenes.id, line: picked[0], word: 0, command: 'addMusic' }
  useMessages().ask({ title, label: 'Its title', action: 'Add', place, accept })
}

export function clearTimes() {
  const [{ id: scene, lines }, picked] = [useScene().scene!, useSelection().lines]
  const cleared = picked.length > 1 ? picked : lines.map(({ id }) => id)
  return useShow().edit('Forget the tapped times', {
    kind: 'setTimes',
    scene,
    lines: cleared,
    times: [],
  })
}

/** Does something with a typed count, or gives what is wrong with it. */
export function withCount<T>(
  text: string,
  { ticks }: PlayedMusic,
  use: (count: Count) => T,
): T | string {
  try {
    return use(parseCount(text, ticks))
  } catch (error) {
    if (isBadInput(error)) return error.message
    throw error
  }
}
