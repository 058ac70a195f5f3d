import { expect, test } from 'vitest'
import { readHtml } from './html'
import { sketch } from './testing/sketch'

const read = (html) => sketch(readHtml(html))

test('blocks are paragraphs, with their emphasis, level and source line', () => {
  const page = readHtml(`<!DOCTYPE html><html><head><title>The
    Ferry</title><script>let a = '<p>no</p>'</script></head><body>
    <h2>Scene <em>One</em></h2>
    <p>
      <b>MARTA:</b> It is
      <u>late</u> &amp; cold.<br>
      Again.</p><center>OSKAR</center><p align=center>Boil<s> not</s><del> ever</del>.`)
  expect(page.title).toBe('The Ferry')
  expect(page.paragraphs.map(({ row }) => row)).toEqual([3, 5, 7, 7])
  expect(sketch(page)).toEqual([
    ['Scene <i>One</i>', { level: 2 }],
    '<b>MARTA:</b> It is <u>late</u> & cold.\nAgain.',
    ['OSKAR', { centred: true }],
    ['Boil.', { centred: true }],
  ])
})

test('two breaks part paragraphs, and no-break spaces indent a row', () => {
  expect(read('MARTA<br>&nbsp;&nbsp;Late.<br> <br>&nbsp; OSKAR<p>&nbsp;</p>')).toEqual([
    'MARTA\n  Late.',
    '  OSKAR',
  ])
})

test('style sheets and inline styles apply in order of specificity', () => {
  const css = `<!-- @import url(x.css); /* a note */ body { margin-left: 10% }
    p.cue { text-align: center } p { text-align: left } .c1, .c2 { font-weight: 700 }
    .talk { margin: 0 0 0 1in; text-indent: -36pt } .gone { display: none }
    .poem span.i2 { display: block; padding-left: 72pt } p:first-letter { font-weight: bold }
    @media print { .c1 { display: none } } .sc { font-variant: small-caps } -->`
  expect(
    read(`<style>${css}</style><body><b style="font-weight:normal"><p class=cue><span class="c1 sc">Marta</span></p>
      <p class=talk>Late<span class=gone> no</span><span class=pagenum>[12]</span>, <span class=c2 style="font-weight:400;font-style:italic">again</span></p></b>
      <div class=poem><span class=i2>Row</span><span class=i2>on</span></div><span class=smcap>Oskar</span>`),
  ).toEqual([
    ['<b>MARTA</b>', { styles: ['cue'], centred: true }],
    ['Late, <i>again</i>', { styles: ['talk'], indent: 5 }],
    ['Row', { styles: ['i2', 'poem'], indent: 10 }],
    ['on', { styles: ['i2', 'poem'], indent: 10 }],
    'OSKAR',
  ])
})

test('Word’s tabs are tabs', () => {
  expect(
    read(`<p>MARTA<span style='mso-tab-count:1'>&nbsp;&nbsp; </span>Late.<o:p></o:p>`),
  ).toEqual(['MARTA\tLate.'])
})

test('quotations and definitions are indented, and lists keep their numbers', () => {
  expect(
    read(
      '<blockquote>A</blockquote><dl><dt>B<dd><p>C<dt>D</dl><ul><li><p>E<li>F</ul><ol start=3><li><p>G</ol>',
    ),
  ).toEqual([
    ['A', { indent: 4.2 }],
    'B',
    ['C', { indent: 4.2 }],
    'D',
    ...['E', 'F', '3. G'].map((text) => [text, { styles: ['list item'] }]),
  ])
})

test('cells know their place, through spans, nesting and missing end tags', () => {
  const cells = read(`<table><tr><td rowspan=2>A<td colspan=2><p><b>B<td>C
    <tr><td><table><tr><td>D</table>E</table>F`)
  expect(cells).toEqual([
    ['A', { cell: [0, 0, 0] }],
    ['<b>B</b>', { cell: [0, 0, 1] }],
    ['C', { cell: [0, 0, 3] }],
    ['D', { cell: [1, 0, 0] }],
    ['E', { cell: [0, 1, 1] }],
    'F',
  ])
})

test('preformatted text keeps its spaces, and is parted at blank lines', () => {
  const page = readHtml('<h1>Play</h1><pre>\n    MARTA\n  It is <i>late</i>.\n  \n\nOSKAR\n</pre>')
  expect(sketch(page).slice(1)).toEqual(['    MARTA\n  It is <i>late</i>.', 'OSKAR'])
  expect(page.paragraphs.map(({ row }) => row)).toEqual([1, 2, 6])
  expect(page.wrapped).toBe(true)
})

test('navigation, contents and footnotes are matter', () => {
  const { paragraphs } = readHtml(`<nav>Home</nav><p><a href="#a">Act I</a> . . 3</p>
    <h2><a href="#top">Act I</a></h2><p>See <a href="#b">him</a>.</p>
    <div class=footnote><p>A note.</p></div><footer><p>Printed here.</p></footer>`)
  expect(paragraphs.map(({ role }) => role === 'matter')).toEqual([
    ...[true, true, false, false, true, true],
  ])
})

test('overlapping and self-closed tags end where they say', () => {
  expect(read('<title/><p><b>A<i>B</b>C</i><span class="pagenum"/>D</p>')).toEqual([
    '<b>A</b><i><b>B</b></i><i>C</i>D',
  ])
})

test.for(['<p><font size=2><b>Late.', '<font color=red>Late.<br><br>', '<li><p><i>Late.'])(
  'any number of unclosed tags is read: %s',
  (row) => expect(readHtml(row.repeat(20_000)).paragraphs).toHaveLength(20_000),
)

test('deep nesting is refused', () => {
  expect(() => readHtml('<div>'.repeat(50_000))).toThrow('nested more than 200')
})
