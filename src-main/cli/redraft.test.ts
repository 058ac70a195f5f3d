import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { lineFromText } from '#core/script/line-text'
import { applyEdits } from '#core/show/edits/apply'
import { readShow } from '../store/opening'
import { writeShow } from '../store/show-file'
import { apprentice } from '../testing/command'
import { scratchFolder } from '../testing/scratch'

test('a line that both have changed is printed, and --keep settles it', async () => {
  const folder = scratchFolder()
  const at = (name) => join(folder, name)
  const play = (line) =>
    `ANNA. ${line}\n\nBORIS. Then open it.\n\nANNA. I dare not.\n\nBORIS. Give it here.\n`
  writeFileSync(at('first.txt'), play('The letter has come today.'))
  writeFileSync(at('second.txt'), play('The letter has come at last.'))
  const command = (...args) => apprentice(args, { cwd: folder })
  await command('import', 'first.txt', '-o', 'first.show')
  const show = readShow(at('first.show'))
  const [{ id: scene, lines }] = show.scenes
  const line = lineFromText(lines[0].id, 'ANNA', 'The letter has come by hand.')
  writeShow(at('mine.show'), applyEdits(show, [{ kind: 'putLine', scene, line }]).show)
  for (const [flags, verdict, text] of [
    [[], 'yours stays', 'The letter has come by hand.'],
    [['--keep', 'draft'], 'the draft’s is taken', 'The letter has come at last.'],
  ]) {
    const { stdout } = await command(
      'redraft',
      'mine.show',
      'second.txt',
      '-o',
      'new.show',
      '--force',
      ...flags,
    )
    expect(stdout).toMatch(new RegExp(`${verdict}\n  yours: .*by hand.\n  draft: .*at last.`))
    expect(readShow(at('new.show')).scenes[0].lines[0].text).toBe(text)
  }
})
