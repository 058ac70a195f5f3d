// The ways through each kind of step, and the signs by which they are costed.
import { ACTIONS, type MoveKind } from '../../actions/catalogue'
import type { Act, Reading, Statement } from '../grammar/statement'
import { DOWN, OFF, ON, SEATED, STANDING, STATES, type Way } from './chain'
import type { Prices } from './prices'

/** How surely someone is one of those whom a statement is about. `again` is where they have just done the same. */
export type Tie = 'named' | 'again' | 'one of them' | 'bystander' | 'in the crowd'

const STILL = new Set<Act>(['be', 'use', 'notice', 'overhear', 'nothing'])
const WALKING = new Set<Act>([
  'cross',
  'stand',
  'meet',
  'hide',
  'seek',
  'rise',
  'business',
  'shift',
])

/** The state that an act leaves someone in who is on stage. */
function stateAfter(act: Act, state: number): number {
  if (STILL.has(act)) return state
  if (WALKING.has(act)) return STANDING
  const { effects, keepsSeat, placement } = ACTIONS[act as MoveKind]
  if (effects?.presence === 'leaves') return OFF
  if (act === 'sit' || act === 'perch' || act === 'play' || (keepsSeat && state === SEATED))
    return SEATED
  if (effects?.posture) return effects.posture === 'raised' ? STANDING : DOWN
  return placement && !effects?.prop && !ACTIONS[act as MoveKind].roles?.whom ? STANDING : state
}

/** Acts that are alike as evidence. */
function familyOf({ act }: Reading): string {
  if (/^(enter|exit|heard|nothing|be|rise)$/.test(act)) return act
  const state = stateAfter(act, STANDING)
  return state === SEATED ? 'sit' : state === DOWN ? 'go down' : WALKING.has(act) ? 'walk' : 'act'
}

export class Ways {
  private readonly made = new Map<string, Way[]>()
  readonly staying: Way[]

  constructor(private readonly prices: Prices) {
    this.staying = STATES.map((state) => this.way(state, state, []))
  }

  way(from: number, to: number, signs: string[], reading?: number): Way {
    const cost = signs.reduce((sum, sign) => sum + (this.prices[sign] ?? 0), 0)
    // However likely, an exit that is not written is never better than one that is.
    const least = signs.includes('exit beside a written one') ? 0.2 : -Infinity
    return { from, to, signs, reading, cost: Math.max(least, cost) }
  }

  /** Most steps are like many others. */
  shared(key: string, make: () => Way[]): Way[] {
    return this.made.get(key) ?? this.made.set(key, make()).get(key)!
  }

  /** Nothing changes, but it tells against being off, or against being on. */
  seen(ifOff: string[], ifOn: string[]): Way[] {
    if (ifOff.length + ifOn.length === 0) return this.staying
    return this.shared(`${ifOff}/${ifOn}`, () =>
      STATES.map((state) => this.way(state, state, state === OFF ? ifOff : ifOn)),
    )
  }

  private taking(reading: Reading, index: number, { isState }: Statement, extra: string[]): Way[] {
    const family = familyOf(reading)
    const way = (from: number, to: number, ...more: string[]) =>
      this.way(from, to, [`${family}: ${reading.sign}`, ...extra, ...more], index)
    if (family === 'enter') return [way(OFF, STANDING)]
    if (family === 'heard') return [way(OFF, OFF)]
    const ways = ON.map((from) => {
      const to = stateAfter(reading.act, from)
      if (family === 'rise')
        return from === STANDING ? way(from, to, 'rises while standing') : way(from, to)
      if (to === SEATED && family === 'sit' && (from === to) !== !!isState)
        return way(from, to, isState ? 'found seated' : 'sits while seated')
      return from !== STANDING && to === STANDING
        ? way(from, to, 'gets up unwritten')
        : way(from, to)
    })
    const comes = family !== 'exit' && family !== 'nothing' && !reading.sign.startsWith('order')
    return comes
      ? [
          ...ways,
          way(OFF, stateAfter(reading.act, STANDING), 'unwritten entrance', 'entrance to act'),
        ]
      : ways
  }

  /** Any of a statement's readings, or none. */
  stated(statement: Statement, readings: Reading[], tie: Tie): Way[] {
    const { isOptional, isState, isUnderWay } = statement
    const key = `${readings.map(({ act, sign }) => act + sign)} ${isOptional} ${isState} ${isUnderWay} ${tie}`
    return this.shared(key, () => {
      const [first] = readings
      const family = first && familyOf(first)
      const isLoose = !first || isOptional || tie === 'bystander' || tie === 'in the crowd'
      const isWeak = first && /^(gesture|may be off|described|unread)$/.test(first.sign)
      const isTraffic = family === 'enter' || family === 'exit'
      const ignored = isLoose
        ? []
        : isUnderWay && isTraffic
          ? ['ignored: under way']
          : [
              `ignored: ${isWeak ? first.sign : family}`,
              ...(tie !== 'one of them' ? [] : ['ignored by one of them']),
            ]
      const extra =
        tie === 'bystander' || tie === 'in the crowd'
          ? [`${tie}: ${isTraffic ? family : 'act'}`]
          : isOptional
            ? ['optional']
            : []
      const signsAgainst = (state: number) => {
        if (state !== OFF && first && /^(left alone|gone ahead)$/.test(first.sign))
          return [`on though ${first.sign}`]
        // "They go out" says nothing of one who has gone already.
        const isSoAlready = isTraffic && (family === 'exit') === (state === OFF)
        return !isSoAlready
          ? ignored
          : tie === 'one of them'
            ? []
            : tie === 'again'
              ? ['ignored: said again']
              : ignored
      }
      return [
        ...readings.flatMap((reading, index) => this.taking(reading, index, statement, extra)),
        ...STATES.map((state) => this.way(state, state, signsAgainst(state))),
      ]
    })
  }
}
