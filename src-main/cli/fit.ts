// `npm run fit -- story FOLDER…` fits assets/story-costs.json to each NAME.story.json there, with its NAME.txt.
// `npm run fit -- urges PLAY…` fits assets/urges.json to the moves that those plays print.
// `npm run fit -- stroke` searches for a swimmer's stroke, and writes assets/stroke.json.
import { globSync, readFileSync, writeFileSync } from 'node:fs'
import { fitUrges, speechesOf } from '#core/breakdown/fit-urges'
import { type Example, fitPrices } from '#core/breakdown/search/fit'
import { examplesOf, type Labelled } from '#core/breakdown/search/labelled'
import { GUESSES } from '#core/breakdown/search/prices'
import { searchStroke, trialOf } from '#core/ensemble/swimming/strokes'
import { rounded } from '#core/geometry/point'
import { readInput } from '../workers/read-input'

async function story(folders: string[]) {
  const files = folders.flatMap((folder) => globSync(`${folder}/*.story.json`).sort())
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
}

async function urges(paths: string[]) {
  const plays = []
  for (const path of paths) plays.push(speechesOf(await readInput({ path })))
  const weights = fitUrges(plays)
  if (Object.keys(weights).length === 0) throw new Error('name some plays that print their moves')
  writeFileSync('assets/urges.json', `${JSON.stringify(weights, null, 2)}\n`)
  console.log(`Fitted ${Object.keys(weights).length} weights to ${plays.flat().length} speeches.`)
}

function stroke() {
  const { reaches, lags } = searchStroke(1200)
  const found = { reaches: reaches.map(rounded), lags: lags.map((lag) => rounded(lag - lags[0]!)) }
  const { speed, wag } = trialOf(found)
  writeFileSync('assets/stroke.json', `${JSON.stringify({ ...found, speed: rounded(speed) })}\n`)
  console.log(
    `It swims ${rounded(speed)} of its length a beat, and its head swings ${rounded(wag)} radians.`,
  )
}

const [what, ...paths] = process.argv.slice(2)
if (what === 'story') await story(paths)
else if (what === 'urges') await urges(paths)
else if (what === 'stroke') stroke()
else throw new Error('say what to fit: story, urges or stroke')
