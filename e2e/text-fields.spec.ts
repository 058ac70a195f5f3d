import { expect, PARLOUR, test } from './support/fixture.ts'

test.skip(({ face }) => face === 'electron', 'Playwright cannot reach the system’s menus')

/** Tells the page that it is on a desktop, and plays the system's menus, to which a Mac sends ⌘Z. */
async function withSystemMenus(desk) {
  const page = await desk.startWith(PARLOUR)
  let [items, tell] = [[]]
  await page.routeWebSocket(/socket$/, (window) => {
    const host = window.connectToServer()
    tell = (event) => window.send(JSON.stringify({ t: 'q', m: 'hear', a: [event] }))
    host.onMessage((text) => window.send(text.replace('"isDesktop":false', '"isDesktop":true')))
    window.onMessage((text) => {
      const [name, args] = JSON.parse(text).a ?? []
      if (name === 'setMenus') [items] = args
      host.send(text)
    })
  })
  await page.reload()
  await desk.ready()
  const item = (id) => items.find(({ command }) => command === id)
  async function choose(command) {
    await expect.poll(() => item(command)?.enabled).toBe(true)
    tell({ kind: 'command', command })
  }
  return { page, item, choose }
}

test('the menu’s Undo and Redo belong to the field that is being typed in, and otherwise to the show', async ({
  desk,
}) => {
  const { page, item, choose } = await withSystemMenus(desk)
  async function expectOwnHistory(field, read) {
    await field.click()
    const before = await read(field)
    await page.keyboard.insertText('zither')
    await expect.poll(() => item('undo')).toMatchObject({ label: 'Undo', enabled: true })
    await choose('undo')
    await expect.poll(() => read(field)).toBe(before)
    await choose('redo')
    await expect.poll(() => read(field)).toContain('zither')
    await choose('undo')
    await expect.poll(() => read(field)).toBe(before)
  }
  const valueOf = (field) => field.inputValue()

  await expect.poll(() => item('undo')?.enabled).toBe(false)
  await choose('paste')
  await expectOwnHistory(page.getByRole('dialog').locator('textarea'), valueOf)
  expect(item('close').enabled).toBe(false)
  await page.keyboard.press('Escape')

  await desk.drag(desk.figure('Boris'), [3, 1])
  await desk.did('Move Boris')
  await desk.more(/^Rules/)
  await desk.tab('Ask')
  await expectOwnHistory(page.getByLabel('Question', { exact: true }), valueOf)
  await desk.tab('This show’s SCL')
  const editor = page.getByRole('textbox', { name: 'This show’s SCL' })
  await expectOwnHistory(editor, (field) => field.textContent())
  await desk.did('Move Boris')

  await editor.blur()
  await expect.poll(() => item('undo').label).toBe('Undo: Move Boris')
  await choose('undo')
  await expect(desk.button('Redo: Move Boris')).toBeVisible()
})
