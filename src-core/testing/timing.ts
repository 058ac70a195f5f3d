export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1]

export function millisecondsOf(work) {
  const start = performance.now()
  work()
  return performance.now() - start
}

/** The median time of each piece of work, run in turns so that all of them meet the same machine. */
export function inTurns(rounds, warmUps, ...works) {
  const times = Array.from({ length: warmUps + rounds }, (_, round) =>
    works.map((work) => millisecondsOf(() => work(round))),
  ).slice(warmUps)
  return works.map((_, at) => median(times.map((round) => round[at])))
}

export function report(what, value, unit, target) {
  const figure = `${Number(value.toPrecision(3))} ${unit}`
  console.log(`${what.padEnd(66)}${figure.padStart(11)}${target ? `   target: ${target}` : ''}`)
}
