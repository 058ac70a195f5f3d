// What a stage manager says, and on which word.
import type { Hung } from '../show/counted-cues'
import { cueName, cuesIn, type Remark } from '../show/remark'
import type { Scene } from '../show/show'
import { cueAt, timeOfCue } from '../take/counts'
import type { SceneTake } from '../take/take'

/** Seconds before a cue, unless it has its own. */
export const USUAL_NOTICE = { warning: 60, standby: 15 }
/** Cues that go within this many seconds of the last are warned and stood by with it. */
const IN_A_RUN = 10

export interface Call extends Hung {
  kind: 'warning' | 'standby' | 'go'
  cues: Remark[]
  time: number
}

/** In order. Notice that would fall before the scene opens is given as it opens, where a warning would add nothing to the standby. */
export function callsIn(scene: Scene, take: SceneTake): Call[] {
  const goes = cuesIn([scene]).map((cue): Call => {
    const time = take.moves.find(({ id }) => id === cue.move)?.start ?? timeOfCue(take, cue)
    return { kind: 'go', cues: [cue], line: cue.line, word: cue.word, count: cue.count, time }
  })
  const noticesOf = (kind: keyof typeof USUAL_NOTICE) => {
    const calls: Call[] = []
    let lastGo = -Infinity
    for (const { cues, time: go } of goes) {
      const own = cues[0]![kind]
      if (own === 0) continue
      const time = Math.max(0, go - (own ?? USUAL_NOTICE[kind]))
      const at = cueAt(take, time) ?? { line: scene.lines[0]!.id, word: 0 }
      const last = calls.at(-1)
      if (last && (last.time === time || (own === undefined && go - lastGo <= IN_A_RUN)))
        last.cues.push(...cues)
      else calls.push({ kind, cues: [...cues], ...at, time })
      lastGo = go
    }
    return calls
  }
  const standbys = noticesOf('standby')
  const isEarlier = ({ time, cues }: Call) =>
    standbys.every((standby) => standby.time > time || !standby.cues.includes(cues[0]!))
  return [...noticesOf('warning').filter(isEarlier), ...standbys, ...goes].sort(
    (a, b) => a.time - b.time,
  )
}

export function callInWords({ kind, cues }: Call): string {
  const names = cues.map(cueName).join(', ')
  return { warning: `Warn ${names}`, standby: `Stand by ${names}`, go: `${names} GO` }[kind]
}
