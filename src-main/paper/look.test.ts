import { writeFileSync as w } from 'node:fs'
import { test } from 'vitest'
import { paperOrderSchema } from '#core/export/paperwork'
import { PAPER_JOBS } from '../workers/paper-jobs'
import { ALPHABETS as A, showOf } from './testing/alphabets'
test('look', async () => {
  const out = async (n, show, paper, file) => {
    const r = await PAPER_JOBS.paper(
      { show, order: paperOrderSchema.parse({ paper, file }) },
      () => {},
    )
    w(`/tmp/paperw/${n}.${file}`, r.bytes)
    console.log(n, r.warning, r.bytes.length)
  }
  const all = showOf(Object.values(A))
  w('/tmp/paperw/a.json', JSON.stringify(A))
  await out('all', all, 'promptbook', 'pdf')
  await out('plan', all, 'plan', 'png')
  await out('plan', all, 'plan', 'svg')
  for (const k of ['Hebrew', 'Arabic', 'Persian', 'Urdu'])
    await out(k, showOf([A[k], A[k], A[k]]), 'promptbook', 'pdf')
  const { Sheets } = await import('./sheets')
  const s = new Sheets(all, 'a4')
  let y = s.turn()
  for (const k of [
    'Latin',
    'Arabic',
    'Hebrew',
    'Simplified',
    'Devanagari',
    'Khmer',
    'Lao',
    'Ethiopic',
    'Armenian',
    'Georgian',
    'Emoji',
  ])
    for (const r of s.type.wrap(
      A[k][1].split(/(?<=[ ，。])/).map((text, i) => ({
        text,
        size: 15,
        face: ['text', 'textBold', 'italic', 'boldItalic'][i % 4],
        isUnderlined: i == 4,
      })),
      500,
    ))
      s.row(r, 46, (y += 28))
  w('/tmp/paperw/faces.pdf', await s.finish())
  const x3 = ([n, t]) => [n, [t, t, t].join(' ')]
  const rtl = showOf([
    x3(A.Hebrew),
    x3(A.Arabic),
    ['דנה', 'OK, ניפגש ב-New York בשעה 10:30 (או 11)\n(בשקט)\nעם 25% הנחה 🎭 [אולי].'],
    ['BO', 'She said שלום עולם, and left.'],
    ['ليلى', 'عندي ١٢٣ كتابًا و45 قلمًا «جديدًا».'],
    x3(A.Thai),
    x3(A.Devanagari),
    x3(A.Simplified),
    x3(A.Myanmar),
  ])
  await out('rtl', rtl, 'promptbook', 'pdf')
  await out('tracks', rtl, 'tracks', 'pdf')
  await out('cues', rtl, 'cues', 'pdf')
  await out('chart', rtl, 'chart', 'pdf')
})
