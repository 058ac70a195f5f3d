import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ALL_FORMATS, BufferSource, Input } from 'mediabunny'
import { pyramidModel, riggedModel } from '../src-core/testing/models.ts'
import { slurmIn } from '../src-main/testing/slurm-programs.ts'
import { expect, PARLOUR, test } from './support/fixture.ts'

test('a scene is covered, and its shots are made the director’s own', async ({ desk }) => {
  const page = await desk.startWith(PARLOUR)
  await page.keyboard.press('c')
  const list = page.getByRole('list', { name: 'Shot list' })
  await expect(list.locator('img').nth(1)).toBeVisible()
  await list.getByRole('button').nth(1).click()
  await desk.fill('Title', 'The docket')
  await desk.did('Name a shot')

  await expect(desk.onStage('The camera')).toBeVisible()
  await desk.drag(desk.onStage('The camera'), [3, 0.5])
  await desk.did('Move the camera')
  await page.keyboard.press('i')
  await desk.did('Key the camera')
  await expect(page.getByRole('list', { name: 'Camera keys' }).getByRole('listitem')).toHaveCount(2)
  const [x, y] = await desk.placeOf(page.getByRole('application', { name: /^Viewfinder/ }))
  await page.mouse.move(x, y)
  await page.mouse.down()
  await page.mouse.move(x + 600, y, { steps: 3 })
  await page.mouse.up()
  await expect(desk.region('Notes')).toContainText('out of the picture')

  const end = await desk.placeOf(page.getByRole('group', { name: 'Shots' }).locator('.end').nth(1))
  await page.mouse.move(...end)
  await page.mouse.down()
  await page.mouse.move(end[0] + 30, end[1], { steps: 3 })
  await page.mouse.up()
  await desk.did('Move a cut')
  const [named, next] = (await desk.show()).scenes[0].shots
  expect(named).toMatchObject({ title: 'The docket', kind: 'fixed', end: next.start })
  expect(named.keys[0].from[0]).toBeCloseTo(3, 0)
  expect(named.keys[0].at).not.toEqual(named.keys[1].at)
})

const { PATH } = process.env
test.afterEach(() => void (process.env.PATH = PATH))

test('a piece takes a model, shots are exported, and a render is watched and cancelled', async ({
  desk,
}) => {
  const page = await desk.startWith(PARLOUR)
  await desk.click([-3, 5])
  const chooser = page.waitForEvent('filechooser')
  await desk.button('Choose a .glb…').click()
  await (
    await chooser
  ).setFiles(desk.file('pyramid.glb', Buffer.from((await pyramidModel()).glb, 'base64')))
  await desk.did('Give a model to the table')

  await desk.command('Export the shots')
  const [dialog, folder] = [page.getByRole('dialog'), join(desk.home, 'my shots')]
  await desk.choose('Rate', '25', dialog)
  await dialog.getByRole('textbox', { name: 'Folder' }).fill(folder)
  await desk.button('Export', dialog).click()
  const panel = page.getByRole('group', { name: 'Render' })
  await expect(panel).toContainText('sh010')
  expect(JSON.parse(readFileSync(join(folder, 'sh010/shot.json'), 'utf8')).rate).toEqual([25, 1])
  const [picture] = /\.\.\/shared\/[^"]*\.png/.exec(
    readFileSync(join(folder, 'sh010/shot.glb'), 'latin1'),
  )
  expect(existsSync(join(folder, 'sh010', picture))).toBe(true)

  await desk.fill('Blender', join(desk.home, 'blender'), panel)
  await desk.button('Render all').click()
  await expect(panel.getByRole('alert')).toContainText('Blender was not found')

  // It stands in for Blender: one frame, and then a wait to be cancelled in.
  await page.screenshot({
    path: join(desk.home, 'frame.png'),
    clip: { x: 0, y: 0, width: 32, height: 18 },
  })
  const frame = (number) =>
    `cp "${desk.home}/frame.png" "${folder}/sh010/frames/frame.${number}.png"`
  const script = `#!/bin/sh\n${frame(1001)}\nwhile [ ! -e "${desk.home}/more" ]; do sleep 0.2; done\n${frame(1002)}\nexec sleep 100`
  writeFileSync(join(desk.home, 'blender'), script, { mode: 0o755 })
  await desk.button('Rerun what failed').click()
  await expect(panel.getByRole('img', { name: 'sh010, frame 1001' })).toBeVisible()
  writeFileSync(join(desk.home, 'more'), '')
  await expect(panel.getByText(/(min|minute|h) left$/)).toBeVisible()
  await desk.button('Cancel', panel).click()
  await expect(panel).toContainText('Cancelled: 2 of')
  expect(existsSync(join(folder, 'sh010/frames/frame.1001.png'))).toBe(true)
})

test('a cluster’s job outlasts the workstation, and is picked up at the next start', async ({
  desk,
}) => {
  const slurm = slurmIn(join(desk.home, 'slurm'))
  process.env.PATH = slurm.path
  let page = await desk.startWith(PARLOUR)
  const show = await desk.path()
  await desk.command('Export the shots')
  await desk.button('Export', page.getByRole('dialog')).click()
  const panel = () => page.getByRole('group', { name: 'Render' })
  await desk.choose('Render on', 'slurm', panel())
  await panel().getByText('Settings').click()
  await desk.fill('Partition', 'night', panel())
  await desk.button('Render all').click()
  await expect(panel()).toContainText('Slurm job 42 goes on if you quit')
  expect(`${slurm.calls('sbatch')}`).toContain('partition=night')

  page = await desk.restart(show)
  await expect(page.getByText('Slurm job 42 is still rendering')).toBeVisible()
  slurm.set('account', '42_0|OUT_OF_MEMORY|0:125')
  slurm.set('queue', '')
  await expect(page.getByText(/cluster failed.*ran out of memory/)).toBeVisible()
  await desk.command('Render')
  await expect(panel().getByRole('alert')).toContainText('ran out of memory')
  expect([slurm.calls('sbatch').length, slurm.calls('scancel')]).toEqual([1, []])
})

test('a video is made of the plan and of the cut', async ({ desk }) => {
  const page = await desk.startWith({ ...PARLOUR, script: 'INT. PARLOUR\n\nANNA\nIt has come.\n' })
  const { duration } = await desk.take()
  for (const of of ['plan', 'cut']) {
    await desk.command('Make a video')
    await desk.choose('Of', of, page.getByRole('dialog'))
    await desk.choose('Width', '640', page.getByRole('dialog'))
    const saved = page.waitForEvent('download')
    await desk.button('Make it').click()
    const source = new BufferSource(readFileSync(await (await saved).path()))
    const track = await new Input({ source, formats: ALL_FORMATS }).getPrimaryVideoTrack()
    expect(track.displayWidth).toBe(640)
    expect((await track.computePacketStats()).packetCount).toBe(Math.round(duration * 24))
  }
})

test('a part takes a rigged model, and a bone that is not matched is named', async ({ desk }) => {
  const page = await desk.startWith(PARLOUR)
  await desk.click([-1, 2])
  await page.getByRole('tab', { name: 'Cast' }).click()
  const chooser = page.waitForEvent('filechooser')
  await page.getByRole('button', { name: /^A rigged \.glb/ }).click()
  const { glb } = await riggedModel()
  await (await chooser).setFiles(desk.file('anna.glb', Buffer.from(glb, 'base64')))
  await page.getByText('Bones', { exact: true }).click()
  await desk.choose('Left foot', 'None')
  await expect(desk.region('Inspector').getByRole('alert')).toContainText('left foot')
  await desk.choose('Left foot', 'mixamorig:LeftFoot')
  await expect(desk.region('Inspector').getByRole('alert')).toHaveCount(0)
})
