import { describe, expect, test } from 'vitest'
import { middleOf } from '../geometry/polygon'
import { speechesIn } from '../testing/scripts'
import { hasShared, NEEDS_SHARED, sharedJson, sharedText, sharedTool } from '../testing/shared'
import { dialogue, prepared, ROOM, scene, sharedPlay, talk, showOf as read } from '../testing/shows'
import { readingOf } from './reading'

const PRINTED = `The Project Gutenberg eBook of The Lodger

*** START OF THE PROJECT GUTENBERG EBOOK THE LODGER ***

THE PERSONS OF THE PLAY

Mrs. Gage, a landlady
Tom, her lodger

FIRST ACT

SCENE

A parlour. Doors C. and R. Sofa L.

[_Enter Mrs. Gage C._]

MRS. GAGE.
The rent is due, and has been
since the thaw. [_Sits on the sofa._] I can wait.

[_Enter Tom R._]

TOM.
I was coming to that.

MRS. GAGE.
You were going to the station.

TOM.
By way of that. [_Juggles three herrings._]

[_Exit Tom._]

MRS. GAGE.
I can still wait.

SECOND ACT

TOM.
She is waiting yet.

MRS. GAGE.
I am.

*** END OF THE PROJECT GUTENBERG EBOOK THE LODGER ***

NOTICE.
This licence is no speech.
`

describe('a printed play', () => {
  const show = read(PRINTED)
  const { scenes, cast } = readingOf(show)
  const speeches = scenes[0].items.filter(({ kind }) => kind === 'speech')

  test('has acts, a cast and speeches, and no front or back matter', () => {
    expect(scenes.map(({ title }) => title)).toEqual(['Act 1', 'Act 2'])
    expect(cast.map(({ name }) => name).sort()).toEqual(['MRS. GAGE', 'TOM'])
    expect(speeches[0].text).toBe('The rent is due, and has been since the thaw. I can wait.')
  })

  test('knows who is on stage', () => {
    expect(speeches.map(({ onstage }) => onstage.length)).toEqual([1, 2, 2, 2, 1])
  })

  test('keeps and marks a direction that it does not understand', () => {
    expect(speeches[3].directions).toEqual([
      { word: 4, text: 'Juggles three herrings.', understood: false },
    ])
  })

  test('is furnished from its description', () => {
    const [{ doors, pieces }] = show.sets
    expect(doors.filter(({ kind }) => kind === 'door').map(({ at }) => at)).toEqual([
      [0, 7],
      [-5, 3.5],
    ])
    expect(pieces.map(({ name }) => name)).toEqual(['sofa'])
    expect(middleOf(pieces[0].outline)[0]).toBeGreaterThan(1.7)
  })

  test('reads the same with any line ends', () => {
    for (const end of ['\r\n', '\r']) expect(read(PRINTED.replaceAll('\n', end))).toEqual(show)
  })
})

test('Fountain’s title, notes, extensions and joint speeches', () => {
  const text =
    'Title: Rain\n\nINT. PORCH\n\n/* cut */\nANNA\n(softly)\nIt is *raining*. [[really?]]\n\nBORIS (O.S.)\nI know.\n\nANNA AND BORIS\nStill.'
  const { title, scenes } = readingOf(read(text, true))
  expect(title).toBe('Rain')
  expect(scenes[0].items).toMatchObject([
    { speaker: 'ANNA', text: 'It is raining.' },
    { speaker: 'BORIS', offstage: true },
    { speakers: ['ANNA', 'BORIS'] },
  ])
})

test('a transition set close above a heading is no speaker', () => {
  const { scenes, cast } = read('INT. ONE\n\nRain.\n\nCUT TO:\nINT. TWO\n\nMore rain.', true)
  expect([scenes.length, cast]).toEqual([2, []])
})

test.for(['', ' \n\n', 'Some prose about nothing in particular.\nIt goes on a while.'])(
  '%j is no script',
  (text) => {
    expect(() => read(text)).toThrow(/empty|no speech/)
  },
)

test.for([
  ['CLARA enters from the garden.', 'CLARA enter garden door'],
  ['Enter CLARA L., followed by DMITRI.', 'CLARA enter study door; DMITRI enter study door'],
  ['ANNA makes her way to the table.', 'ANNA cross table'],
  ['ANNA and BORIS sit down together.', 'ANNA sit sofa; BORIS sit sofa'],
  ['ANNA wanders over towards the sofa and flops down on it.', 'ANNA cross sofa; ANNA sit sofa'],
  ['He throws himself into the armchair.', 'BORIS sit armchair'],
  ['BORIS takes a seat.', 'BORIS sit armchair'],
  ['ANNA hustles BORIS out and sits.', 'BORIS exit; ANNA sit'],
  ['ANNA draws a little nearer to BORIS.', 'ANNA cross BORIS'],
  ['ANNA turns towards the table.', 'ANNA turn table'],
  [
    'ANNA comes in with Clara Petrovna, who is thin and wary, and Dmitri Ivanov, who is not.',
    'CLARA enter; DMITRI enter',
  ],
  ['They all go out except Boris.', 'ANNA exit'],
  ['CLARA puts her head into the room.', 'CLARA enter'],
  ['DMITRI bursts in, followed by CLARA.', 'DMITRI enter; CLARA enter'],
  ['CLARA enters, leading DMITRI by the hand.', 'CLARA enter; DMITRI enter'],
  ['CLARA enters, patronizing DMITRI, who accompanies her.', 'CLARA enter; DMITRI enter'],
  ['ANNA sweeps from the room.', 'ANNA exit'],
  ['Enter CLARA, DMITRI following.', 'CLARA enter; DMITRI enter'],
  ['BORIS slams out.', 'BORIS exit'],
  ['ANNA tip-toes out.', 'ANNA exit'],
  ['ANNA withdraws, closing the door behind her.', 'ANNA exit'],
  ['BORIS gets up, then storms out.', 'BORIS rise; BORIS exit'],
  ['BORIS falls to his knees before her.', 'BORIS kneel to ANNA'],
  ['ANNA crosses D.R.C.', 'ANNA cross DRC'],
  ['ANNA moves downstage left.', 'ANNA cross DL'],
  ['ANNA goes behind the sofa.', 'ANNA cross above sofa'],
  ['ANNA comes round in front of the table.', 'ANNA cross front table'],
  ['ANNA walks away from him.', 'ANNA cross away BORIS'],
  ['ANNA leaves the room.', 'ANNA exit'],
  ['ANNA shows BORIS out.', 'BORIS exit; ANNA exit'],
  ['Exeunt.', 'ANNA exit; BORIS exit'],
  ['Exeunt all but ANNA.', 'BORIS exit'],
  ['ANNA and BORIS go out into the garden.', 'ANNA exit garden door; BORIS exit garden door'],
  ['CLARA, a tall girl in grey, with a lamp, comes in.', 'CLARA bring'],
  ['CLARA, followed by DMITRI, enters.', 'CLARA enter; DMITRI enter'],
  ['BORIS, who has heard enough, slowly withdraws.', 'BORIS exit'],
  ['A little later Major DMITRI enters.', 'DMITRI enter'],
  ['CLARA has just entered.', 'CLARA enter'],
  ['CLARA comes in a step.', 'CLARA enter'],
  ['CLARA hurries from the garden.', 'CLARA enter garden door'],
  ['CLARA runs into the back room.', 'CLARA enter garden door'],
  ['ANNA opens the door for CLARA, and goes out.', 'CLARA enter; ANNA exit'],
  ['ANNA ushers in CLARA.', 'CLARA enter'],
  ['ANNA pushes CLARA in.', 'CLARA enter'],
  ['ANNA goes into her own room.', 'ANNA exit'],
  ['ANNA goes to the inner room.', 'ANNA exit'],
  ['ANNA glides from the room.', 'ANNA exit'],
  ['ANNA goes.', 'ANNA exit'],
  ['ANNA goes out and sits on the stairs.', 'ANNA exit'],
  ['ANNA goes and sits.', 'ANNA sit'],
  ['ANNA steps out from behind the curtain.', 'ANNA cross'],
  ['ANNA follows BORIS to the garden door.', 'ANNA cross garden door'],
  ['ANNA sits, leaving the door open.', 'ANNA sit'],
  ['ANNA bursts out laughing.', ''],
  ['ANNA is going out when the bell rings.', ''],
  ['BORIS watches his hopes disappearing.', ''],
  ['ANNA does not sit.', ''],
  ['ANNA refuses to leave.', ''],
  ['ANNA starts to go, then stops.', ''],
  ['ANNA makes as if to rise.', ''],
  ['ANNA goes pale.', ''],
  ['ANNA goes on with her sewing.', 'ANNA take'],
  ['Her heart sinks.', ''],
  ['The curtain rises.', ''],
  ['A shadow crosses her face.', ''],
  ['BORIS comes to his senses.', ''],
  ['BORIS leaves the letter on the table.', 'BORIS produce; BORIS put table'],
  ['ANNA rises to the occasion.', ''],
  ['ANNA runs her fingers over the table.', ''],
  ['BORIS crosses his legs.', ''],
  ['BORIS falls silent.', ''],
  ['ANNA turns red.', ''],
  ['BORIS enters into the spirit of it.', ''],
])('%s', ([direction, expected]) => {
  const cast = { ANNA: [0, 2], BORIS: [1, 4], CLARA: {}, DMITRI: {} }
  const { reading } = prepared(
    scene({ cast, set: ROOM, script: `BORIS\nWell?\n\nANNA\nNo.\n\n${direction}` }),
  )
  const said = reading.glosses[2].intents.map(({ who, kind, aim }) =>
    [who, kind, aim.away && 'away', aim.side, aim.piece, aim.door, aim.area, aim.person]
      .filter(Boolean)
      .join(' '),
  )
  expect(said.join('; ')).toBe(expected)
})

test.for([
  ...['shakespeare-hamlet', 'shakespeare-hamlet-abbrev', 'wilde-earnest', 'wilde-lady-windermere'],
  ...['shaw-pygmalion', 'ibsen-dolls-house', 'glaspell-plays', 'chekhov-second-series'],
  'acting-milne-mr-pim',
])('%s has the speeches that the checker counts', async (name, { skip }) => {
  skip(!hasShared, NEEDS_SHARED)
  const { checkReading } = await sharedTool('check-reading')
  const result = checkReading(
    readingOf(sharedPlay(name)),
    sharedJson(`data/plays/${name}.expected.json`),
  )
  expect(result).toMatchObject({ holds: true })
})

// The checker's count for Allen is of “Allen.” alone. The scan has “Allen, (r.)” eleven times too.
test('Woodbarrow Farm has its speeches under misprinted labels as well', ({ skip }) => {
  skip(!hasShared, NEEDS_SHARED)
  const text = sharedText('data/plays/acting-jerome-woodbarrow-farm.txt')
  const speeches = speechesIn(read(text))
  for (const label of ['Allen', 'Clara', 'Deb'])
    expect(speeches.filter(([name]) => name.startsWith(label.toUpperCase()))).toHaveLength(
      text.match(new RegExp(`\\n\\r?\\n${label}(\\.|, \\()`, 'g')).length,
    )
})

describe('by what comes after', () => {
  const trafficIn = (script, cast = { ANNA: [0, 2], BORIS: [1, 4] }) =>
    prepared(scene({ cast, set: ROOM, script })).reading.glosses.flatMap(({ intents }) =>
      intents
        .filter(({ kind }) => /enter|exit/.test(kind))
        .map(({ who, kind }) => `${who} ${kind}`),
    )

  test('someone with more to say has not gone', () => {
    expect(trafficIn(`ANNA goes to the inner room.\n\n${talk('BORIS', 'ANNA')}`)).toEqual([])
    expect(trafficIn(`ANNA shows BORIS out.\n\n${talk('ANNA')}`)).toEqual(['BORIS exit'])
  })

  test('someone who comes in had left', () => {
    const script = `${talk('ANNA', 'BORIS', 'BORIS', 'BORIS')}\n\nANNA comes in.`
    expect(trafficIn(script)).toEqual(['ANNA exit', 'ANNA enter'])
  })

  test('“he” is whoever the directions call so, whatever the name’s ending', () => {
    const script = `NIKITA\n(to himself)\nNo.\n\nNIKITA\n(wringing his hands)\nNo.\n\nANNA\nYes.\n\nHe goes out.`
    expect(trafficIn(script, { ANNA: [0, 2], BORIS: [1, 4], NIKITA: [2, 1] })).toEqual([
      'NIKITA exit',
    ])
  })

  test('a surname that is another part’s name is not that part', () => {
    expect(trafficIn(`${talk('ANNA', 'BORIS')}\n\nAnna Boris goes out.`)).toEqual(['ANNA exit'])
  })

  test('a voice stays off, unless it is brought on by name', () => {
    expect(trafficIn(`${talk('ANNA')}\n\nEnter VOICE.\n\n${talk('VOICE')}`)).toEqual([
      'VOICE enter',
    ])
    expect(trafficIn(`${talk('ANNA')}\n\nHer voice comes in gasps.\n\n${talk('VOICE')}`)).toEqual(
      [],
    )
    expect(
      trafficIn(`${talk('ANNA')}\n\nExit BORIS.\n\n${dialogue(4, 'ANNA', 'A VOICE')}`),
    ).toEqual(['BORIS exit'])
  })
})

test('“he” on an empty stage is nobody', () => {
  expect(prepared(scene({ script: 'He exits. She exits.' })).reading.glosses[0].intents).toEqual([])
})
