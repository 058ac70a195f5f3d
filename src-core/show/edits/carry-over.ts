import { boundsOf } from '../../geometry/polygon'
import { inProse } from '../character'
import { musicByLine, musicIn } from '../counted-cues'
import { cueInWords, directionsIn } from '../line'
import { noMarginalia, type Version } from '../marginalia'
import type { Move } from '../move'
import { countInWords } from '../music'
import { notationOf } from '../notation'
import { cueName, type Remark } from '../remark'
import { isOfALine, type Ruling, rulingInWords } from '../ruling'
import { momentsIn, type OwnShot, withMoments } from '../shot'
import { type Scene, setOf, type Show } from '../show'
import type { Stray } from '../strays'
import { linesOf } from '../stretches'
import { type OnWord, WordTrail } from '../word-trail'
import { freshId, freshName } from './lists'

/** The lists of a scene whose items hang on its lines. */
export const HANGERS = [
  ...['moves', 'remarks', 'pauses', 'ties', 'times', 'focus', 'rulings', 'shots'],
  ...['requirements', 'plans', 'versions'],
] as const

/** A scene with nothing hung on it. */
export function bare(scene: Scene): Scene {
  const { accepted, byHand, covered, presets } = scene
  return { ...scene, ...noMarginalia(), moves: [], accepted, byHand, covered, presets }
}

/** Takes all that hangs on one script's words over to the next's, and lists whatever has lost its word. */
export class Carrier {
  readonly strays: Stray[] = []
  private readonly trail: WordTrail
  private readonly homes = new Map<string, Scene>()
  private lastStray: number

  /** `scenes` have their lines, and are given the rest. */
  constructor(
    private readonly show: Show,
    olds: Scene[],
    private readonly scenes: Scene[],
  ) {
    this.trail = new WordTrail(
      olds.flatMap(({ lines }) => lines),
      scenes.flatMap(({ lines }) => lines),
    )
    for (const scene of scenes) for (const { id } of scene.lines) this.homes.set(id, scene)
    this.lastStray = Number(freshId('x', show.strays).slice(1)) - 1
    const ids = new Set(olds.flatMap(({ lines }) => lines.map(({ id }) => id)))
    for (const stray of show.strays)
      this.strays.push(
        stray.list === 'shots' &&
          stray.lost &&
          momentsIn(stray.item).some(({ line }) => ids.has(line))
          ? { ...stray, ...this.followShot(stray.item, stray.lost) }
          : stray,
      )
  }

  /** `heir` is the scene that it has become, if any has. */
  carry(old: Scene, heir: Scene | undefined) {
    this.carryBlocking(old, old, heir, (scene) => scene, this.strays)
    for (const pause of old.pauses) {
      const at = this.trail.follow(pause)
      const { pauses } = this.homes.get(at?.line ?? '') ?? {}
      if (at && !pauses!.some(({ line, word }) => line === at.line && word === at.word))
        pauses!.push({ ...pause, ...at })
      else
        this.strays.push(this.stray(old, pause, 'pauses', pause, `A pause of ${pause.seconds} s`))
    }
    for (const focus of old.focus) {
      const line = this.trail.heirOf(focus.line)
      const own = this.homes.get(line ?? '')?.focus
      const isTaken = line !== focus.line && old.focus.some((each) => each.line === line)
      if (line && !isTaken && !own!.some((each) => each.line === line))
        own!.push({ ...focus, line })
      else
        this.strays.push(
          this.stray(old, focus, 'focus', focus, `The focus on ${inProse(focus.who)}`),
        )
    }
    this.carryTiming(old)
    for (const ruling of old.rulings) this.carryRuling(old, ruling)
    for (const shot of old.shots) this.carryShot(old, shot, heir)
    this.carryStretches(old, heir)
    for (const version of old.versions) this.carryVersion(old, version, heir)
  }

  strayMove(scene: Scene, move: Move): Stray {
    const { floor } = setOf(this.show, scene) ?? this.show.sets[0]!
    const what = `${inProse(move.who)}: ${notationOf(move, boundsOf(floor), Infinity)}`
    return this.stray(scene, move, 'moves', move, what)
  }

  /** A cut line has no use for its time. */
  private carryTiming(old: Scene) {
    for (const tie of old.ties) {
      const at = tie.count ? this.trail.follow(tie) : this.headOf(old, tie.line)
      const ties = this.homes.get(at?.line ?? '')?.ties
      if (at && !ties!.some(({ line, word }) => line === at.line && word === at.word))
        ties!.push({ ...tie, ...at })
      else if (tie.count)
        this.strays.push(
          this.stray(old, tie, 'ties', tie, `The word on ${countInWords(tie.count)}`),
        )
    }
    for (const time of old.times) this.homes.get(time.line)?.times.push(time)
  }

  /** The head of what a line has become, or else of the next that is left. */
  private headOf({ lines }: Scene, id: string): OnWord | undefined {
    for (const later of lines.slice(lines.findIndex((each) => each.id === id))) {
      const line = this.trail.heirOf(later.id)
      if (line) return { line, word: 0 }
    }
    return undefined
  }

  /** Gives where a number goes, with all that hangs on its counts. Nothing for anything else, or if its lines are all cut. */
  private numbersIn(old: Scene) {
    const music = musicByLine(old)
    const heads = new Map(
      musicIn(old).map((cue) => {
        const line = old.lines
          .filter(({ id }) => music.get(id) === cue)
          .map(({ id }) => this.trail.heirOf(id))
          .find(Boolean)
        return [cue, line ? { line, word: 0 } : undefined]
      }),
    )
    return (item: Move | Remark) =>
      (item.count ?? (item as Remark).music) ? heads.get(music.get(item.line)!) : undefined
  }

  /** It belongs to the direction on its word if there is one, and to the line if it is about all of that. */
  private carryRuling(old: Scene, ruling: Ruling) {
    const line = old.lines.find(({ id }) => id === ruling.line)
    const own = line?.kind === 'speech' && line.directions.find(({ word }) => word === ruling.word)
    const heir = this.trail.heirOf(ruling.line)
    const at =
      isOfALine(ruling) || line?.kind === 'direction'
        ? heir && { line: heir, word: 0 }
        : (own && this.trail.followDirection(ruling, own.text)) || this.trail.follow(ruling)
    if (at) this.homes.get(at.line)!.rulings.push({ ...ruling, ...at })
    else this.strays.push(this.stray(old, ruling, 'rulings', ruling, rulingInWords(ruling)))
  }

  /** A move that a direction asked for belongs to the direction, and not to the word after it. */
  private followMove(old: Scene, move: Move): OnWord | undefined {
    const line = move.source === 'script' && old.lines.find(({ id }) => id === move.line)
    const own =
      line && line.kind === 'speech'
        ? directionsIn(line).filter(({ word }) => word === move.word)
        : []
    const direction = own.find(({ text }) => text === move.why?.direction) ?? own[0]
    return (
      (direction && this.trail.followDirection(move, direction.text)) ?? this.trail.follow(move)
    )
  }

  /** Of a scene or of one of its versions. `within` gives the like of it in any new scene. */
  private carryBlocking(
    old: Scene,
    { moves, remarks }: Pick<Version, 'moves' | 'remarks'>,
    heir: Scene | undefined,
    within: (scene: Scene) => Pick<Version, 'moves' | 'remarks'>,
    strays: Stray[],
  ) {
    const opening = heir?.lines[0] && { line: heir.lines[0].id, word: 0 }
    const [carried, withNumber] = [new Map<string | undefined, Move>(), this.numbersIn(old)]
    for (const move of moves) {
      const at = move.kind === 'place' ? opening : (withNumber(move) ?? this.followMove(old, move))
      if (at)
        carried.set(move.id, add(within(this.homes.get(at.line)!).moves, { ...move, ...at }, 'm'))
      else strays.push(this.strayMove(old, move))
    }
    for (const { move: id, ...remark } of remarks) {
      const move = carried.get(id)
      const at = move
        ? { line: move.line, word: move.word, move: move.id }
        : (withNumber(remark) ?? this.trail.follow(remark))
      if (at) add<Remark>(within(this.homes.get(at.line)!).remarks, { ...remark, ...at }, 'r')
      else if (!remark.isFound)
        strays.push(
          this.stray(
            old,
            remark,
            'remarks',
            remark,
            `${cueName(remark) || 'Remark'}: ${remark.text}`,
          ),
        )
    }
  }

  /** Each scene that has any of its lines gets that part of it. One whose lines are all cut goes to the nearest scene. */
  private carryVersion(old: Scene, version: Version, heir: Scene | undefined) {
    const parts = new Map<Scene, Version>()
    const partIn = (scene: Scene) => {
      const name = freshName(
        scene === heir || heir ? version.name : `${old.title}: ${version.name}`.slice(-190),
        scene.versions.map((each) => each.name),
      )
      if (!parts.has(scene)) {
        parts.set(scene, { name, lines: [], moves: [], remarks: [], strays: [] })
        scene.versions.push(parts.get(scene)!)
      }
      return parts.get(scene)!
    }
    const covered = version.lines ?? old.lines.map(({ id }) => id)
    for (const line of new Set(covered.flatMap((id) => this.trail.heirsOf(id))))
      partIn(this.homes.get(line)!).lines!.push(line)
    const strays = [...version.strays]
    this.carryBlocking(old, version, heir, partIn, strays)
    if (strays.length === 0 && parts.size > 0) return
    const index = Math.min(this.show.scenes.indexOf(old), this.scenes.length - 1)
    partIn(heir ?? [...parts.keys()][0] ?? this.scenes.at(index)!).strays = strays
  }

  private followShot(shot: OwnShot, gone: number[] = []) {
    const followed = momentsIn(shot).map((moment, at) =>
      gone.includes(at) ? undefined : this.trail.follow(moment),
    )
    return {
      item: withMoments(shot, (moment, at) => ({ ...moment, ...followed[at] })),
      lost: followed.flatMap((moment, at) => (moment ? [] : at)),
    }
  }

  private carryShot(old: Scene, shot: OwnShot, heir: Scene | undefined) {
    const { item, lost } = this.followShot(shot)
    const homes = momentsIn(item).map(({ line }) => this.homes.get(line))
    const scene = shot.start ? homes[0] : heir
    homes.forEach((home, at) => home !== scene && !lost.includes(at) && lost.push(at))
    if (scene && lost.length === 0) return void add(scene.shots, item, 'c')
    const at = momentsIn(shot)[lost[0] ?? 0]
    this.strays.push({
      ...this.stray(old, at, 'shots', item, `Shot: ${shot.title ?? shot.kind}`),
      lost,
    })
  }

  private carryStretches(old: Scene, heir: Scene | undefined) {
    for (const list of ['requirements', 'plans'] as const)
      for (const stretch of old[list]) {
        const [first, last] = linesOf(stretch, old.lines)
        const left = new Set(
          old.lines.slice(first, last + 1).flatMap(({ id }) => this.trail.heirsOf(id)),
        )
        const homes = [...left].map((id) => this.homes.get(id))
        const isWhole = !stretch.line && !stretch.until
        const scene = homes.includes(heir) || (isWhole && heir) ? heir : homes[0]
        const own = scene?.lines.filter(({ id }) => left.has(id)) ?? []
        const what = `${inProse(stretch.who)}’s ${list === 'plans' ? 'sketch plan' : 'requirement'}`
        const ends = {
          ...(stretch.line && { line: own[0]?.id }),
          ...(stretch.until && { until: own.at(-1)?.id }),
        }
        if (scene) add(scene[list], { ...stretch, ...ends }, 'p')
        else this.strays.push(this.stray(old, { line: stretch.line }, list, stretch, what))
      }
  }

  private stray(
    old: Scene,
    at: Partial<OnWord> | undefined,
    list: Stray['list'],
    item: Stray['item'],
    what: string,
  ): Stray {
    const index = Math.max(
      0,
      old.lines.findIndex(({ id }) => id === at?.line),
    )
    const line = old.lines[index]
    const survives = ({ id }: { id: string }) => this.homes.has(id)
    const near =
      old.lines.slice(index).find(survives) ?? old.lines.slice(0, index).findLast(survives)
    const words = line
      ? `${line.kind === 'speech' ? `${line.speaker}, ` : ''}${cueInWords(line, at?.word ?? 0)}`
      : ''
    return {
      id: `x${++this.lastStray}`,
      list,
      item,
      what,
      scene: old.title,
      words,
      ...(near && { near: near.id }),
    } as Stray
  }
}

/** Under its own id, unless that has been taken by something from another scene. */
function add<T extends { id: string }>(items: T[], item: T, letter: string): T {
  const id = items.some((each) => each.id === item.id) ? freshId(letter, items) : item.id
  items.push({ ...item, id })
  return items.at(-1)!
}
