/** A line that the director must choose a wording for. A side that has cut it has none. */
export interface Choice {
  scene: string
  /** As the last draft had it. */
  was?: string
  mine?: string
  draft?: string
  /** Whether both are known to have changed it. */
  isClash: boolean
  keepsMine: boolean
}

/** What a new draft changes, for a director to read before taking it. */
export interface Preview {
  /** How many lines are word for word as they were, and how many moves stay on theirs. */
  kept: { lines: number; moves: number }
  lines: { scene: string; before?: string; after?: string }[]
  choices: Choice[]
  /** Changes to the scenes and the cast, in sentences. */
  others: string[]
  strays: string[]
}

export function previewInWords({ kept, lines, strays, choices }: Preview): string {
  const count = (test: (line: Preview['lines'][0]) => unknown) => lines.filter(test).length
  const [reworded, added, cut] = [
    count(({ before, after }) => before && after),
    count(({ before }) => !before),
    count(({ after }) => !after),
  ]
  const clashes = choices.filter(({ isClash }) => isClash).length
  return `Lines: ${kept.lines} unchanged, ${reworded} reworded, ${added} new, ${cut} cut. Moves that stay on their words: ${kept.moves}. To re-attach: ${strays.length}.${clashes > 0 ? ` Changed by both you and the draft: ${clashes}.` : ''}`
}

export function previewText(preview: Preview): string {
  const lines = preview.lines.flatMap(({ scene, before, after }) => [
    scene,
    ...(before ? [`- ${before}`] : []),
    ...(after ? [`+ ${after}`] : []),
  ])
  const choices = preview.choices
    .filter(({ isClash, keepsMine }) => isClash || keepsMine)
    .flatMap(({ scene, mine = '(cut)', draft = '(cut)', keepsMine }) => [
      `${scene}: ${keepsMine ? 'yours stays' : 'the draft’s is taken'}`,
      `  yours: ${mine}`,
      `  draft: ${draft}`,
    ])
  const strays = preview.strays.map((stray) => `To re-attach: ${stray}`)
  return [previewInWords(preview), ...preview.others, ...lines, ...choices, ...strays].join('\n')
}
