import type { Recording } from '#core/show/recording'
import { musicAt } from '#core/take/counts'
import { bytesOf } from './host'
import { useMessages } from './messages'
import { useScene } from './scene-store'
import { useShow } from './show-store'

/** A player for a recording. Its address is given up when it is. */
export function playerOf({ data }: Recording) {
  const audio = new Audio(URL.createObjectURL(new Blob([bytesOf(data)])))
  function drop() {
    audio.pause()
    URL.revokeObjectURL(audio.src)
  }
  return { audio, drop }
}

/** What is heard as a scene plays. While a recording sounds the picture goes by its clock, so the two cannot drift. */
export class SceneSound {
  private player: (ReturnType<typeof playerOf> & { recording: Recording }) | undefined
  /** Where in the scene the recording would start, and the last time that was given. */
  private running: { origin: number; time: number } | undefined
  private hasFailed = false
  private clicks: AudioContext | undefined

  /** The time in the scene, by the recording that is heard at `time`. Nothing if there is none. */
  lead(time: number, rate: number): number | undefined {
    const sound = useScene().take?.sounds?.find(({ start, end }) => start <= time && time < end)
    const audio = sound && !this.hasFailed && this.audioOf(sound.name)
    const origin = sound ? sound.start - sound.from : 0
    if (!audio || time - origin >= audio.duration - 0.001) return void this.pause()
    if (audio.playbackRate !== rate) audio.playbackRate = rate
    if (this.running?.time !== time || Math.abs(this.running.origin - origin) > 0.01) {
      audio.currentTime = time - origin
      audio.play().catch((error: Error) => {
        if (error.name === 'AbortError') return
        this.hasFailed = true
        useMessages().refuse(`${sound.name} cannot be played here, so the scene runs without it.`)
      })
    }
    this.running = { origin, time: Math.max(time, origin + audio.currentTime) }
    return this.running.time
  }

  /** A number with no recording has a click on each count that is passed. */
  click(from: number, to: number) {
    const { take } = useScene()
    const tick =
      !this.running && take && musicAt(take, to)?.ticks.find(([time]) => from < time && time <= to)
    if (!tick) return
    const context = (this.clicks ??= new AudioContext())
    const tone = new OscillatorNode(context, { frequency: tick[2] === 1 ? 1320 : 880 })
    tone.connect(new GainNode(context, { gain: 0.15 })).connect(context.destination)
    tone.start()
    tone.stop(context.currentTime + 0.03)
  }

  stop() {
    this.pause()
    this.hasFailed = false
  }

  private pause() {
    this.player?.audio.pause()
    this.running = undefined
  }

  private audioOf(name: string) {
    const recording = useShow().show?.recordings.find((each) => each.name === name)
    if (recording && recording !== this.player?.recording) {
      this.player?.drop()
      ;[this.player, this.running] = [{ ...playerOf(recording), recording }, undefined]
    }
    return recording && this.player?.audio
  }
}
