import { describe, expect, test } from 'vitest'
import { distance } from '../geometry/point'
import { withRestlessness } from '../knowledge/restlessness'
import { blocked, dialogue, figureOf, movesOf, ROOM, scene } from '../testing/shows'
import { QUARREL, REJECTION, said, SMALL_TALK, STORY, WOOING } from '../testing/speeches'
import { corrected } from '../testing/stories'
import { composeShow, takeOf } from './pipeline'

const PAIR = { ANNA: [-1, 1.2], BORIS: [1, 1.2] }
const played = (script, more) => blocked({ cast: PAIR, set: ROOM, script, ...more })
const gapIn = (take, one = 'ANNA', other = 'BORIS') =>
  distance(figureOf(take, one).at, figureOf(take, other).at)
const reasonsOf = (take, who) =>
  movesOf(take, who)
    .map(({ why }) => why)
    .join('\n')
const rows = (...parts) => parts.join('\n\n')

describe('on one set', () => {
  test('a wooing ends within a metre', () => {
    const take = played(WOOING)
    expect(gapIn(take)).toBeLessThanOrEqual(1)
    expect(reasonsOf(take, 'BORIS')).toMatch(/^Comes close on “I .* you.*”, to woo Anna\./)
  })

  test('a rejection ends well apart', () => {
    const take = played(REJECTION)
    expect(gapIn(take)).toBeGreaterThanOrEqual(2.5)
    expect(reasonsOf(take, 'ANNA')).toMatch(
      /^Breaks away on “I will not listen”, to refuse Boris\./,
    )
  })

  test('a quiet story between two who sit has no move', () => {
    const take = played(rows('ANNA and BORIS are sitting on the sofa.', STORY, STORY), {
      cast: { ANNA: {}, BORIS: {} },
    })
    expect(take.moves.map(({ kind }) => kind)).toEqual(['place', 'place'])
    expect(take.appearances.map(({ postures }) => postures.at(-1).posture)).toEqual([
      'seated',
      'seated',
    ])
  })
})

test('a move starts on the words that prompt it', () => {
  const take = played(
    said(`
    BORIS: The lease runs out at Lady Day, as you know.
    ANNA: You have told me so every morning for a month, and I have borne it. I will not listen any longer.`),
  )
  const [{ word }] = movesOf(take, 'ANNA')
  expect(take.lines[1].text.split(' ').slice(word, word + 4)).toEqual([
    'I',
    'will',
    'not',
    'listen',
  ])
})

test('the control runs from still to restless, and a scene’s own comes first', () => {
  const script = rows(SMALL_TALK, QUARREL, SMALL_TALK, REJECTION, SMALL_TALK, WOOING)
  const count = (knowledge) => played(script, { knowledge }).moves.length
  const [still, usual, restless] = [0, 0.5, 1].map((value) => count(withRestlessness('', value)))
  expect(still).toBe(0)
  expect(usual).toBeGreaterThan(0)
  expect(restless).toBeGreaterThanOrEqual(usual)
  expect(count(withRestlessness(withRestlessness('', 1), 0, 's1'))).toBe(0)
})

describe('a beat that the director changes', () => {
  const show = composeShow(
    scene({ cast: PAIR, set: ROOM, script: rows(WOOING, 'CLARA enters and exits.', SMALL_TALK) }),
  )
  const at = (index) => ({ line: show.scenes[0].lines[index].id, word: 0 })
  const ruled = (ruling) => corrected(show, { kind: 'putRuling', ruling })

  test('is blocked afresh for the new want, and no other is', () => {
    const after = ruled({ kind: 'want', who: 'ANNA', ...at(6), wish: 'refuse', of: 'BORIS' })
    const early = ({ scenes: [{ moves }] }) =>
      moves.filter(({ line }) => [0, 1, 2, 3].some((index) => at(index).line === line))
    expect(gapIn(takeOf(show).scenes[0])).toBeLessThan(1.5)
    expect(gapIn(takeOf(after).scenes[0])).toBeGreaterThan(2.5)
    expect(early(after)).toEqual(early(show))
  })

  test('loses the moves of a want that is taken away', () => {
    const [{ moves }] = ruled({ kind: 'want', who: 'BORIS', ...at(0) }).scenes
    expect(moves.filter(({ who, why }) => who === 'BORIS' && why?.motive?.includes('woo'))).toEqual(
      [],
    )
  })
})

describe('manners', () => {
  const three = { cast: { ANNA: [-1.5, 1.5], BORIS: [0.5, 1.5], CLARA: {} } }

  test('a host goes to greet a guest', () => {
    const take = played(
      rows(
        SMALL_TALK,
        'CLARA enters and stands by the hall door.',
        said(`
      ANNA: Clara, how good of you to come, and in such weather as this.
      CLARA: I would not have missed it.`),
      ),
      three,
    )
    expect(reasonsOf(take, 'ANNA')).toContain('in greeting')
    expect(gapIn(take, 'ANNA', 'CLARA')).toBeLessThan(1.9)
  })

  test('a servant stays nearer the door than a caller does', () => {
    const reach = (name) => {
      const script = rows(
        SMALL_TALK,
        `${name} enters by the hall door.`,
        said(
          `${name}: The cart is in the yard, and the man wants to know where the sacks are to go.\nANNA: In the loft.\n${name}: The loft is full.`,
        ),
      )
      const { path } = movesOf(played(script, { cast: { ...PAIR, [name]: {} } }), name)[0]
      return distance(path.at(-1), ROOM.doors[0].at)
    }
    expect(reach('MAID')).toBeLessThan(reach('CLARA') - 0.5)
  })

  test('those who sit rise for a sovereign', () => {
    const script = rows(
      'ANNA is sitting on the sofa.',
      SMALL_TALK,
      'CLARA enters.',
      dialogue(1, 'CLARA', 'BORIS'),
    )
    const rises = (knowledge) =>
      reasonsOf(played(script, { cast: { ...three.cast, ANNA: {} }, knowledge }), 'ANNA').includes(
        'nobody sits before Clara',
      )
    expect(['CLARA is high_ranking.', ''].map(rises)).toEqual([true, false])
  })
})

describe('who goes near whom', () => {
  const gapWith = (knowledge) =>
    gapIn(played(dialogue(3, 'ANNA', 'BORIS'), { cast: { ANNA: {}, BORIS: {} }, knowledge }))

  test.for([
    ['ANNA desires BORIS.', 'ANNA fears BORIS.'],
    ['ANNA is happy.\nBORIS is happy.', 'ANNA is angry.\nBORIS is angry.'],
    ['ANNA is_a lover.\nBORIS is_a lover.', 'ANNA is_a innocent.\nBORIS is_a villain.'],
  ])('“%s” is nearer than “%s”', ([near, far]) => {
    expect(gapWith(near)).toBeLessThan(gapWith(far) - 0.6)
  })
})

test('rules that conflict earn one note, which names both', () => {
  const notesWith = (knowledge) =>
    played(SMALL_TALK, { knowledge }).notes.filter(({ kind }) => kind === 'conflict')
  expect(notesWith('ANNA desires BORIS.')).toEqual([])
  expect(notesWith('ANNA desires BORIS.\nANNA fears BORIS.').map(({ text }) => text)).toEqual([
    expect.stringMatching(
      /^“Stand close to those you desire” and “Stand well off from what you fear” ask opposite things of Anna/,
    ),
  ])
})

test('two rules with the same reason both give it', () => {
  const rule = (name, who) =>
    `rule "${name}" weight 20 if ?who is speaking and ?who = ${who} then ?who moves_when too_near(BORIS, within: 2.5 m) and ?who gives_reason "Goes off on LINE".`
  const knowledge = `${rule('Idle', 'ANNA').replace('2.5 m', '1 cm')}\n${rule('Busy', 'ANNA')}`
  expect(reasonsOf(played(SMALL_TALK, { knowledge }), 'ANNA')).toMatch(/^Goes off on “The carrier/)
})

test('someone who gets up for a reason of their own is not sat down again', () => {
  const take = played(
    rows(
      'ANNA is sitting on the sofa.',
      SMALL_TALK,
      said(
        'BORIS: The mill has been sold.\nANNA: Good heavens! It is not possible! Who has bought it?',
      ),
      'ANNA takes a letter from her pocket.',
      SMALL_TALK,
    ),
    { cast: { ANNA: {}, BORIS: [0.5, 1.5] } },
  )
  expect(movesOf(take, 'ANNA').map(({ kind }) => kind)).toEqual(['rise', 'produce'])
})

test('nobody takes a seat unbidden that the script will need', () => {
  const set = { doors: ROOM.doors, pieces: ROOM.pieces.filter(({ name }) => name === 'armchair') }
  const script = rows(dialogue(12, 'ANNA', 'BORIS'), 'BORIS sits.', dialogue(3, 'ANNA', 'BORIS'))
  const take = blocked({
    cast: { ANNA: {}, BORIS: {} },
    set,
    script,
    knowledge: 'ANNA is tired.\nANNA is old.',
  })
  expect(['ANNA', 'BORIS'].map((who) => figureOf(take, who).seated)).toEqual([false, true])
})

describe('a want that the director sets', () => {
  const wanting = (given, wish, index) => {
    const show = composeShow(scene({ cast: PAIR, set: ROOM, ...given }))
    const line = show.scenes[0].lines[index].id
    const ruling = { kind: 'want', who: 'ANNA', line, word: 0, wish, of: 'BORIS' }
    return takeOf(corrected(show, { kind: 'putRuling', ruling })).scenes[0]
  }

  test('moves them in any language', () => {
    const script = said(`
      ANNA: Der Wagen steht seit heute früh im Hof, und niemand hat ihn abgeladen.
      BORIS: Ich habe es dem Knecht gesagt, aber er ist zur Mühle gegangen.
      ANNA: Dann musst du es eben selbst tun, bevor der Regen kommt.`)
    expect(gapIn(wanting({ script }, 'woo', 0))).toBeLessThanOrEqual(1)
  })

  test('gets them up, where no rule applies to one who sits', () => {
    const script = rows('ANNA is sitting on the sofa.', SMALL_TALK)
    const take = wanting({ script, cast: { ANNA: {}, BORIS: [-2, 1.2] } }, 'press', 1)
    expect(reasonsOf(take, 'ANNA')).toMatch(/to get an answer from Boris.*Learnt: when seated/s)
    expect(take.notes.filter(({ kind }) => kind === 'no rule')).toEqual([])
  })

  test('is put to the director, where no rule applies at all', () => {
    const { notes } = wanting({ script: SMALL_TALK }, 'command', 0)
    expect(notes.map(({ text }) => text)).toEqual([
      expect.stringMatching(/^Anna wants to command Boris, and no rule gives a move/),
    ])
  })
})

test('entrances are placed for the peak, which one move then makes', () => {
  const script = rows('ANNA enters by the study door.', 'BORIS enters by the garden door.', WOOING)
  const take = played(script, { cast: { ANNA: {}, BORIS: {} } })
  expect(movesOf(take, 'ANNA').map(({ kind }) => kind)).toEqual(['enter'])
  expect(movesOf(take, 'BORIS').map(({ kind }) => kind)).toEqual(['enter', 'cross'])
  expect(reasonsOf(take, 'ANNA')).toContain('Be where the peak will need you')
  expect(gapIn(take)).toBeLessThanOrEqual(1)
})
