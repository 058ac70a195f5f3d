import { ESLint } from 'eslint'
import { expect, test } from 'vitest'

test.for([
  ['src-core/geometry/probe.ts', '../show/show', 'import-x/no-restricted-paths'],
  ['src-core/take/probe.ts', '../script/line-text', 'import-x/no-restricted-paths'],
  ['src-core/show/probe.ts', 'node:fs', 'no-restricted-imports'],
  ['src-main/host/probe.ts', 'electron', 'no-restricted-imports'],
  ['src-renderer/shell/probe.ts', '#main/store/files', 'import-x/no-restricted-paths'],
  ['src-core/geometry/point.ts', './segment', 'import-x/no-cycle'],
  ['src-core/route/probe.ts', '../geometry/point', undefined],
])('%s importing %s breaks %s', async ([filePath, imported, rule]) => {
  const code = `import * as probe from '${imported}'\nexport default probe\n`
  const [{ messages }] = await new ESLint().lintText(code, { filePath })
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(rule ? [rule] : [])
})
