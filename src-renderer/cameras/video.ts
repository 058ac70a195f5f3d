import {
  BufferTarget,
  CanvasSource,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  QUALITY_HIGH,
  WebMOutputFormat,
} from 'mediabunny'
import type { Clip } from '#core/body/company'
import { shotAt } from '#core/camera/shot-words'
import { resolutionOf } from '#core/export/frames'
import { paintPlan } from '#core/export/paint-plan'
import { planDrawing } from '#core/export/plan-drawing'
import type { Point } from '#core/geometry/point'
import { BadInput } from '#core/show/bad-input'
import { movesAround } from '#core/take/sample'
import type { SceneTake, Span } from '#core/take/take'
import { useEnsemble } from '../state/ensemble-store'
import { CLIP_SECONDS, fetchClip } from '../house/clips'
import { useShow } from '../state/show-store'
import { PALETTES } from '../stage/drawing/palette'
import { useCameras } from '../state/cameras-store'
import { Studio } from './studio'
import { subtitleAt } from './subtitles'

export interface VideoOrder extends Span {
  of: 'plan' | 'cut'
  width: number
  hasSubtitles: boolean
}

interface Painter {
  paint(pen: CanvasRenderingContext2D, time: number): Promise<void> | void
  close?(): void
}

const RATE = 24
const FONT = '"Inter Variable", sans-serif'

const planPainter = (take: SceneTake, [width, height]: Point): Painter => ({
  paint(pen, time) {
    const inks = { ...PALETTES.dark, of: useShow().colourOf }
    pen.fillStyle = '#101216'
    pen.fillRect(0, 0, width, height)
    const subject = { time, moves: movesAround(take, time), namesPieces: true }
    const fontOf = (pixels: number, isBold?: boolean) => `${isBold ? 600 : 400} ${pixels}px ${FONT}`
    paintPlan(pen, planDrawing(take, subject, inks), [width, 0.88 * height], fontOf)
  },
})

async function cutPainter(take: SceneTake, size: Point): Promise<Painter> {
  const cut = await useShow().request('cut', take.id, [])
  if (!('value' in cut))
    throw new BadInput('error' in cut ? cut.error : 'The shots could not be made.')
  const [studio, { rig }] = [new Studio(), useCameras()]
  await studio.setUp(take)
  let clip: Clip | undefined
  return {
    async paint(pen, time) {
      if (!clip || time >= clip.start + CLIP_SECONDS)
        clip = await fetchClip(take.id, [], time, CLIP_SECONDS)
      if (!clip) throw new BadInput('The figures could not be posed.')
      pen.drawImage(studio.shoot(shotAt(cut.value.shots, time)!, rig, clip, time, size), 0, 0)
    },
    close: () => studio.close(),
  }
}

function paintSubtitle(pen: CanvasRenderingContext2D, text: string, [width, height]: Point) {
  const size = Math.min(height / 22, width / 26)
  Object.assign(pen, { font: `500 ${size}px ${FONT}`, textAlign: 'center', textBaseline: 'middle' })
  const rows = ['']
  for (const word of text.split(' '))
    if (pen.measureText(`${rows.at(-1)} ${word}`).width > 0.88 * width) rows.push(word)
    else rows.push(`${rows.pop()} ${word}`.trim())
  rows.reverse().forEach((row, at) => {
    const [y, wide] = [height - size * (1.3 + 1.4 * at), pen.measureText(row).width + size]
    pen.fillStyle = '#000b'
    pen.fillRect((width - wide) / 2, y - 0.7 * size, wide, 1.4 * size)
    pen.fillStyle = 'white'
    pen.fillText(row, width / 2, y)
  })
}

/** Frame by frame, so that none is dropped on a slow machine. MP4 where this machine can write it, and else WebM. */
export async function makeVideo(
  take: SceneTake,
  { of, width, start, end, hasSubtitles }: VideoOrder,
  signal: AbortSignal,
  report: (share: number) => void,
) {
  const size = resolutionOf(width, of === 'cut' ? useCameras().rig.aspect : 16 / 9)
  const box = { width: size[0], height: size[1] }
  const codec = await getFirstEncodableVideoCodec(['avc', 'vp9', 'vp8'], box)
  if (!codec) throw new BadInput('This browser cannot write video. Chrome, Edge and Firefox can.')
  const canvas = Object.assign(document.createElement('canvas'), box)
  const pen = canvas.getContext('2d')!
  const format = codec === 'avc' ? new Mp4OutputFormat() : new WebMOutputFormat()
  const output = new Output({ format, target: new BufferTarget() })
  const source = new CanvasSource(canvas, { codec, bitrate: QUALITY_HIGH })
  const painter =
    of === 'cut' ? await cutPainter(take, size) : planPainter(await useEnsemble().whole(take), size)
  try {
    output.addVideoTrack(source, { frameRate: RATE })
    await output.start()
    const frames = Math.max(1, Math.round((end - start) * RATE))
    for (let frame = 0; frame < frames; frame++) {
      signal.throwIfAborted()
      const time = start + frame / RATE
      await painter.paint(pen, time)
      const subtitle = hasSubtitles && subtitleAt(take, time)
      if (subtitle) paintSubtitle(pen, subtitle, size)
      await source.add(frame / RATE, 1 / RATE)
      report((frame + 1) / frames)
      // Lets the progress be drawn, and Cancel be heard.
      if (frame % 6 === 0) await new Promise((resolve) => setTimeout(resolve))
    }
    await output.finalize()
    return { bytes: output.target.buffer!, extension: format.fileExtension }
  } finally {
    painter.close?.()
    if (output.state === 'started') await output.cancel()
  }
}
