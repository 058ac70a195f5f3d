import { indexAt } from '../../geometry/sorted'
import { type Compound, compound } from '../../logic/cells'
import { inProse } from '../../show/character'
import type { Staging } from '../../show/show'
import { linesOf } from '../../show/stretches'
import { lengthInWords } from '../../show/units'
import { figuresAt, propsAt, speechAt } from '../../take/sample'
import { type SceneTake, speakersOf } from '../../take/take'
import type { Agent } from '../agent'
import { awarenessOf, extrasSeenBy, hears, mindAt } from '../awareness'
import { commonKnowledge, programFor } from '../business/briefing'
import { inCml } from '../cml/library'
import { actionsSince, DONE, type Machine } from '../cml/machine'
import { parseQuestion } from '../cml/parse'
import { factsFoundBy, type Program } from '../cml/program'
import { failureIn } from '../cml/run'
import { type Call, callAt, type Expression, signatureOf, variablesOf } from '../cml/syntax'
import type { Estimate } from '../estimate'
import { GLANCE } from '../perception'
import { THINKING_BUDGET, withSensed } from '../reasoner'
import { pointTerm, Viewpoint } from '../viewpoint'

const MOST_ANSWERS = 20

function inWords(name: string, estimate: Estimate, time: number): string {
  const { latest } = estimate
  if (!latest) return `${name}: I have no idea.`
  const width = Math.max(...estimate.boxAt(time).map(([low, high]) => high - low))
  const [now, past] = latest.sense === 'see' ? ['in sight', 'seen'] : ['heard', 'heard']
  const when =
    time - latest.time < GLANCE ? now : `last ${past} ${Math.round(time - latest.time)} s ago`
  return `${name}: ${when}, and placed to within ${lengthInWords(Math.round(width * 10) / 10, 'm')}.`
}

function summaryOf({ mind, time }: Viewpoint, take: SceneTake): string[] {
  const spoken = take.lines.filter(
    (line) => line.end <= time && !speakersOf(line).includes(mind.who),
  )
  const extras = [
    ...Map.groupBy(extrasSeenBy(take, mind.who, time), ({ member }) => member.kind),
  ].map(([kind, own]) =>
    own.length > 1 ? `${own.length} of the kind “${kind}”` : own[0]!.member.name,
  )
  const missed = spoken.filter(({ id }) => !mind.heard.has(id))
  return [
    ...mind.people.all.map(([name, estimate]) => inWords(inProse(name), estimate, time)),
    ...[...mind.props].map(([name, estimate]) => inWords(`The ${name}`, estimate, time)),
    ...(extras.length > 0 ? [`Of the ensemble I can see: ${extras.join(', ')}.`] : []),
    `I have heard ${spoken.length - missed.length} of the others’ ${spoken.length} speeches.`,
    ...missed
      .slice(-3)
      .map(
        ({ speaker, text }) =>
          `I missed ${inProse(speaker)}’s “${text.slice(0, 50)}${text.length > 50 ? '…' : ''}”`,
      ),
  ]
}

function answersTo(question: Expression, program: Program<Viewpoint>, machine: Machine): string[] {
  const { site } = question
  const names = variablesOf(question)
  const row = callAt(
    site,
    'answer',
    ...names.map((name): Expression => ({ kind: 'variable', name, site })),
  )
  const found = factsFoundBy(machine, program.finding(row, question))
  const answers = found.map(
    ({ args }) => names.map((name, at) => `${name} = ${inCml(args[at]!)}`).join(', ') || 'Yes.',
  )
  return answers.length > 0
    ? [...new Set(answers)].slice(0, MOST_ANSWERS)
    : ['No, or not that I know.']
}

function effectsOf(call: Call, program: Program<Viewpoint>, machine: Machine): string[] {
  const factsNow = () =>
    new Set(machine.situation.values.flatMap((facts) => facts ?? []).map(inCml))
  const before = factsNow()
  machine.pausesToSense = true
  if (!machine.search(program.statements.one({ kind: 'do', call }, [], DONE)))
    return [`I could not: ${failureIn(machine).replace(/^the question, .*?: /, '')}.`]
  const after = factsNow()
  return [
    `I would do: ${actionsSince(machine.situation).map(inCml).join(', ') || 'nothing'}.`,
    ...[...after.difference(before)].map((fact) => `Then ${fact}.`),
    ...[...before.difference(after)].map((fact) => `No longer ${fact}.`),
  ]
}

export interface Interview {
  who: string
  time: number
  /** A condition, or an action to think through. With none, all that they know. */
  question: string
}

/** Stops the scene and asks a character. `agents` are those who have sketch plans, by the plan's id. */
export function interview(
  { who, time, question }: Interview,
  staging: Staging,
  take: SceneTake,
  agents: Map<string, Agent>,
): string[] {
  const figures = figuresAt(take, time)
  const [figure, self] = [
    figures.find((each) => each.who === who),
    staging.cast.find(({ name }) => name === who),
  ]
  if (!figure || !self) return [`${inProse(who)} is not on stage just now.`]
  const index = indexAt(take.cues, time, ({ start }) => start)
  const view = new Viewpoint(
    self,
    mindAt(take, awarenessOf(take, [who])[0]!, time),
    commonKnowledge(staging, index),
  )
  const line = speechAt(take, time)
  Object.assign(view, {
    time,
    at: figure.at,
    speakers: line && hears(take, who, line) ? speakersOf(line) : [],
  })
  if (!question.trim()) return summaryOf(view, take)

  const { plans, lines } = staging.scene
  const plan = plans.find(
    (each) =>
      each.who === who && linesOf(each, lines)[0] <= index && index <= linesOf(each, lines)[1],
  )
  const reasoner = agents.get(plan?.id ?? '')?.reasoner
  const program = reasoner?.program ?? programFor('import stage;', '')
  const machine = program.machineIn(view, THINKING_BUDGET)
  const remembered = reasoner?.history.findLast((bout) => bout.time <= time)?.values
  const named = (items: { name: string }[]): Compound[] => items.map(({ name }) => compound(name))
  const seats = take.appearances
    .filter((stay) => stay.who === who)
    .flatMap(({ contacts }) => contacts.filter(({ start, end }) => start <= time && time <= end))
  machine.situation.values = withSensed(
    program,
    remembered?.map((facts) => facts ?? []) ?? machine.situation.values,
    {
      here: [pointTerm(figure.at)],
      sitting: named(seats.map((contact) => ({ name: contact.with }))),
      holding: named(propsAt(take, figures, time).filter(({ holder }) => holder === who)),
    },
  )
  const asked = parseQuestion(question)
  const { actions, procedures } = program.domain
  const isDeed =
    asked.kind === 'call' && [actions, procedures].some((table) => table.has(signatureOf(asked)))
  machine.site = asked.site
  return machine.within(THINKING_BUDGET, () =>
    isDeed ? effectsOf(asked, program, machine) : answersTo(asked, program, machine),
  )
}
