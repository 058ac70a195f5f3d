import idioms from '../../assets/plans/idioms.cml?raw'
import { rounded } from '../geometry/point'
import { Miscalculation } from '../logic/arithmetic'
import type { Compound } from '../logic/cells'
import { inCml } from '../mind/cml/library'
import { Program } from '../mind/cml/program'
import { Reasoner } from '../mind/reasoner'
import { isBadInput } from '../show/bad-input'
import type { SceneTake, Span } from '../take/take'
import { CAMERAS, wishIn } from './camera-library'
import type { Wish } from './framing'
import { Watching } from './watching'

export interface Wanted extends Wish, Span {
  why?: string
}

/** How often a show's idioms may come to a dead end before they are given up. */
const MOST_FAILURES = 5

/** The show's own idioms, with the library's behind them. */
export const idiomsWith = (own: string) =>
  new Program<Watching>('import cameras; import own; import idioms;', 'the idioms', {
    cameras: CAMERAS,
    own: { text: own, label: 'the show’s idioms' },
    idioms: { text: idioms },
  })

/** Follows the idioms through the stretches of a scene that the director has left open. */
export class Coverer {
  /** The first thing that went wrong with the show's own idioms. */
  trouble: { time: number; text: string } | undefined
  private readonly watching: Watching
  private program: Program<Watching>
  private failures = 0

  constructor(take: SceneTake, own: string) {
    this.watching = new Watching(take)
    try {
      this.program = idiomsWith(own)
    } catch (error) {
      if (!isBadInput(error)) throw error
      this.trouble = { time: 0, text: error.message }
      this.program = idiomsWith('')
    }
  }

  cover({ start, end }: Span): Wanted[] {
    const { watching } = this
    const shots: Omit<Wanted, 'end'>[] = []
    let reasoner: Reasoner<Watching> | undefined
    let why: string | undefined
    Object.assign(watching, { until: end, shot: undefined }).goTo(start)
    const perform = ({ key, args }: Compound) => {
      if (key === 'because') why = inCml(args[0]!).replaceAll('"', '')
      if (key !== 'cut') return
      shots.push({
        ...wishIn(watching, args),
        start: shots.length > 0 ? rounded(watching.time) : start,
        why,
      })
      watching.shot = shots.at(-1)
    }
    while (watching.time < end) {
      try {
        reasoner ??= new Reasoner(this.program, watching)
        const thought = reasoner.think({})
        if ('trouble' in thought) this.fail(thought.trouble, thought.isMistake)
        if ('trouble' in thought || thought.isLast) reasoner = undefined
        if ('actions' in thought) thought.actions.forEach(perform)
      } catch (error) {
        if (!isBadInput(error) && !(error instanceof Miscalculation)) throw error
        this.fail(error.message, true)
        reasoner = undefined
      }
      watching.tick()
    }
    if (shots.length === 0) return [{ kind: 'master', subjects: [], start, end }]
    return shots.map((shot, at) => ({ ...shot, end: shots[at + 1]?.start ?? end }))
  }

  private fail(text: string, isMistake: boolean) {
    this.trouble ??= { time: this.watching.time, text }
    if (isMistake || ++this.failures > MOST_FAILURES) this.program = idiomsWith('')
  }
}
