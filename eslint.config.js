import { builtinModules } from 'node:module'
import js from '@eslint/js'
import { createNodeResolver, importX } from 'eslint-plugin-import-x'
import vue from 'eslint-plugin-vue'
import globals from 'globals'
import ts from 'typescript-eslint'

// A folder imports only from the rows above its own.
const CORE_ROWS = [
  ['geometry', 'interval', 'logic'],
  ['actions'],
  ['show'],
  ['import'],
  ['take', 'knowledge'],
  ['breakdown'],
  ['script'],
  ['stagecraft'],
  ['route'],
  ['mind', 'body'],
  ['ensemble', 'camera'],
  ['planner'],
  ['rehearsal', 'export'],
]
const MAIN_ROWS = [
  ['store'],
  ['farm', 'paper'],
  ['workers'],
  ['host'],
  ['web'],
  ['cli', 'electron'],
]

const rowZones = (root, rows) =>
  rows.flatMap((row, index) =>
    row.flatMap((folder) =>
      rows
        .slice(index)
        .flat()
        .filter((other) => other !== folder)
        .map((other) => ({
          target: `./${root}/${folder}`,
          from: `./${root}/${other}`,
          message: `${folder}/ may import only from the rows above it (docs/architecture.md).`,
        })),
    ),
  )

const zones = [
  ...rowZones('src-core', CORE_ROWS),
  ...rowZones('src-main', MAIN_ROWS),
  { target: './src-core', from: ['./src-main', './src-renderer'] },
  { target: './src-main', from: './src-renderer' },
  { target: './src-renderer', from: './src-main', except: ['./host/api.ts'] },
]

const NODE = ['node:*', ...builtinModules.map((name) => `/${name}`)]
const TESTS = ['**/*.test.ts', '**/*.bench.ts', '**/testing/**', 'e2e/**']
const forbid = (group, message) => ({
  'no-restricted-imports': ['error', { patterns: [{ group, message }] }],
})

export default ts.config(
  { ignores: ['out', 'dist', 'test-results', 'playwright-report'] },
  js.configs.recommended,
  ts.configs.recommended,
  vue.configs['flat/essential'],
  {
    plugins: { 'import-x': importX },
    // For a component's script, whether it is being linted or only followed in search of a cycle.
    languageOptions: { parserOptions: { parser: ts.parser } },
    settings: {
      'import-x/extensions': ['.ts', '.js', '.vue'],
      'import-x/parsers': { '@typescript-eslint/parser': ['.ts'], 'vue-eslint-parser': ['.vue'] },
      'import-x/resolver-next': [createNodeResolver({ extensions: ['.ts', '.js', '.vue'] })],
    },
    rules: {
      eqeqeq: 'error',
      'no-eval': 'error',
      'no-new-func': 'error',
      'vue/no-v-html': 'error',
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  { files: ['**/*.js'], languageOptions: { globals: globals.node } },
  {
    files: ['**/*.vue'],
    languageOptions: { globals: globals.browser },
  },
  {
    files: ['src-*/**'],
    ignores: TESTS,
    rules: { 'import-x/no-restricted-paths': ['error', { zones }] },
  },
  {
    files: ['src-core/**'],
    ignores: TESTS,
    rules: {
      ...forbid([...NODE, 'electron', 'vue', 'pinia', 'pixi.js'], 'The core is pure TypeScript.'),
      'no-restricted-globals': [
        'error',
        ...['window', 'document', 'process', 'Buffer', 'Date', 'performance', 'setTimeout'],
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  {
    files: ['src-main/**'],
    ignores: ['src-main/electron/**'],
    rules: forbid(['/electron'], 'Only src-main/electron imports electron.'),
  },
  {
    files: ['src-renderer/**'],
    ignores: TESTS,
    rules: forbid([...NODE, 'electron'], 'The window reaches the machine only through the host.'),
  },
)
