import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { actOf, chat } from '#core/testing/acts'
import { apprentice } from '../testing/command'
import { scratchFolder } from '../testing/scratch'

test('the breakdown is printed, as text and as JSON', async () => {
  const cwd = scratchFolder()
  const lines = `[Enter MARTA, C.]\n${chat('MARTA')}\n[A bell rings.]\n[Enter OSKAR, L., with a tray.]\n${chat('OSKAR', 'MARTA')}\n[OSKAR decalcifies.]`
  writeFileSync(join(cwd, 'play.txt'), actOf(lines))
  const { stdout } = await apprentice(['breakdown', 'play.txt'], { cwd })
  expect(stdout).toContain('Oskar: Enters with the tray, by the kitchen door')
  expect(stdout).toMatch(
    /tray: Off stage → Oskar[^]*A bell rings[^]*Not understood\s+OSKAR decalcifies/,
  )
  const whole = JSON.parse((await apprentice(['breakdown', 'play.txt', '--json'], { cwd })).stdout)
  expect(whole).toMatchObject({
    format: 'apprentice-breakdown/1',
    scenes: [{ people: [{ who: 'MARTA' }, { who: 'OSKAR' }], props: [{ name: 'tray' }] }],
  })
})
