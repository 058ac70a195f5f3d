import type { CopiedScene } from '#core/export/company-copy'
import { paperInks } from '#core/export/paperwork'
import { inProse } from '#core/show/character'
import type { Show } from '#core/show/show'
import { type Copy, playCopy } from './copy-player'

const STYLE = `
* { box-sizing: border-box }
body { display: grid; grid-template: auto auto auto auto minmax(0, 1fr) / minmax(0, 1fr); height: 100dvh; max-width: 720px; margin: auto; background: #fff; color: #111; font: 16px/1.35 system-ui, sans-serif }
header, nav { display: flex; gap: 6px; align-items: center; padding: 6px }
select, button { min-width: 44px; min-height: 44px; font: inherit }
select, input { flex: 1; width: 0 }
svg { width: 100%; max-height: 38dvh }
#next { min-height: 3.4em; margin: 0; padding: 6px 10px; background: #f1efe9 }
main { position: relative; padding: 0 10px 40dvh; overflow: auto; overflow-wrap: anywhere }
main > div { padding: 6px; border-left: 4px solid transparent; white-space: pre-line }
b, small { display: block }
.direction { color: #555; font-style: italic }
.mine { background: #fff6cf }
main > .now { border-color: #b3261e }
.move { color: #1a56b0; font-size: 15px; font-style: normal; font-weight: 600 }
@media (orientation: landscape) and (max-height: 500px) {
  body { grid-template: auto minmax(0, 1fr) auto auto / 1fr 1fr; max-width: none }
  svg { height: 100%; max-height: none }
  main { grid-area: 1 / 2 / 5 }
}`

const BODY = `
<header><select id="part" aria-label="Part"></select><select id="scene" aria-label="Scene"></select></header>
<svg id="plan" role="img" aria-label="Plan"></svg>
<p id="next" role="status" dir="auto"></p>
<nav><button id="back" aria-label="Previous move">◀</button><button id="play">Play</button><button id="on" aria-label="Next move">▶</button><input id="time" type="range" step="any" aria-label="Time"></nav>
<main id="script"></main>
<noscript>This copy needs scripts. Open it in a browser, and not in a preview.</noscript>`

/** One page that needs no other file. The show's words reach it only as data, which cannot close its tag. */
export function copyPage(show: Show, scenes: CopiedScene[], edition: string): string {
  const inks = paperInks(show.cast)
  const parts = show.cast.map(({ name, actor }) => ({
    name,
    actor,
    label: inProse(name),
    colour: inks.of(name),
  }))
  const copy: Copy = { title: `${show.title} · ${edition}`, parts, scenes }
  const data = JSON.stringify(copy).replaceAll('<', '\\u003c')
  return `<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>Company’s copy</title><style>${STYLE}</style>${BODY}
<script>(${playCopy.toString()})(${data})</script>
`
}
