import { existsSync, readFileSync } from 'node:fs'
import { basename } from 'node:path'
import { blockingText } from '#core/export/blocking-text'
import { breakdownText } from '#core/export/breakdown-text'
import { type Delivery, deliverySchema, estimateInWords } from '#core/export/frames'
import { type Paper, type PaperOrder, paperOrderSchema, PAPERS } from '#core/export/paperwork'
import { readingText } from '#core/export/reading-text'
import { reviewText } from '#core/export/review-text'
import { replyLines } from '#core/planner/ask'
import { takeFrom } from '#core/planner/pipeline'
import { previewText } from '#core/script/redraft/preview'
import { BadInput } from '#core/show/bad-input'
import type { Move } from '#core/show/move'
import { parsed, type Scene, shootOf, type Show, type Staging, stagingOf } from '#core/show/show'
import type { SceneTake } from '#core/take/take'
import { composeAll, concerning, loadShow } from '../host/load'
import { withFile } from '../store/files'
import { checkPlaceForShow, writeOutput, writeShowOutput } from '../store/output-file'
import { type Aim, checkPlace, isSameFile } from '../store/overwriting'
import type { Workers } from '../workers/pool'
import { openableSource } from '../workers/read-input'
import { exportCommand } from './export-scene'
import { filesOf } from './inputs'
import { warnOf } from './warnings'

export const FORMATS = [
  'source',
  'bvh',
  'gltf',
  'usd',
  'shots',
  ...(Object.keys(PAPERS) as Paper[]),
] as const

const STANDARD_OUTPUT = 1

const isPaper = (format: string): format is Paper => format in PAPERS

export interface Options extends Partial<Delivery> {
  json?: boolean
  why?: boolean
  beliefs?: boolean
  fixes?: boolean
  shots?: boolean
  review?: boolean
  paper?: PaperOrder['size']
  scriptSide?: PaperOrder['side']
  at?: number
  pages?: string
  since?: string
  estimate?: boolean
  venue?: string
  all?: boolean
  budget?: number
  force?: boolean
  keep?: 'mine' | 'draft'
  scene?: number
  line?: number
  lines?: [number, number]
  who?: string
  again?: boolean
  alternative?: number
  format: (typeof FORMATS)[number]
  output: string
}

const print = (text: string) => void process.stdout.write(text.endsWith('\n') ? text : `${text}\n`)

/** The commands that work on one input file. Each gives its exit code, or nothing for 0. */
export class Commands {
  constructor(
    private readonly workers: Workers,
    private readonly path: string,
    private readonly options: Options,
  ) {}

  async read() {
    const show = await this.load()
    if (this.options.review) {
      if (!show.review)
        throw new BadInput(`${this.path}: it was not imported from a script, so it has no review`)
      return print(this.options.json ? JSON.stringify(show.review) : reviewText(show.review, show))
    }
    const reading = await this.workers.run('reading', show)
    print(this.options.json ? JSON.stringify(reading) : readingText(reading))
  }

  async breakdown() {
    const show = await this.load()
    const scenes = this.options.scene === undefined ? show.scenes : [this.sceneIn(show)]
    const jobs = scenes.map((scene) => this.workers.run('breakdown', stagingOf(show, scene)))
    const reports = await concerning(this.path, Promise.all(jobs))
    const whole = { format: 'apprentice-breakdown/1', title: show.title, scenes: reports }
    print(this.options.json ? JSON.stringify(whole) : breakdownText(reports))
  }

  async import() {
    const [{ output }, aim] = [this.options, await this.aim()]
    checkPlaceForShow(output, aim)
    writeShowOutput(output, await this.composed(await this.load()), aim)
  }

  async redraft(path: string) {
    const { output, json, keep } = this.options
    const aim = output ? await this.aim(path) : {}
    if (output) checkPlaceForShow(output, aim)
    const keepsMine = keep && keep === 'mine'
    const job = { show: await this.composed(await this.load()), input: { path }, keepsMine }
    const { show, preview } = await concerning(path, this.workers.run('redraft', job))
    warnOf(show, path)
    if (output) writeShowOutput(output, show, aim)
    print(json ? JSON.stringify(preview) : previewText(preview))
  }

  /** The inputs are searched for the files that they name only if there is something to replace. */
  private async aim(...others: string[]): Promise<Aim> {
    const [{ output, force }, given] = [this.options, [this.path, ...others]]
    const venue = this.options.venue ?? []
    const inputs = existsSync(output) ? (await Promise.all(given.map(filesOf))).flat() : given
    return { inputs: inputs.concat(venue), force }
  }

  /** The kind of file goes by the output's extension. */
  private async printed(loaded: Show, paper: Paper): Promise<Uint8Array> {
    const { output, paper: size, scriptSide: side, who, at, pages, since } = this.options
    const file = /\.(pdf|csv|svg|png|dxf)$/i.exec(output)?.[1]!.toLowerCase() ?? PAPERS[paper][1][0]
    const scene =
      this.options.scene === undefined && paper !== 'plan' ? undefined : this.sceneIn(loaded).id
    const show = await this.composed(loaded, paper === 'plan' ? scene : undefined)
    const order = parsed(paperOrderSchema, {
      paper,
      file,
      size,
      side,
      scene,
      who,
      at,
      pages,
      since,
    })
    const { bytes, warning } = await concerning(
      this.path,
      this.workers.run('paper', { show, order }),
    )
    if (warning) console.error(`apprentice: ${warning}`)
    return bytes
  }

  async export() {
    const { output, format, estimate } = this.options
    const show = await this.load()
    // Such as /dev/stdout, which may lead to a log that the shell is writing.
    const isPrinted = output === '-' || (existsSync(output) && isSameFile(output, STANDARD_OUTPUT))
    if (format === 'shots' || format === 'usd' || format === 'gltf') {
      const kind = format === 'gltf' && !/\.gltf$/i.test(output) ? 'glb' : format
      const who = format === 'gltf' ? this.options.who : undefined
      const job = {
        ...(await this.shootIn(show)),
        format: kind,
        delivery: this.delivery,
        who,
      } as const
      if (estimate)
        return print(
          estimateInWords(await concerning(this.path, this.workers.run('estimate', job))),
        )
      return exportCommand(this.workers, job, isPrinted ? undefined : output, await this.aim())
    }
    if (estimate) throw new BadInput('--estimate is for gltf, usd and shots')
    if (isPrinted) return void process.stdout.write(await this.exported(show))
    const aim = await this.aim()
    checkPlace(output, aim)
    const setAside = writeOutput(output, await this.exported(show), aim)
    if (setAside) console.error(`apprentice: ${setAside}`)
  }

  private async exported(loaded: Show): Promise<string | Uint8Array> {
    const { format, who } = this.options
    if (format === 'source') return openableSource(await this.composed(loaded))
    if (isPaper(format)) return this.printed(loaded, format)
    return concerning(this.path, this.workers.run('bvh', { ...(await this.shootIn(loaded)), who }))
  }

  private get delivery(): Delivery {
    return deliverySchema.parse(this.options)
  }

  private async shootIn(loaded: Show) {
    const show = await this.composed(loaded, this.sceneIn(loaded).id)
    return shootOf(show, this.sceneIn(show))
  }

  async block() {
    const loaded = await this.load()
    const only = this.options.scene === undefined ? undefined : this.sceneIn(loaded).id
    const { again, alternative, lines, who, json } = this.options
    // A first take is made in one go, on the thread that has just read its scene.
    const isFirstTake = json && !again && !lines && !who && alternative === undefined
    const show = isFirstTake ? loaded : await this.composed(loaded, only)
    const scenes = show.scenes.filter(({ id }) => (only ?? id) === id)
    const takes = await concerning(
      this.path,
      Promise.all(
        scenes.map(async (scene) =>
          this.withExtras(await this.takeOf(show, scene), stagingOf(show, scene)),
        ),
      ),
    )
    print(
      this.options.json
        ? JSON.stringify(takeFrom(show, takes))
        : blockingText(show, takes, this.options.why),
    )
  }

  async ask(question: string): Promise<number> {
    const show = await this.load()
    const job = { staging: stagingOf(show, this.sceneIn(show)), question, line: this.options.line }
    const reply = await concerning(this.path, this.workers.run('ask', job))
    print(this.options.json ? JSON.stringify(reply) : replyLines(reply).join('\n'))
    for (const rule of reply.circular)
      console.error(
        `apprentice: the rule "${rule}" loops back to what it is proving, and was stopped`,
      )
    return reply.answers.length > 0 ? 0 : 1
  }

  async run(): Promise<number> {
    const {
      path,
      options: { all, budget, json },
    } = this
    const { plans, failure } = await concerning(
      path,
      this.workers.run('plans', { path, all, budget }),
    )
    if (json) print(JSON.stringify(plans))
    else for (const plan of plans) print(plan.join(' ') || '(nothing)')
    if (failure) console.error(`apprentice: ${path}: no plan: ${failure}`)
    return failure ? 1 : 0
  }

  private async withExtras(take: SceneTake, staging: Staging): Promise<SceneTake> {
    const { beliefs, shots } = this.options
    const cut = shots ? await this.workers.run('cut', { staging, take }) : undefined
    return {
      ...take,
      notes: [...take.notes, ...(cut?.notes ?? [])],
      beliefs: beliefs ? await this.workers.run('beliefs', take) : undefined,
      shots: cut?.shots,
    }
  }

  private async load() {
    const show = await loadShow(this.workers, { path: this.path })
    if (show.review?.file === basename(this.path)) warnOf(show, this.path)
    const path = this.options.venue
    if (!path) return show
    const venue = await concerning(
      path,
      this.workers.run(
        'venue',
        withFile(path, () => readFileSync(path)),
      ),
    )
    return { ...show, venue }
  }

  private composed(show: Show, only?: string) {
    return concerning(this.path, composeAll(this.workers, show, {}, only))
  }

  private sceneIn({ scenes }: Show): Scene {
    const { scene = 1 } = this.options
    if (scene <= scenes.length) return scenes[scene - 1]!
    throw new BadInput(`${this.path}: there is no scene ${scene}: it has ${scenes.length}`)
  }

  private async takeOf(show: Show, scene: Scene) {
    const { again, alternative, lines, who } = this.options
    const staging = stagingOf(show, scene)
    const idOf = (line: number) => {
      if (line <= scene.lines.length) return scene.lines[line - 1]!.id
      throw new BadInput(`there is no line ${line}: ${scene.title} has ${scene.lines.length}`)
    }
    const scope = { who, lines: lines && (lines.map(idOf) as [string, string]) }
    const takeWith = (moves: Move[]) =>
      this.workers.run('take', {
        staging: { ...staging, scene: { ...scene, moves } },
        fixesAll: this.options.fixes,
      })
    if (alternative !== undefined) {
      const found = await this.workers.run('alternatives', { staging, scope })
      return takeWith(found[alternative - 1]?.moves ?? scene.moves)
    }
    const moves =
      again || lines || who ? await this.workers.run('compose', { staging, scope }) : scene.moves
    return takeWith(moves)
  }
}
