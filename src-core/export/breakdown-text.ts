import { isTraffic } from '../actions/catalogue'
import { FOREIGN, type Happening, type SceneReport, sidesInWords } from '../breakdown/report'
import { inProse } from '../show/character'
import { rulingInWords } from '../show/ruling'

const section = (title: string, rows: string[]) =>
  rows.length > 0 ? ['', `  ${title}`, ...rows.map((row) => `    ${row}`)] : []

const passage = ({ index, who, what, door, words }: Happening) =>
  `${String(index + 1).padStart(4)}  ${inProse(who)}: ${what}${door ? `, by the ${door}` : ''}${words ? '' : ' (implied)'}`

/** Spells that differ only in posture are one. */
function linesOn({ spells }: SceneReport['people'][0]): string {
  const firsts = spells.filter(({ first }, at) => spells[at - 1]?.last !== first - 1)
  const lasts = spells.filter(({ last }, at) => spells[at + 1]?.first !== last + 1)
  return (
    firsts.map(({ first }, at) => `${first + 1}–${lasts[at]!.last + 1}`).join(', ') ||
    'heard from off'
  )
}

function sceneText(report: SceneReport): string[] {
  const { title, people, happenings, places, pieces, props, cues, unread, doubts, rulings } = report
  const handlers = (name: string) =>
    happenings
      .filter(({ prop }) => prop === name)
      .map(({ who }) => inProse(who))
      .filter((who, at, all) => who !== all[at - 1])
  const answers = ({ answers }: SceneReport['doubts'][0]) =>
    answers.map(({ label, isTaken }) => (isTaken ? `${label} (taken)` : label)).join(' / ')
  return [
    title,
    ...(report.isEnglish ? [] : [`  ${FOREIGN}`]),
    ...section(
      'Doubts',
      doubts.map((doubt) => `${doubt.question} ${answers(doubt)}`),
    ),
    ...section(
      'On stage, by line',
      people.map((person) => `${inProse(person.who)}: ${linesOn(person)}`),
    ),
    ...section(
      'Entrances and exits',
      happenings.filter(({ action }) => isTraffic({ kind: action })).map(passage),
    ),
    ...section(
      'Beats',
      report.beats.map(({ first, words }) => `${String(first + 1).padStart(4)}  ${words}`),
    ),
    ...section('Set', [
      sidesInWords(report.sides),
      ...places.map(({ door, leads }) => (leads ? `${door}, to the ${leads}` : door)),
      ...(pieces.length > 0 ? [pieces.join(', ')] : []),
    ]),
    ...section(
      'Props',
      props.map(({ name, starts }) => [`${name}: ${starts}`, ...handlers(name)].join(' → ')),
    ),
    ...section(
      'Cues',
      cues.map(({ name, text }) => `${name}  ${text}`),
    ),
    ...section(
      'Not understood',
      unread.map(({ text }) => text),
    ),
    ...section('Settled by you', rulings.map(rulingInWords)),
  ]
}

export const breakdownText = (reports: SceneReport[]) =>
  reports.map((report) => sceneText(report).join('\n')).join('\n\n')
