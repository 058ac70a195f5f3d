import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { newTroubles } from '#core/export/venue-troubles'
import { BadInput } from '#core/show/bad-input'
import { stagingOf } from '#core/show/show'
import { type Venue, venueText } from '#core/show/venue'
import { withFile, writeWhole } from '../store/files'
import { namesIn } from '../store/folders'
import { Workers } from '../workers/pool'
import { Editor } from './editor'
import { everyScene } from './every-scene'
import { concerning } from './load'
import { fileNameFor, Shelf } from './shelf'

const ENDING = '.venue.json'

/** The calls about venues, and those that look at every scene as it is played in one. */
export class TheatreCalls {
  constructor(
    private readonly workers: Workers,
    private readonly editor: () => Editor,
    private readonly shelf: Shelf,
  ) {}

  private get folder() {
    return join(this.shelf.folder, 'Venues')
  }

  private pathOf(name: string) {
    return join(this.folder, fileNameFor(name) + ENDING)
  }

  venues() {
    return namesIn(this.folder)
      .filter((name) => name.endsWith(ENDING))
      .map((name) => name.slice(0, -ENDING.length))
  }

  keptVenue(name: string) {
    const file = this.venues().find((each) => each === name)
    if (!file) throw new BadInput(`No venue is kept as “${name}”.`)
    const path = join(this.folder, file + ENDING)
    return concerning(
      path,
      this.workers.run(
        'venue',
        withFile(path, () => readFileSync(path)),
      ),
    )
  }

  keepVenue(replaces: boolean) {
    const { venue } = this.editor().show
    if (!venue) throw new BadInput('The show has no venue.')
    const [path, text] = [this.pathOf(venue.name), venueText(venue)]
    const isAnother = withFile(path, () => existsSync(path) && readFileSync(path, 'utf8') !== text)
    if (isAnother && !replaces) return null
    writeWhole(path, text)
    return path
  }

  readVenue(name: string, base64: string) {
    return concerning(name, this.workers.run('venue', Buffer.from(base64, 'base64')))
  }

  readSeats(name: string, base64: string) {
    const job = { bytes: Buffer.from(base64, 'base64'), units: this.editor().show.units }
    return concerning(name, this.workers.run('seats', job))
  }

  seatMap() {
    return everyScene(this.editor(), (show, scene) =>
      this.workers.run('sight', stagingOf(show, scene)),
    )
  }

  sceneEnds() {
    return everyScene(this.editor(), (show, scene) =>
      this.workers.run('ends', stagingOf(show, scene)),
    )
  }

  venueTroubles(before: Venue | null) {
    return everyScene(this.editor(), async (show, scene) => {
      const [old, now] = await Promise.all(
        [{ ...show, venue: before ?? undefined }, show].map((each) =>
          this.workers.run('troubles', stagingOf(each, scene)),
        ),
      )
      return { id: scene.id, title: scene.title, troubles: newTroubles(old!, now!) }
    })
  }
}
