import type { Interview } from '#core/mind/playing/interview'
import { habitIn, type Suggestion } from '#core/planner/learning/habits'
import type { Edit } from '#core/show/edits/apply'
import { sceneCalled, stagingOf } from '#core/show/show'
import type { Workers } from '../workers/pool'
import { concerning } from './load'
import type { Editor } from './editor'
import type { Note } from '#core/take/take'
import type { TypedMove } from '#core/planner/direct'

/** The calls that work something out from a scene or a file. They change nothing, and so wait for no turn. */
export class Questions {
  constructor(
    private readonly workers: Workers,
    private readonly editor: () => Editor,
  ) {}

  async view(scene: string, edits: Edit[]) {
    await this.editor().backlog.hurry(scene)
    return this.workers.run('view', this.editor().tried(edits, scene))
  }

  async clip(scene: string, edits: Edit[], start: number, seconds: number) {
    const staging = await this.editor().stagingAfter(edits, scene)
    const clip = await this.workers.run('clip', { staging, start, seconds })
    return { ...clip, poses: Buffer.from(clip.poses.buffer).toString('base64') }
  }

  breakdown(scene: string, edits: Edit[]) {
    return this.workers.run('breakdown', this.editor().tried(edits, scene).staging)
  }

  async footprints(scene: string, edits: Edit[]) {
    return this.workers.run('footprints', await this.editor().stagingAfter(edits, scene))
  }

  async awareness(scene: string, edits: Edit[]) {
    return this.workers.run('awareness', await this.editor().stagingAfter(edits, scene))
  }

  /** Each idea is a job of its own, so that an edit waits for one at most. */
  async fix(scene: string, note: Pick<Note, 'start' | 'text'>) {
    const staging = await this.editor().stagingAfter([], scene)
    const blocking = () => sceneCalled(this.editor().show, scene)
    const asked = blocking()
    const found = await this.workers.run('fixIdeas', { staging, note })
    for (const fix of found?.ideas ?? []) {
      if (blocking() !== asked) break
      const tried = { staging, fix, note: found!.note, notes: found!.notes }
      if (await this.workers.run('mends', tried)) return fix
    }
    return null
  }

  async tryMove(scene: string, typed: TypedMove) {
    return this.workers.run('tryMove', {
      staging: await this.editor().stagingAfter([], scene),
      typed,
    })
  }

  async watchers(scene: string, edits: Edit[], move: string) {
    return this.workers.run('watchers', {
      staging: await this.editor().stagingAfter(edits, scene),
      move,
    })
  }

  drawing(name: string, base64: string) {
    return concerning(name, this.workers.run('drawing', Buffer.from(base64, 'base64')))
  }

  async firstPage(name: string, base64: string) {
    const { png, pages } = await concerning(
      name,
      this.workers.run('firstPage', Buffer.from(base64, 'base64')),
    )
    return { base64: Buffer.from(png).toString('base64'), pages }
  }

  business(scene: string, who: string) {
    return this.workers.run('business', { staging: this.editor().staging(scene), who })
  }

  chunk(scene: string, move: string) {
    return this.workers.run('chunk', { staging: this.editor().staging(scene), move })
  }

  async suggestion(): Promise<Suggestion | null> {
    const { show } = this.editor()
    const directed = show.scenes.filter(({ moves }) =>
      moves.some(({ source, to }) => source === 'director' && to),
    )
    const corrections = await Promise.all(
      directed.map((scene) => this.workers.run('corrections', stagingOf(show, scene))),
    )
    const habit = habitIn(corrections.flat(), show.knowledge)
    if (!habit) return null
    const staging = stagingOf(show, sceneCalled(show, habit.latest.scene))
    return {
      times: habit.times,
      chunk: await this.workers.run('chunk', { staging, move: habit.latest.move, habit }),
    }
  }

  async effect(scene: string, name: string, text: string) {
    await this.editor().backlog.hurry(scene)
    return this.workers.run('effect', { staging: this.editor().staging(scene), name, text })
  }

  ensemble(scene: string) {
    return this.workers.run('ensemble', this.editor().staging(scene))
  }

  deliberations(scene: string, who: string) {
    return this.workers.run('deliberations', { staging: this.editor().staging(scene), who })
  }

  interview(scene: string, asked: Interview) {
    return this.workers.run('interview', { staging: this.editor().staging(scene), asked })
  }

  async cut(scene: string, edits: Edit[]) {
    return this.workers.run('cut', { staging: await this.editor().stagingAfter(edits, scene) })
  }

  ask(scene: string, question: string, line: number) {
    return this.workers.run('ask', { staging: this.editor().staging(scene), question, line })
  }
}
