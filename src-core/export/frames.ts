import { z } from 'zod'
import type { Shot } from '../take/take'

/** Each as a fraction. */
export const RATES = {
  '23.976': [24000, 1001],
  '24': [24, 1],
  '25': [25, 1],
  '29.97': [30000, 1001],
  '30': [30, 1],
} as const
export type Rate = keyof typeof RATES
export const RATE_NAMES = (Object.keys(RATES) as Rate[]).sort()

export const FIRST_FRAME = 1001
export const LIMITS = { handles: [0, 100], width: [64, 8192] } as const

export const deliverySchema = z.object({
  rate: z.enum(RATE_NAMES).default('24'),
  /** Spare frames at each end of a shot. */
  handles: z.int().min(LIMITS.handles[0]).max(LIMITS.handles[1]).default(8),
  /** The names of the shots to write, unless it is all of them. */
  only: z.array(z.string().max(20)).optional(),
  /** Pixels. */
  width: z.int().min(LIMITS.width[0]).max(LIMITS.width[1]).default(1280),
})
export type Delivery = z.infer<typeof deliverySchema>

export const framesASecond = (rate: Rate) => RATES[rate][0] / RATES[rate][1]

export const dropsFrames = (rate: Rate) => rate === '29.97'

/** Drop-frame skips the first two labels of each minute, except each tenth. */
export function timecode(frame: number, rate: Rate): string {
  const base = Math.round(framesASecond(rate))
  const [tens, rest] = [Math.floor(frame / 17982), frame % 17982]
  const skipped = 18 * tens + 2 * Math.max(0, Math.floor((rest - 2) / 1798))
  const label = frame + (dropsFrames(rate) ? skipped : 0)
  const [hours, minutes, seconds, frames] = [
    Math.floor(label / base / 3600) % 24,
    Math.floor(label / base / 60) % 60,
    Math.floor(label / base) % 60,
    label % base,
  ].map((part) => String(part).padStart(2, '0'))
  return `${hours}:${minutes}:${seconds}${dropsFrames(rate) ? ';' : ':'}${frames}`
}

/** The frame whose timecode is one hour, at which a cut starts. */
export const hourOne = (rate: Rate) =>
  dropsFrames(rate) ? 107892 : 3600 * Math.round(framesASecond(rate))

/** A shot in whole frames. */
export interface Footage {
  shot: Shot
  /** Its folder. */
  slug: string
  /** The scene's frame at which it is cut to, from 0, and how many it stays for. */
  start: number
  length: number
  /** Its own numbers for the first and last that are rendered, handles included. */
  frames: [first: number, last: number]
}

/** Cuts are rounded, and not lengths, so that no frame is lost or gained along the way. */
export function footageOf(shots: Shot[], { rate, handles }: Delivery): Footage[] {
  const frameAt = (time: number) => Math.round(time * framesASecond(rate))
  return shots
    .map((shot): Footage => {
      const [start, length] = [frameAt(shot.start), frameAt(shot.end) - frameAt(shot.start)]
      const last = FIRST_FRAME + length + 2 * handles - 1
      return { shot, slug: `sh${shot.name}`, start, length, frames: [FIRST_FRAME, last] }
    })
    .filter(({ length }) => length > 0)
}

/** Even both ways, as video codecs need. */
export const resolutionOf = (width: number, aspect: number): [number, number] => [
  2 * Math.round(width / 2),
  2 * Math.round(width / aspect / 2),
]

export const FRAME_FILE = { folder: 'frames', prefix: 'frame.', suffix: '.png' }

/** Of an export that has not been made. */
export interface Estimate {
  bytes: number
  seconds: number
}

export const bytesInWords = (bytes: number) =>
  bytes < 1e9
    ? `${Number((bytes / 1e6).toPrecision(2))} MB`
    : `${Number((bytes / 1e9).toPrecision(2))} GB`

export const estimateInWords = ({ bytes, seconds }: Estimate) =>
  `About ${bytesInWords(bytes)}, in about ${seconds < 90 ? `${Math.max(1, Math.round(seconds))} s` : `${Math.round(seconds / 60)} min`}.`
