import { ALL_FORMATS, AudioSampleSink, BufferSource, Input } from 'mediabunny'
import { BadInput } from '#core/show/bad-input'
import type { Recording } from '#core/show/recording'
import { bytesOf } from '../state/host'

export const PEAKS_A_SECOND = 100

async function decode({ name, data }: Recording): Promise<number[]> {
  const input = new Input({ source: new BufferSource(bytesOf(data)), formats: ALL_FORMATS })
  const refusal = (cause: string) => new BadInput(`${name}: ${cause}`)
  const track = await input.getPrimaryAudioTrack().catch(() => {
    throw refusal(
      'it is not a sound file of a kind that can be read. Use WAV, MP3, M4A, Ogg or FLAC.',
    )
  })
  if (!track) throw refusal('it has no sound in it')
  if (!(await track.canDecode()))
    throw refusal(
      `its sound is coded as ${track.codec ?? 'something unknown'}, which cannot be played here`,
    )
  const peaks: number[] = []
  try {
    // A piece at a time, since an act's worth of samples would fill the memory.
    for await (const sample of new AudioSampleSink(track).samples()) {
      const levels = new Float32Array(sample.numberOfFrames)
      for (let planeIndex = 0; planeIndex < sample.numberOfChannels; planeIndex++) {
        sample.copyTo(levels, { planeIndex, format: 'f32-planar' })
        levels.forEach((level, at) => {
          const index = Math.max(
            0,
            Math.floor((sample.timestamp + at / sample.sampleRate) * PEAKS_A_SECOND),
          )
          peaks[index] = Math.max(peaks[index] ?? 0, Math.abs(level))
        })
      }
      sample.close()
    }
  } catch {
    throw refusal('it is damaged, and cannot be decoded')
  }
  if (peaks.length === 0) throw refusal('it has no sound in it')
  const loudest = peaks.reduce((most, peak) => Math.max(most, peak), 0.01)
  return Array.from(peaks, (peak = 0) => peak / loudest)
}

const known = new WeakMap<Recording, Promise<number[]>>()

/** How loud it is at each instant, from 0 to 1. It fails, with the cause, for what cannot be decoded. */
export const peaksOf = (recording: Recording) =>
  known.get(recording) ?? known.set(recording, decode(recording)).get(recording)!
