import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { BadInput } from '#core/show/bad-input'
import { stagingOf } from '#core/show/show'
import type { Workers } from '../workers/pool'
import type { Sample } from './api'
import { composeAll, loadShow } from './load'

/** The sample shows that come with the product, one a folder. */
export class Samples {
  private readonly pictured = new Map<string, Promise<Sample>>()

  constructor(
    private readonly folder: string,
    private readonly workers: Workers,
  ) {}

  /** Those with most talk come first. */
  get names(): string[] {
    const talkIn = (name: string) => statSync(join(this.folder, name, 'script.fountain')).size
    return readdirSync(this.folder).sort((a, b) => talkIn(b) - talkIn(a))
  }

  pathOf(name: string): string {
    if (!this.names.includes(name)) throw new BadInput(`There is no sample called "${name}".`)
    return join(this.folder, name, 'show.json')
  }

  /** With its first scene blocked, to draw a picture from. */
  called(name: string): Promise<Sample> {
    const path = this.pathOf(name)
    if (!this.pictured.has(name)) this.pictured.set(name, this.picture(name, path))
    return this.pictured.get(name)!
  }

  private async picture(name: string, path: string): Promise<Sample> {
    const loaded = await loadShow(this.workers, { path })
    const show = await composeAll(this.workers, loaded, {}, loaded.scenes[0]!.id)
    const take = await this.workers.run('glimpse', stagingOf(show, show.scenes[0]!))
    const colours = Object.fromEntries(show.cast.map((each) => [each.name, each.colour]))
    return { name, title: show.title, take, colours }
  }
}
