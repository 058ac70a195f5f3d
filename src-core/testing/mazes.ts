import { noise } from '../geometry/random'

/** The open cells of a maze with one way between any two, dug by a seeded walk that backs up when stuck. */
export function passagesOf(size, seed) {
  const [passages, seen, trail] = [[], new Set(['0 0']), [[0, 0]]]
  while (trail.length > 0) {
    const [x, y] = trail.at(-1)
    const ways = [
      [x + 1, y],
      [x - 1, y],
      [x, y + 1],
      [x, y - 1],
    ].filter((cell) => cell.every((part) => part >= 0 && part < size) && !seen.has(cell.join(' ')))
    const next = ways[Math.floor(noise(seed, seen.size) * ways.length)]
    if (!next) trail.pop()
    if (!next) continue
    passages.push([[x, y], next])
    seen.add(next.join(' '))
    trail.push(next)
  }
  return passages
}

/** Funge's two lines, with the axioms that they need. */
export const mazeProgram = (size, seed) => `
  ${passagesOf(size, seed)
    .map(([a, b]) => `initially open(cell(${a}), cell(${b}));`)
    .join('\n')}
  defined beside(cell(X, Y), north, Next) when Next = cell(X, Y + 1);
  defined beside(cell(X, Y), south, Next) when Next = cell(X, Y - 1);
  defined beside(cell(X, Y), east, Next) when Next = cell(X + 1, Y);
  defined beside(cell(X, Y), west, Next) when Next = cell(X - 1, Y);
  initially position(cell(0, 0));
  initially visited([]);
  fluent position(Cell) { occurrence move(Way) results in beside(Old, Way, Cell) when position(Old); }
  fluent visited(Cells) { occurrence move(_) results in Cells = [Old | Rest] when position(Old) && visited(Rest); }
  action move(Way) possible when position(Here) && beside(Here, Way, Next)
    && (open(Here, Next) || open(Next, Here)) && visited(Cells) && !member(Next, Cells);

  while (!position(cell(${size - 1}, ${size - 1})))
    pick (Way) move(Way);`
