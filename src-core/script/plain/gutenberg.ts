const START = /^\*{3} ?START OF[^*]{0,300}\*{3}.*$|^\*END\*THE SMALL PRINT.*$/im
const END = /^[ *]*(?:the )?END OF (?:THE |THIS )?PROJECT GUTENBERG/im

/** The text inside Project Gutenberg's wrapper, if it has one, and the title that the wrapper gives. */
export function unwrap(text: string): { title?: string; body: string } {
  const start = START.exec(text)
  const header = text.slice(0, start?.index ?? 0)
  const rest = start ? text.slice(start.index + start[0].length) : text
  const title = /^Title: *(.+)$/m.exec(header) ?? /Gutenberg Etext of (.+?),? by /i.exec(header)
  return { title: title?.[1]?.trim(), body: rest.slice(0, END.exec(rest)?.index) }
}
