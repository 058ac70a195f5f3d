import { inProse } from '../../show/character'
import { freshId } from '../../show/edits/lists'
import { wordAfterRewrite } from '../../show/edits/script'
import { type Line, wordsOf } from '../../show/line'
import { cueName } from '../../show/marginalia'
import type { Move } from '../../show/move'
import type { Scene } from '../../show/show'
import type { Moment } from '../../show/shot'
import type { Stray } from '../../show/strays'
import { linesOf } from '../../show/stretches'

type Hung = { line: string; word: number }

/** Takes all that hangs on one draft's lines over to the next's. */
export class Carrier {
  readonly strays: Stray[] = []
  private readonly homes = new Map<string, { scene: Scene; line: Line }>()

  /** `scenes` have their lines, and are given the rest. `describe` says what a move is. */
  constructor(
    scenes: Scene[],
    private readonly earlier: Stray[],
    private readonly describe: (move: Move, scene: Scene) => string,
  ) {
    for (const scene of scenes)
      for (const line of scene.lines) this.homes.set(line.id, { scene, line })
  }

  /** `heir` is the scene that it has become, if any has. */
  carry(old: Scene, heir: Scene | undefined) {
    const before = new Map(old.lines.map((line) => [line.id, line]))
    const rehung = <T extends Hung>(item: T): T => {
      const [was, is] = [before.get(item.line)!, this.homes.get(item.line)!.line]
      if (was.text === is.text) return item
      return {
        ...item,
        word:
          is.kind === 'speech'
            ? wordAfterRewrite(item.word, wordsOf(was.text), wordsOf(is.text))
            : 0,
      }
    }
    const sceneOf = (line: string) => this.homes.get(line)?.scene
    /** On the next line that is still in the scene, or else the last. */
    const passedOn = <T extends Hung>(item: T, scene: Scene): T => {
      if (sceneOf(item.line) === scene) return rehung(item)
      const line = this.nearest(old, item.line, scene) ?? scene.lines[0]!.id
      return { ...item, line, word: 0 }
    }
    const opening = heir?.lines[0]?.id

    const moveIds = new Map<string, string>()
    for (const move of old.moves) {
      const scene = move.kind === 'place' ? opening && heir : sceneOf(move.line)
      if (!scene) this.strand(old, move.line, 'moves', move, this.describe(move, old))
      else {
        const carried = move.kind === 'place' ? { ...move, line: opening! } : rehung(move)
        moveIds.set(move.id, this.add(scene, 'moves', carried, 'm'))
      }
    }
    for (const { move, ...remark } of old.remarks) {
      const scene = sceneOf(remark.line)
      const hung = moveIds.has(move ?? '') ? { move: moveIds.get(move!) } : {}
      if (scene) this.add(scene, 'remarks', { ...rehung(remark), ...hung }, 'r')
      else
        this.strand(
          old,
          remark.line,
          'remarks',
          remark,
          `${cueName(remark) || 'Remark'}: ${remark.text}`,
        )
    }
    for (const pause of old.pauses)
      if (sceneOf(pause.line)) sceneOf(pause.line)!.pauses.push(rehung(pause))
      else this.strand(old, pause.line, 'pauses', pause, `A pause of ${pause.seconds} s`)
    for (const focus of old.focus)
      if (sceneOf(focus.line)) sceneOf(focus.line)!.focus.push(focus)
      else this.strand(old, focus.line, 'focus', focus, `The focus on ${inProse(focus.who)}`)
    for (const shot of old.shots) {
      const scene = shot.start ? sceneOf(shot.start.line) : opening && heir
      if (!scene) {
        this.strand(old, shot.start?.line, 'shots', shot, `Shot: ${shot.title ?? shot.kind}`)
        continue
      }
      const moved = (moment?: Moment) => moment && passedOn(moment, scene)
      const keys = shot.keys.map((key) => passedOn(key, scene))
      this.add(
        scene,
        'shots',
        { ...shot, start: moved(shot.start), end: moved(shot.end), keys },
        'c',
      )
    }
    for (const list of ['requirements', 'plans'] as const)
      for (const stretch of old[list]) {
        const [first, last] = linesOf(stretch, old.lines)
        const left = old.lines.slice(first, last + 1).filter(({ id }) => sceneOf(id))
        const scene = left.some(({ id }) => sceneOf(id) === heir)
          ? heir
          : sceneOf(left[0]?.id ?? '')
        const own = left.filter(({ id }) => sceneOf(id) === scene)
        const what = `${inProse(stretch.who)}’s ${list === 'plans' ? 'sketch plan' : 'requirement'}`
        if (!scene) this.strand(old, stretch.line, list, stretch, what)
        else
          this.add(
            scene,
            list,
            {
              ...stretch,
              line: stretch.line && own[0]!.id,
              until: stretch.until && own.at(-1)!.id,
            },
            'p',
          )
      }
    if (heir && opening)
      heir.versions = old.versions.map(({ name, moves }) => ({
        name,
        moves: moves.map((move) => passedOn(move, heir)),
      }))
  }

  /** Lists something as having lost its line. */
  strand(
    old: Scene,
    id: string | undefined,
    list: Stray['list'],
    item: Stray['item'],
    what: string,
  ) {
    const line = old.lines.find((each) => each.id === id) ?? old.lines[0]
    const words = `${line?.kind === 'speech' ? `${line.speaker}: ` : ''}${line?.text ?? ''}`.slice(
      0,
      300,
    )
    const strayId = freshId('x', [...this.earlier, ...this.strays.slice(-1)])
    this.strays.push({
      id: strayId,
      list,
      item,
      what,
      scene: old.title,
      words,
      near: line && this.nearest(old, line.id),
    } as Stray)
  }

  private nearest({ lines }: Scene, id: string, scene?: Scene): string | undefined {
    const index = lines.findIndex((line) => line.id === id)
    const survives = (line: Line) =>
      this.homes.has(line.id) && (!scene || this.homes.get(line.id)!.scene === scene)
    return (lines.slice(index).find(survives) ?? lines.slice(0, index).findLast(survives))?.id
  }

  /** Under its own id, unless that has been taken by something from another scene. */
  private add(
    scene: Scene,
    list: 'moves' | 'remarks' | 'shots' | 'requirements' | 'plans',
    item: Scene[typeof list][0],
    letter: string,
  ) {
    const items: (typeof item)[] = scene[list]
    const id = items.some((each) => each.id === item.id) ? freshId(letter, items) : item.id
    items.push({ ...item, id })
    return id
  }
}
