// What each clause says that people do, as readings for the story to choose among.
import { GAIT_ADVERBS } from '../words/manners'
import { WAYS_OF_GOING } from '../words/verbs'
import type { Clause } from './clause'
import { entering, leaving } from './journeys'
import { pathOf } from './path'
import type { Statement } from './statement'
import { type Party, partyOf } from './term'
import { carried, type Said } from './said'
import { inMode, isPlacing, saidIn, whereabouts } from './clause-meaning'
import { together, withEntrancesFirst } from './ordering'

const WITH =
  /^(follow|precede|accompany|attend|escort|pursue|support|lead|usher|show|guard|assist)$/

const gaitIn = ({ verb, lead, rest }: Clause) =>
  WAYS_OF_GOING.get(verb?.lemma ?? '')?.gait ??
  [...lead, ...rest].map(({ word }) => GAIT_ADVERBS.get(word)).find(Boolean)

export interface Understanding {
  statements: Statement[]
  /** The clauses of which nothing could be made. */
  unread: Clause[]
}

/** To go down, just after going to the trap or the stairs, is to leave by them. */
function byTheStairs(said: Said, before?: Statement): Said {
  const [own, thing] = [said.readings[0]!, before?.readings[0]!.to?.thing]
  const isUpOrDown = own.act === 'cross' && /^[UD]$/.test(own.to?.area?.name ?? '')
  return isUpOrDown && before?.who === said.who && /^(trap|stair)/.test(thing?.noun ?? '')
    ? {
        ...said,
        readings: [
          { act: 'exit', sign: 'likely', way: { thing } },
          { ...own, sign: 'cross instead' },
        ],
      }
    : said
}

/** Whoever shares a journey, as in "leading Boris by the hand" and "Boris, who accompanies her". */
function companionIn({ verb, subject, rest }: Clause, { who }: Statement): Party | undefined {
  const [object, next] = rest
  if (!object?.person || object.owner || !subject) return undefined
  if (verb?.lemma === 'accompany' && subject !== who) return subject
  return verb?.lemma === 'lead' &&
    verb.form === 'ing' &&
    subject === who &&
    (!next || next.word === 'by')
    ? partyOf(object.person)
    : undefined
}

export function statementsOf(clauses: Clause[]): Understanding {
  const found: Understanding = { statements: [], unread: [] }
  let escort: Statement | undefined
  const add = (said: Said, clause: Clause) =>
    found.statements.push({
      apartFrom: said.who === clause.subject || clause.isPassive ? undefined : clause.subject,
      ...said,
      step: clause.step,
      span: clause.span,
      gait: gaitIn(clause),
    })
  const travels = ({ readings }: Said) => /^(enter|exit|cross)$/.test(readings[0]!.act)
  for (const clause of clauses) {
    const { verb, rest, subject } = clause
    // "Followed by Boris" is the same journey over again, whether that is told before or after.
    if (
      clause.isPassive &&
      subject &&
      WITH.test(verb!.lemma) &&
      rest.some(({ word }) => word === 'by') &&
      !rest.some(({ word }) => /^(in|out|off)$/.test(word) && rest[0]!.word === word)
    ) {
      const party = partyOf(
        ...rest.flatMap(({ person }, at) =>
          person && /^(by|and|)$/.test(rest[at - 1]?.word ?? '') ? person : [],
        ),
      )
      if (party.refs.length === 0) continue
      const journey = found.statements.findLast(
        (each) => travels(each) && each.span === clause.span,
      )
      const isFollowing = verb!.lemma !== 'precede'
      const path = pathOf(rest)
      escort = {
        who: party,
        readings: [
          { act: 'enter', sign: 'following' },
          { act: 'exit', sign: 'following' },
          { act: 'be', sign: 'cross instead' },
        ],
        leader: subject,
        isFollowing,
        step: clause.step,
        span: clause.span,
      }
      // The door is often named last, after those who follow.
      for (const reading of journey?.readings ?? [])
        if (reading.way && !reading.way.thing && !reading.way.area)
          reading.way = (reading.act === 'exit' ? leaving : entering)(path, '').way
      if (journey)
        found.statements.push({
          ...journey,
          who: party,
          leader: journey.who,
          apartFrom: journey.who,
          isFollowing,
        })
      else if (
        !clauses.some(
          (each) => each.subject === subject && each !== clause && each.span === clause.span,
        )
      )
        found.statements.push(escort)
      if (journey) escort = undefined
      for (const said of carried(party, path)) add(said, clause)
      continue
    }
    // "They are interrupted by the entry of Anna."
    for (const [at, { word }] of rest.entries())
      if (
        /^(entry|entrance|arrival|appearance|return)$/.test(word) &&
        rest[at + 1]?.word === 'of' &&
        rest[at + 2]?.person
      )
        add(
          { who: partyOf(rest[at + 2]!.person!), readings: [{ act: 'enter', sign: 'likely' }] },
          clause,
        )
    const ahead = found.statements.findLast(
      (each) => each.span === clause.span && /^(enter|exit)$/.test(each.readings[0]!.act),
    )
    // "Boris at her heels."
    if (
      !verb &&
      subject &&
      ahead &&
      rest.some(
        ({ word }, at) =>
          word === 'heels' || (/^(behind|after)$/.test(word) && rest[at + 1]?.person?.pronoun),
      )
    ) {
      found.statements.push({
        ...ahead,
        who: subject,
        leader: ahead.who,
        apartFrom: ahead.who,
        isFollowing: true,
      })
      continue
    }
    const companion = ahead && companionIn(clause, ahead)
    if (companion) {
      found.statements.push({ ...ahead, who: companion, leader: ahead.who, apartFrom: ahead.who })
      continue
    }
    // A door that is shut behind someone is shut from outside.
    const isShutBehind =
      ahead?.readings[0]!.act === 'exit' &&
      ahead.who === subject &&
      /^(close|shut|slam|bang)$/.test(verb?.lemma ?? '') &&
      rest.some(({ word }) => /^(behind|after)$/.test(word))
    // "Enter Anna, Boris following" has brought him on already.
    const isListed =
      verb?.lemma === 'follow' &&
      rest.length === 0 &&
      subject?.refs.every((ref) => ahead?.who.refs.includes(ref))
    if (isShutBehind || isListed) continue
    // "Anna runs off L., Boris R."
    const way = !verb && subject?.refs[0]!.names && ahead && ahead.who !== subject && pathOf(rest)
    if (way && (way.way ?? way.to.area)) {
      const own = (ahead.readings[0]!.act === 'exit' ? leaving : entering)(way, 'likely')
      add(
        { who: subject, readings: [own, { act: 'be', sign: 'cross instead', to: way.to }] },
        clause,
      )
      continue
    }
    const said = saidIn(clause)?.map((each) => byTheStairs(each, found.statements.at(-1)))
    if (!said) found.unread.push(clause)
    for (const each of subject && verb && !said?.some(isPlacing)
      ? whereabouts(clause, subject)
      : [])
      add(each, clause)
    const unknown: Said[] =
      subject && subject.refs[0]!.pronoun !== 'unsaid'
        ? [{ who: subject, readings: [{ act: 'be', sign: 'unread' }], isState: true }]
        : []
    for (const each of said && subject ? inMode(said, clause, subject) : (said ?? unknown)) {
      add(each, clause)
      if (!escort || each.who !== escort.leader || !travels(each)) continue
      add({ ...escort, readings: each.readings }, clause)
      escort = undefined
    }
  }
  return { ...found, statements: together(withEntrancesFirst(found.statements)) }
}
