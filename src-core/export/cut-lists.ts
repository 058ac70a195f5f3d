import { viewAt } from '../camera/lens'
import { shotInWords } from '../camera/shot-words'
import type { Rig } from '../show/shot'
import type { SceneTake } from '../take/take'
import { csvOf } from './csv'
import {
  type Delivery,
  dropsFrames,
  FIRST_FRAME,
  type Footage,
  FRAME_FILE,
  framesASecond,
  hourOne,
  timecode,
} from './frames'

export function otioOf(title: string, footage: Footage[], { rate, handles }: Delivery): string {
  const time = (value: number) => ({
    OTIO_SCHEMA: 'RationalTime.1',
    rate: framesASecond(rate),
    value,
  })
  const range = (start: number, length: number) => ({
    OTIO_SCHEMA: 'TimeRange.1',
    start_time: time(start),
    duration: time(length),
  })
  const item = (schema: string, name: string, fields: object) => ({
    ...{ OTIO_SCHEMA: schema, name, metadata: {} },
    ...{ source_range: null, effects: [], markers: [], enabled: true },
    ...fields,
  })
  const clips = footage.map(({ shot, slug, length }) =>
    item('Clip.2', slug, {
      metadata: {
        apprentice: { title: shotInWords(shot), kind: shot.kind, subjects: shot.subjects },
      },
      source_range: range(FIRST_FRAME + handles, length),
      active_media_reference_key: 'DEFAULT_MEDIA',
      media_references: {
        DEFAULT_MEDIA: {
          ...{ OTIO_SCHEMA: 'ImageSequenceReference.1', name: slug, metadata: {} },
          available_range: range(FIRST_FRAME, length + 2 * handles),
          available_image_bounds: null,
          target_url_base: `${slug}/${FRAME_FILE.folder}/`,
          ...{ name_prefix: FRAME_FILE.prefix, name_suffix: FRAME_FILE.suffix },
          ...{ start_frame: FIRST_FRAME, frame_step: 1, frame_zero_padding: 4 },
          ...{ rate: framesASecond(rate), missing_frame_policy: 'error' },
        },
      },
    }),
  )
  // Shots that were not exported leave gaps, so that each clip is where the EDL has it.
  const children = footage.flatMap(({ start }, at) => {
    const last = footage[at - 1]
    const gap = start - (last ? last.start + last.length : 0)
    return [...(gap > 0 ? [item('Gap.1', '', { source_range: range(0, gap) })] : []), clips[at]]
  })
  const track = item('Track.1', 'Picture', { kind: 'Video', children })
  const timeline = {
    ...{ OTIO_SCHEMA: 'Timeline.1', name: title, metadata: {} },
    global_start_time: time(hourOne(rate)),
    tracks: item('Stack.1', 'tracks', { children: [track] }),
  }
  return `${JSON.stringify(timeline, null, 2)}\n`
}

/** Where a shot's used frames start and stop in its own numbers, and in the cut. Each stop is the frame after the last. */
function timecodesOf({ start, length }: Footage, { rate, handles }: Delivery): string[] {
  return [FIRST_FRAME + handles, hourOne(rate) + start].flatMap((first) =>
    [first, first + length].map((frame) => timecode(frame, rate)),
  )
}

const onOneLine = (text: string) => text.replace(/[\s\p{Cc}]+/gu, ' ').slice(0, 70)

/** In CMX 3600. */
export function edlOf(title: string, footage: Footage[], delivery: Delivery): string {
  const events = footage.flatMap((each, at) => [
    '',
    `${String(at + 1).padStart(3, '0')}  ${each.slug.toUpperCase().padEnd(8)} V     C        ${timecodesOf(each, delivery).join(' ')}`,
    `* FROM CLIP NAME: ${each.slug}`,
    `* COMMENT: ${onOneLine(shotInWords(each.shot))}`,
  ])
  const counting = dropsFrames(delivery.rate) ? 'DROP FRAME' : 'NON-DROP FRAME'
  return [`TITLE: ${onOneLine(title)}`, `FCM: ${counting}`, ...events, ''].join('\r\n')
}

export function shotListOf(take: SceneTake, rig: Rig, footage: Footage[], delivery: Delivery) {
  const rows = footage.map((each) => {
    const { shot, slug, length, frames } = each
    const said = take.lines.find(({ start, end }) => end > shot.start + 0.3 && start < shot.end)
    return [
      ...[slug, shotInWords(shot), shot.kind, shot.subjects.join(', ')],
      Number(viewAt(shot, shot.start, rig).lens.toFixed(1)),
      ...[...timecodesOf(each, delivery).slice(2), length, ...frames],
      said ? `${said.speaker}: ${onOneLine(said.text)}` : '',
    ]
  })
  const heads = ['Shot', 'Title', 'Placement', 'Subjects', 'Lens (mm)', 'In', 'Out', 'Frames']
  return csvOf([[...heads, 'First rendered', 'Last rendered', 'Speech'], ...rows])
}
