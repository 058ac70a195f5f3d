import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import PDFDocument from 'pdfkit'
import { beforeAll, expect, test } from 'vitest'
import { solidsIn } from '#core/body/model'
import { idiomsWith } from '#core/camera/coverage'
import { ensembleOf } from '#core/ensemble/run'
import { plansOf } from '#core/mind/cml/run'
import { interview } from '#core/mind/playing/interview'
import { ask } from '#core/planner/ask'
import { direct } from '#core/planner/direct'
import { composeShow, played, takeOf } from '#core/planner/pipeline'
import { tryRules } from '#core/planner/composition/situation'
import { proceduresIn } from '#core/rehearsal/from-procedure'
import { readPages } from '#core/import/formats/pages'
import { breakDown } from '#core/breakdown/break-down'
import { lineFromText } from '#core/script/line-text'
import { readingOf } from '#core/breakdown/reading'
import { showFromManuscript } from '#core/breakdown/show-from-draft'
import { readSource } from '#core/script/source/read-source'
import { writeSource } from '#core/script/source/write-source'
import { applyEdits } from '#core/show/edits/apply'
import { validShow } from '#core/show/show'
import { parseLength } from '#core/show/units'
import { pyramidModel } from '#core/testing/models'
import { docxOf, paragraph, run, TALK } from '#core/testing/scripts'
import { ROOT } from '#core/testing/shared'
import { prepared, ROOM, scene, talk } from '#core/testing/shows'
import { readShow } from './store/opening'
import { writeShow } from './store/show-file'
import { fuzzed, mangledBytes, mangledText, mangledValue } from './testing/fuzzing'
import { scratchFolder } from './testing/scratch'
import { readInput } from './workers/read-input'

const QUICK = 60

const fileOf = (path) => readFileSync(join(ROOT, path), 'utf8')
const examplesIn = (page, language) =>
  [
    ...fileOf(`docs/${page}.md`).matchAll(new RegExp(`\`\`\`${language}\\r?\\n([^]*?)\`\`\``, 'g')),
  ].map(([, text]) => text)
const spoken = (write) => TALK.map(([name, words]) => write(name, words)).join('')
const imported = (path) => async (content) =>
  readingOf(await readInput({ path, bytes: Buffer.from(content) }))

const PLAIN = [
  `THE FERRY\n\nCHARACTERS\n\nMARTA, an innkeeper.\nOSKAR, her brother.\n\nACT I\n\nSCENE: An inn. A table R., a door at the back.\n\n[Enter MARTA, followed by OSKAR.]\n\n${spoken((name, words) => `${name}. ${words} [_Sits._]\n\n`)}[Exeunt.]\n\nCURTAIN\n`,
  `SCENE I. An inn.\n\n Enter Marta and Oskar.\n\n${spoken((name, words) => `  ${name[0]}${name.slice(1, 3).toLowerCase()}. ${words}\n    (Aside.) So.\n`)}`,
]
const FOUNTAIN = `Title: The Ferry\n\n# Act One\n\nINT. INN - DAY #1#\n\nEnter MARTA. [[a note]] /* cut */\n\n${spoken((name, words) => `${name} (O.S.)\n(crossly)\n*${words}*\n\n`)}@Яша ^\n~La la\n\n> CURTAIN <\n\n.THE YARD\n\n!OSKAR exits.\n`
const block = (type, text) => `<Paragraph Type="${type}"><Text>${text}</Text></Paragraph>`
const FDX = `<?xml version="1.0"?><FinalDraft><Content>${block('Scene Heading', 'INT. INN')}${spoken((name, words) => block('Character', name) + block('Parenthetical', '(low)') + block('Dialogue', words))}<Paragraph><DualDialogue>${block('Character', 'A')}</DualDialogue></Paragraph></Content></FinalDraft>`
const TEI = `<TEI><teiHeader><title>Ferry</title><person xml:id="marta"><persName>Marta</persName></person></teiHeader><text><body><div type="act"><head>Act I</head><div type="scene"><stage>Enter Marta.</stage>${spoken((name, words) => `<sp who="#${name.toLowerCase()}"><speaker>${name}.</speaker><l>${words}<stage>Sits.</stage></l></sp>`)}</div></div></body></text></TEI>`
const MARKDOWN = `# The Ferry\n\n## Act I\n\n> *An inn.*\n\n${spoken((name, words) => `- **${name}:** ${words}\n`)}\n| Who | Line |\n|-|-|\n| A | <b>So</b> |\n`
const HTML = `<html><style>.n{font-variant:small-caps;margin-left:4em}</style><h2>Act I</h2>${spoken((name, words) => `<p><span class="n">${name}</span><br>${words} <i>(Sits.)</i></p>`)}<table><tr><td>A<td>So&nbsp;then</table><pre>B. No.</pre>`
const RTF = `{\\rtf1\\ansi\\ansicpg1252{\\fonttbl{\\f0\\fcharset204 A;}}{\\stylesheet{\\s1 Character;}}${spoken((name, words) => `\\pard\\s1\\li720{\\b ${name}:}\\tab ${words} \\'e9\\u8212?\\par `)}\\intbl A\\cell So\\cell\\row}`
const ODT = `<office:document><office:automatic-styles><style:style style:name="B" style:family="text"><style:text-properties fo:font-weight="bold"/></style:style></office:automatic-styles><office:body><office:text><text:h text:outline-level="1">Act I</text:h>${spoken((name, words) => `<text:p><text:span text:style-name="B">${name}</text:span><text:s text:c="3"/>${words}</text:p>`)}</office:text></office:body></office:document>`
const WORD = spoken(
  (name, words) =>
    paragraph(run(name, '<w:smallCaps/>'), '<w:ind w:left="3168"/>') +
    paragraph(run(words) + run(' Sits.', '<w:i/>'), '<w:pStyle w:val="s0"/>'),
)
const PAGES = [0, 1].map((page) => [
  { text: `${page + 1}.`, x: 520, y: 750, width: 14, size: 12 },
  ...TALK.flatMap((texts, row) =>
    texts.map((text, part) => ({
      text,
      x: 250 - 100 * part,
      y: 700 - 40 * row - 12 * part,
      width: 7 * text.length,
      size: 12,
    })),
  ),
])

const show = composeShow(
  scene({
    script: talk('ANNA', 'BORIS'),
    cast: { ANNA: [-1, 1], BORIS: [1, 1] },
    set: { ...ROOM, props: [{ name: 'letter', at: [-1.9, 2.8] }] },
  }),
)
const stage = prepared(show)
const { take, agents } = played(stage)
const [{ id, lines }] = show.scenes
const withPlan = (text) =>
  played({
    ...stage,
    staging: {
      ...stage.staging,
      scene: { ...stage.staging.scene, plans: [{ id: 'p', who: 'ANNA', text }] },
    },
  })

const bytes = {}
beforeAll(async () => {
  const pdf = new PDFDocument({ compress: false, info: { CreationDate: new Date(0) } })
  pdf
    .font('Courier')
    .text(spoken((name, words) => `${name}. ${words}\n\n`))
    .end()
  Object.assign(bytes, {
    pdf: await buffer(pdf),
    glb: Buffer.from((await pyramidModel()).glb, 'base64'),
  })
})

const PARSERS = {
  'plain text': () => [PLAIN, mangledText, imported('a.txt')],
  encodings: () => [
    [Buffer.from(`\ufeff${PLAIN[0]}`, 'utf16le'), Buffer.from(PLAIN[1], 'latin1')],
    mangledBytes,
    imported('a.txt'),
  ],
  Fountain: () => [[FOUNTAIN], mangledText, imported('a.fountain')],
  'Final Draft': () => [[FDX], mangledText, imported('a.fdx')],
  Markdown: () => [[MARKDOWN], mangledText, imported('a.md')],
  HTML: () => [[HTML], mangledText, imported('a.html')],
  RTF: () => [[RTF], mangledText, imported('a.rtf')],
  ODT: () => [[ODT], mangledText, imported('a.fodt')],
  TEI: () => [[TEI], mangledText, imported('a.xml')],
  'Word’s XML': () => [
    [WORD],
    mangledText,
    (body) => imported('a.docx')(docxOf(body, ['Dialogue'])),
  ],
  'Word’s archive': () => [[Buffer.from(docxOf(WORD))], mangledBytes, imported('a.docx')],
  'a PDF': () => [[bytes.pdf], mangledBytes, imported('a.pdf')],
  'a PDF’s pages': () => [
    [FOUNTAIN],
    (text, dice) => [mangledText(text, dice), dice.below(1000)].join('\n'),
    (text) => {
      const rows = text.split('\n')
      const pages = PAGES.map((page) =>
        page.map((scrap, at) =>
          rows[at]?.length % 3
            ? scrap
            : { ...scrap, text: rows[at] || scrap.text, x: (text.length * at) % 500 },
        ),
      )
      showFromManuscript(readPages(pages), 'a.pdf', 'a')
    },
  ],
  directions: () => [
    [
      'Enter ANNA L., followed by BORIS. She crosses to the sofa and sits.',
      'Exeunt all but Anna.',
      'Hides behind the table, unseen by him.',
      'Takes the letter and gives it to Boris, then paces.',
    ],
    mangledText,
    (text) =>
      breakDown(
        {
          lines: [
            ...lines,
            lineFromText('l8', undefined, text),
            lineFromText('l9', 'ANNA', `So. [${text}] Well.`),
          ],
        },
        show.cast,
        stage.staging.set,
      ).doubts(),
  ],
  'typed moves': () => [
    ['anna x dr', 'boris sits on the sofa, then exits by the hall door', 'anna take letter'],
    mangledText,
    (text) => direct(stage, { text, line: lines[0].id, word: 0 }),
  ],
  lengths: () => [
    ['1.2', '80 cm', `6' 3"`],
    mangledText,
    (text) => expect(parseLength(text, 'ft')).not.toBeNaN(),
  ],
  SCL: () => [
    [...examplesIn('scl', 'scl'), fileOf('assets/knowledge/feelings.scl')],
    mangledText,
    (knowledge) => tryRules({ ...stage.staging, knowledge }),
  ],
  'SCL for ensembles': () => [
    [examplesIn('ensembles', 'scl').join('\n'), examplesIn('morsels', 'scl').join('\n')],
    mangledText,
    (knowledge) => ensembleOf(take, { ...stage.staging, knowledge }, { until: 0.3 }),
  ],
  'SCL questions': () => [
    ['ANNA seeks ?what and not ANNA is ?how', '?who has_share_of_lines ?n and ?n > 10%'],
    mangledText,
    (question) => ask(stage, question),
  ],
  CML: () => [
    examplesIn('cml', 'cml'),
    mangledText,
    (text) => plansOf(text, 'plan', { budget: 5000 }),
  ],
  'sketch plans and business': () => [
    [
      'import stage; pick (P) test(piece(P) && !at(P)); go(P); wait(1 + 2); take(letter); bow();',
      ...examplesIn('business', 'cml'),
    ],
    mangledText,
    withPlan,
  ],
  'CML questions': () => [
    ['sees(Who) && distance(me, Who) < 3', 'go(dr)'],
    mangledText,
    (question) => interview({ who: 'ANNA', time: 1, question }, stage.staging, take, agents),
  ],
  tasks: () => [[fileOf('projects/dinner-party/behaviour.cml')], mangledText, proceduresIn],
  idioms: () => [examplesIn('cameras', 'idioms'), mangledText, idiomsWith],
  'a source': () => [
    [JSON.parse(examplesIn('formats', 'json')[0]), JSON.parse(writeSource(show))],
    mangledValue,
    (json) => takeOf(readSource(JSON.stringify(json), 'a', () => '')),
  ],
  edits: () => [
    [
      [
        {
          kind: 'putMove',
          scene: id,
          move: {
            id: 'new',
            who: 'ANNA',
            kind: 'cross',
            source: 'director',
            line: lines[0].id,
            word: 0,
            to: [2, 1],
          },
        },
        { kind: 'putLine', scene: id, line: { ...lines[0], id: 'l7' } },
        { kind: 'putPiece', set: show.sets[0].id, was: 'table', item: show.sets[0].pieces[2] },
      ],
    ],
    mangledValue,
    (edits) => {
      const edited = applyEdits(show, edits).show
      expect(() => validShow(edited)).not.toThrow()
    },
  ],
  'a model': () => [
    [bytes.glb],
    mangledBytes,
    (glb) => solidsIn({ name: 'm', glb: glb.toString('base64') }),
  ],
  'a show file'() {
    const path = join(scratchFolder(), 'a.show')
    writeShow(path, show)
    const sound = readFileSync(path)
    // Most of a small database is zeros, in which a change means nothing.
    const used = [...sound.keys()].filter((at) => sound[at])
    const mangle = (given, { below, pick }) =>
      Buffer.from(given).fill(
        below(256),
        ...[pick(used)].flatMap((at) => [at, Math.min(given.length, at + 1 + below(2))]),
      )
    return [[sound], mangle, (content) => (writeFileSync(path, content), readShow(path))]
  },
}

test.each(Object.keys(PARSERS))(
  'fuzzed, %s is read or refused',
  async (name) => {
    const { read, refused, crashes } = await fuzzed(...PARSERS[name](), QUICK)
    if (process.env.RUNS) console.log(`${name}: ${read} read, ${refused} refused`)
    expect(crashes).toEqual({})
  },
  process.env.RUNS ? 0 : undefined,
)
