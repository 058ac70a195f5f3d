// What the run of the dialogue says of one person: at each speech, and in each gap between lines.
import { TALK_OFF } from '../words/manners'
import { isVoice, type Portrait } from '../words/people'
import type { Saying } from '../words/sayings'
import { DOWN, OFF, ON, SEATED, STANDING, STATES, type Way } from './chain'
import type { ReadScene } from './steps'
import type { Ways } from './ways'

/** What a line has one person do: the first thing and the last, by their likeliest readings. */
export interface Doing {
  first: string
  last: string
  /** Whether they make as if to go, or do something that was not understood. */
  mayGo?: boolean
  /** Whether it leaves them low in a way that nobody keeps up for long. */
  isStooping?: boolean
}

/** By line: each person's doing, and whether anyone is written as coming or going. */
export interface Doings {
  byPerson: Map<string, (Doing | undefined)[]>
  entrances: Set<number>
  exits: Set<number>
}

/** In lines: what counts as just now, as soon, as a long absence, and how long a silence goes on telling. */
const [NEAR, SOON, LONG, TELLING] = [3, 8, 25, 40]
const STOOPS_FOR = 8
/** In letters. */
const A_SENTENCE = 35

export class Silences {
  private readonly doings: (Doing | undefined)[]
  /** For each line: the last before it in which they have a part, and the first from it on. */
  private readonly lasts: number[] = []
  private readonly nexts: number[] = []
  /** The lines in which they are called, spoken to or shown by name. */
  private readonly named = new Set<number>()
  private readonly isPlain: boolean
  private readonly remote = new Map<number, Way[]>()

  constructor(
    private readonly scene: ReadScene,
    private readonly person: Portrait,
    private readonly all: Doings,
    private readonly ways: Ways,
    /** Whether the director has put them on as the scene opens. */
    private readonly isWanted: boolean,
  ) {
    const { lines } = scene
    this.doings = all.byPerson.get(person.name) ?? []
    this.isPlain = !this.doings.some((doing) => doing?.isStooping || doing?.last === 'hide')
    const isBusy = (line: number) => !!this.doings[line] || this.speaks(line)
    for (let line = 0, last = -Infinity; line < lines.length; line++) {
      this.lasts[line] = last
      if (isBusy(line)) last = line
      const { addressed, called } = lines[line]!.talk
      if (addressed.includes(person.name) || called.includes(person.name) || this.isShown(line))
        this.named.add(line)
    }
    for (let line = lines.length, next = Infinity; line >= 0; line--)
      this.nexts[line] = next = isBusy(line) ? line : next
  }

  private speaks(line: number) {
    return !!this.scene.lines[line]?.speakers.includes(this.person.name)
  }

  /** Whether a direction by itself names them, other than as an owner. */
  private isShown(at: number) {
    const { line, directions } = this.scene.lines[at]!
    return (
      line.kind === 'direction' &&
      directions.some(({ direction }) =>
        direction.terms.some(
          ({ person }) => person?.names?.length === 1 && person.names[0] === this.person.name,
        ),
      )
    )
  }

  private says(line: number, saying: Saying) {
    return !!this.scene.lines[line]?.talk.sayings.has(saying)
  }

  /** Whether a saying was theirs, or else was said to them, in the last few lines. */
  private heard(line: number, saying: Saying, isOwn: boolean): boolean {
    for (let at = Math.max(0, line - NEAR); at < line; at++) {
      if (!this.says(at, saying) || this.speaks(at) !== isOwn) continue
      const { addressed } = this.scene.lines[at]!.talk
      if (
        isOwn ||
        addressed.includes(this.person.name) ||
        (addressed.length === 0 && (this.speaks(at - 1) || this.speaks(at + 1)))
      )
        return true
    }
    return false
  }

  private exitSigns(line: number, isDone: boolean): string[] {
    const since = line - this.lasts[line]!
    const signs = [this.scene.isEnglish ? 'unwritten exit' : 'exit in another language']
    const add = (holds: unknown, sign: string) => holds && signs.push(sign)
    add(since === 1, 'exit on the last word')
    add(since > NEAR, 'exit long after')
    if (!isDone) return signs
    add(this.person.isServant && since <= NEAR, 'exit of a servant')
    add(
      this.person.isServant &&
        since <= NEAR &&
        this.scene.lines[line - since]!.talk.called.length > 0 &&
        this.speaks(line - since) &&
        this.all.entrances.has(line - 1),
      'exit after announcing',
    )
    add(this.heard(line, 'farewell', true), 'exit after a farewell')
    add(this.heard(line, 'leaving', true), 'exit after saying so')
    add(this.heard(line, 'errand', true), 'exit on an errand')
    add(this.heard(line, 'farewell', false), 'exit when bidden farewell')
    add(this.heard(line, 'dismissal', false), 'exit when dismissed')
    add(
      since === 1 &&
        this.speaks(line - 1) &&
        this.says(line - 1, 'assent') &&
        line > 1 &&
        this.says(line - 2, 'dismissal'),
      'exit on assenting',
    )
    add(since <= NEAR && this.doings[line - since]?.mayGo, 'exit after making to go')
    add(since <= NEAR && this.doings[line - since]?.last === 'exit', 'exit beside a written one')
    add(since <= NEAR && this.all.exits.has(line - 1), 'exit with another')
    add(
      since <= NEAR && [0, 1].some((ahead) => this.says(line + ahead, 'gone')),
      'exit remarked on',
    )
    add(this.scene.isFullyDirected, 'exit unwritten among many directions')
    return signs
  }

  private entranceSigns(line: number): string[] {
    const signs = [this.scene.isEnglish ? 'unwritten entrance' : 'entrance in another language']
    const add = (holds: unknown, sign: string) => holds && signs.push(sign)
    const isAlong = this.all.entrances.has(line - 1)
    add(isAlong, 'entrance with another')
    add(line > 1 && this.isShown(line - 1) && !this.doings[line - 1], 'entrance when shown')
    const { talk, speakers } = this.scene.lines[line - 1]!
    add(
      talk.called.includes(this.person.name),
      this.scene.people.get(speakers[0] ?? '')?.isServant
        ? 'entrance when announced'
        : 'entrance when called',
    )
    const wait = this.nexts[line]! - line
    if (wait > SOON) return [...signs, 'entrance long before it is needed']
    add(wait > 0, isAlong ? 'entrance before it is needed' : 'entrance for nothing')
    add(this.person.isServant, 'entrance of a servant')
    add(this.lasts[line]! < 0, 'first entrance')
    add(
      [-1, 0, 1].some((step) => this.says(line + step, 'greeting')),
      'entrance with a greeting',
    )
    return signs
  }

  /** Far from all that concerns them, one gap is like the next. */
  gap(line: number): Way[] {
    const { lines } = this.scene
    const [since, wait] = [line - this.lasts[line]!, this.nexts[line]! - line]
    const isRemote =
      line > NEAR &&
      since > NEAR &&
      wait > SOON &&
      this.isPlain &&
      !this.all.entrances.has(line - 1) &&
      !this.named.has(line - 1) &&
      !this.named.has(line - 2) &&
      !this.named.has(line - 3)
    if (!isRemote) return this.gapAt(line)
    const key =
      4 * Math.max(-1, this.lasts[line]!) +
      (since < TELLING ? 2 : 0) +
      Number(lines[line]!.line.kind === 'speech')
    return this.remote.get(key) ?? this.remote.set(key, this.gapAt(line)).get(key)!
  }

  private gapAt(line: number): Way[] {
    const { ways, scene, person } = this
    if (line === 0)
      return ways.shared(`opening ${this.nexts[0]! <= NEAR}`, () =>
        STATES.map((state) =>
          ways.way(
            OFF,
            state,
            state === OFF
              ? []
              : [
                  'on at the opening',
                  ...(this.nexts[0]! <= NEAR ? [] : ['on before they are needed']),
                  ...(state === STANDING
                    ? []
                    : [state === SEATED ? 'seated at the opening' : 'down at the opening']),
                ],
          ),
        ),
      )
    const [last, next] = [this.lasts[line]!, this.nexts[line]!]
    const coming =
      next === Infinity
        ? 'for good'
        : this.doings[next]?.first === 'enter'
          ? 'until an entrance'
          : 'for a time'
    const isIdle = scene.lines[line]!.line.kind === 'speech' && next > line + 1 && line - last > 1
    const who = !scene.isEnglish ? 'foreign' : person.isServant ? 'servant' : 'part'
    const how =
      last < 0
        ? `${who} from the opening`
        : line - last < TELLING
          ? `${who} ${coming}`
          : `for long ${coming}`
    const isOccupied =
      (this.isWanted && last < 0) ||
      /^(business|hide|overhear)$/.test(this.doings[last]?.last ?? '')
    const idle = isIdle && !isOccupied ? [`silent ${how}`] : []
    const [exit, entrance] = [
      this.exitSigns(line, coming !== 'for a time' || next - last > LONG),
      this.entranceSigns(line),
    ]
    const sit = [
      'unwritten sit',
      ...(this.speaks(line) &&
      !this.doings[line] &&
      !this.doings[line - 1] &&
      !this.doings[line - 2]
        ? []
        : ['sit at a poor time']),
      ...(this.speaks(line) && scene.lines[line]!.line.text.length > A_SENTENCE
        ? []
        : ['sit with little to say']),
      ...(this.speaks(line) && scene.lines[line]!.line.text.slice(0, 40).includes('!')
        ? ['sit on an outcry']
        : []),
      ...(/^(rise|be|sit)$/.test(this.doings[line + 1]?.first ?? this.doings[line + 2]?.first ?? '')
        ? ['sit only just in time']
        : []),
    ]
    const stoop = this.doings
      .slice(Math.max(0, line - TELLING), line)
      .findLastIndex((doing) => doing?.isStooping)
    // Nothing is expected of the dead and the sleeping.
    const isLaidLow =
      /^(die|sleep|faint|lie|recline)$/.test(this.doings[last]?.last ?? '') &&
      !this.speaks(last + 1)
    const low = isLaidLow
      ? []
      : [
          ...idle,
          ...(stoop >= 0 && Math.min(line, TELLING) - stoop > STOOPS_FOR
            ? ['still on the floor']
            : []),
        ]
    const isHiding =
      this.doings
        .slice(Math.max(0, line - TELLING), line)
        .findLast((doing) => doing && doing.last !== 'overhear')?.last === 'hide'
    const rise = ['unwritten rise', ...(this.speaks(line) ? [] : ['rise at a poor time'])]
    return ways.shared(`${idle}/${exit}/${entrance}/${sit}/${low}/${rise}/${isHiding}`, () => [
      ...(isHiding ? [] : [ways.way(STANDING, SEATED, [...sit, ...idle])]),
      ...ON.map((state) =>
        ways.way(state, OFF, state === STANDING ? exit : [...exit, 'gets up unwritten']),
      ),
      ways.way(OFF, OFF, []),
      ...ON.map((state) => ways.way(state, state, state === DOWN ? low : idle)),
      ways.way(OFF, STANDING, [...entrance, ...idle]),
      ...[SEATED, DOWN].map((state) => ways.way(state, STANDING, [...rise, ...idle])),
    ])
  }

  speech(line: number): Way[] {
    const { ways, scene, person, doings } = this
    const { speakers, isOff, talk } = scene.lines[line]!
    if (!this.speaks(line)) {
      const has = (names: string[]) => names.includes(person.name)
      if (has(talk.addressed)) return ways.seen(isOff ? [] : ['spoken to while off'], [])
      return ways.seen(
        [],
        has(talk.sought)
          ? ['asked after while on']
          : has(talk.spokenOf)
            ? ['spoken of while on']
            : [],
      )
    }
    if (isOff) return ways.seen([], ['on though marked off'])
    if (isVoice(person.name)) return ways.seen([], ['a voice in view'])
    let last = this.lasts[line]!
    // One mark serves for a run of speeches.
    while (
      last >= 0 &&
      !doings[last] &&
      !scene.lines[last]!.isOff &&
      last - this.lasts[last]! <= NEAR &&
      line - last < LONG
    )
      last = this.lasts[last]!
    const isTalkOff = scene.lines
      .slice(Math.max(0, last, line - 2 * SOON), line)
      .some(({ line }) => line.kind === 'direction' && TALK_OFF.test(line.text))
    const wasOff =
      isTalkOff ||
      (last >= 0 &&
        line - this.lasts[line]! <= 2 * NEAR &&
        (doings[last] ? doings[last]!.last === 'heard' : scene.lines[last]!.isOff))
    const isComing = doings.slice(line, line + NEAR + 1).find(Boolean)?.first === 'enter'
    const how =
      speakers.length > 1
        ? ' with others'
        : wasOff
          ? ' as before'
          : isComing
            ? ' on the way in'
            : doings[line - 1]?.last === 'exit' || doings[line]?.last === 'exit'
              ? ' on the way out'
              : ''
    return ways.seen([`speaks while off${how}`], [])
  }
}
