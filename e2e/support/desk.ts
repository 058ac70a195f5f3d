import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

import { expect } from '@playwright/test'

/** Milliseconds to wait for anything. */
export const PATIENCE = Number(process.env.PATIENCE ?? 30_000)

/** One of the built workers' jobs, run here, since a command line for each would take a second to start. */
async function job(name, input) {
  const { default: run } = await import('../../out/main/worker.js')
  const { value, error } = await run({ job: name, input })
  if (error) throw new Error(error.message)
  return value
}

/** A director at the workstation. What came of an action is read from the show's file, by another process. */
export class Desk {
  errors = []

  constructor(home, launch) {
    this.home = home
    this.launch = launch
  }

  async start(input, options) {
    this.face = await this.launch(input, options)
    this.page = this.face.page
    this.page.setDefaultTimeout(PATIENCE)
    this.page.on('pageerror', (error) => this.errors.push(error.message))
    this.page.on(
      'console',
      (message) => message.type() === 'error' && this.errors.push(message.text()),
    )
    await this.face.open()
    if (input) await this.ready()
    return this.page
  }

  /** Opens a show made from the given parts of a source. */
  startWith(source) {
    return this.start(
      this.file(
        'given.json',
        JSON.stringify({ format: 'apprentice-source/1', title: 'Given', ...source }),
      ),
    )
  }

  async restart(input) {
    await this.stop()
    return this.start(input)
  }

  async stop() {
    await this.face?.stop()
    this.face = undefined
  }

  file(name, content) {
    mkdirSync(join(this.home, 'in'), { recursive: true })
    writeFileSync(join(this.home, 'in', name), content)
    return join(this.home, 'in', name)
  }

  region = (name) => this.page.getByRole('region', { name, exact: true })
  button = (name, within = this.page) =>
    within.getByRole('button', { name, exact: typeof name === 'string' })
  onStage = (name) => this.button(name, this.region('Stage').locator('.labels'))
  figure = (name) => this.onStage(new RegExp(`^(❝ )?${name}`))
  word = (text) =>
    this.region('Script').locator('span[data-word]').getByText(text, { exact: true }).first()
  tab = (name) => this.page.getByRole('tab', { name, exact: true }).click()
  path = () => this.page.getByRole('status').getAttribute('title')

  ready() {
    return this.region('Stage')
      .locator('.label, .review, [aria-label=Render]')
      .first()
      .waitFor({ state: 'attached' })
  }

  async saved() {
    await expect(this.page.getByRole('status')).toHaveText('Saved')
  }

  async stored() {
    await this.saved()
    return (await import('#main/store/opening')).readShow(await this.path())
  }

  async show() {
    return JSON.parse(await job('source', await this.stored()))
  }

  async take() {
    const [show, { stagingOf }, { inOneCast }] = await Promise.all([
      this.stored(),
      import('#core/show/show'),
      import('#core/take/ensemble'),
    ])
    return JSON.parse(
      JSON.stringify(inOneCast(await job('take', { staging: stagingOf(show, show.scenes[0]) }))),
    )
  }

  /** The pixel at which a point of the plan is drawn. */
  async pixel([x, y]) {
    const surface = this.region('Stage').locator('[data-scale]')
    const [box, scale, origin] = await Promise.all([
      surface.boundingBox(),
      surface.getAttribute('data-scale'),
      surface.getAttribute('data-origin'),
    ])
    const [left, top] = origin.split(',').map(Number)
    return [box.x + left + x * scale, box.y + top - y * scale]
  }

  async placeOf(thing) {
    if (Array.isArray(thing)) return this.pixel(thing)
    const { x, y, width, height } = await thing.boundingBox()
    return [x + width / 2, y + height / 2]
  }

  async click(thing) {
    await this.page.mouse.click(...(await this.placeOf(thing)))
  }

  /** Presses and moves, and does not let go. Each end is a point of the plan or something in the page. */
  async hold(from, to) {
    await this.page.mouse.move(...(await this.placeOf(from)))
    await this.page.mouse.down()
    await this.page.mouse.move(...(await this.placeOf(to)), { steps: 3 })
  }

  async drag(from, to) {
    await this.hold(from, to)
    await this.page.mouse.up()
  }

  /** Waits until the history's last step is the one named. */
  async did(label) {
    await expect(this.button(`Undo: ${label}`)).toBeVisible()
    await this.saved()
  }

  async fill(label, text, within = this.region('Inspector')) {
    await within.getByLabel(label, { exact: true }).fill(text)
    await within.getByLabel(label, { exact: true }).press('Enter')
  }

  choose(label, option, within = this.region('Inspector')) {
    return within.getByRole('combobox', { name: label, exact: true }).selectOption(option)
  }

  async answer(text) {
    await this.page.getByRole('dialog').getByRole('textbox').fill(text)
    await this.page.keyboard.press('Enter')
  }

  /** One of the views that are a step further in. */
  async more(name) {
    await this.button(/^More/, this.page.getByRole('navigation')).click()
    await this.page.getByRole('menuitem', { name }).click()
  }

  async command(words) {
    await this.page.keyboard.press('ControlOrMeta+k')
    await this.page.getByRole('combobox', { name: 'Find a command' }).fill(words)
    await this.page.keyboard.press('Enter')
  }
}
