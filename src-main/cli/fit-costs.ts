// `npm run fit -- FOLDER…` fits assets/story-costs.json to each NAME.story.json there, with its NAME.txt.
import { globSync, readFileSync, writeFileSync } from 'node:fs'
import { type Example, fitPrices } from '#core/breakdown/search/fit'
import { examplesOf, type Labelled } from '#core/breakdown/search/labelled'
import { GUESSES } from '#core/breakdown/search/prices'
import { readInput } from '../workers/read-input'

const files = process.argv.slice(2).flatMap((folder) => globSync(`${folder}/*.story.json`).sort())
if (files.length === 0) throw new Error('name a folder that has labelled plays')
const examples: Example[] = []
for (const file of files) {
  const show = await readInput({ path: file.replace(/story\.json$/, 'txt') })
  examples.push(...examplesOf(show, JSON.parse(readFileSync(file, 'utf8')) as Labelled))
}
const prices = fitPrices(examples, GUESSES)
const rows = Object.entries(GUESSES).map(
  ([sign, guess]) => `  "${sign}": [${guess}, ${prices[sign]}]`,
)
writeFileSync('assets/story-costs.json', `{\n${rows.join(',\n')}\n}\n`)
console.log(`Fitted ${rows.length} costs to ${examples.length} scenes of ${files.length} plays.`)
