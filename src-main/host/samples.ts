import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { BadInput } from '#core/show/bad-input'
import { stagingOf } from '#core/show/show'
import type { Workers } from '../workers/pool'
import type { Sample } from './api'
import { composeAll, loadShow } from './load'

/** The sample shows that come with the product, one a folder. */
export class Samples {
  private pictured: Promise<Sample[]> | undefined

  constructor(
    private readonly folder: string,
    private readonly workers: Workers,
  ) {}

  private get names(): string[] {
    return readdirSync(this.folder).sort()
  }

  pathOf(name: string): string {
    if (!this.names.includes(name)) throw new BadInput(`There is no sample called "${name}".`)
    return join(this.folder, name, 'show.json')
  }

  /** Each with its first scene blocked, to draw a picture from. Those with most talk come first. */
  all(): Promise<Sample[]> {
    const picture = async (name: string): Promise<Sample> => {
      const show = await composeAll(
        this.workers,
        await loadShow(this.workers, { path: this.pathOf(name) }),
      )
      const take = await this.workers.run('glimpse', stagingOf(show, show.scenes[0]!))
      const colours = Object.fromEntries(show.cast.map((each) => [each.name, each.colour]))
      return { name, title: show.title, take, colours }
    }
    return (this.pictured ??= Promise.all(this.names.map(picture)).then((samples) =>
      samples.sort((a, b) => b.take.lines.length - a.take.lines.length),
    ))
  }
}
