// Makes the tune of projects/quayside from its number's bars, as 8-bit WAV: node scripts/sample-tune.js
import { readFileSync, writeFileSync } from 'node:fs'

const RATE = 8000
const folder = new URL('../projects/quayside/', import.meta.url)
const { scenes, recordings } = JSON.parse(readFileSync(new URL('show.json', folder), 'utf8'))
const { pickUp, sections } = scenes[0].remarks.find((cue) => cue.music).music

/** Degrees of D major: a chord for each bar, and a figure that is played over it. */
const CHORDS = [0, 3, 4, 0, 5, 3, 4, 0]
const FIGURES = [
  [0, 2, 4, 2],
  [4, 2, 3, 4],
  [7, 4, 2, 1],
  [2, 4, 0, 0],
]
const hertz = (degree) =>
  293.66 * 2 ** (Math.floor(degree / 7) + [0, 2, 4, 5, 7, 9, 11][degree % 7] / 12)

const levels = []
let time = 0
function pluck(pitch, seconds, loudness) {
  for (let at = 0; at < seconds * RATE; at++) {
    const [index, phase] = [Math.round(time * RATE) + at, (2 * Math.PI * pitch * at) / RATE]
    const tone = Math.sin(phase) + 0.35 * Math.sin(2 * phase)
    levels[index] = (levels[index] ?? 0) + loudness * tone * Math.exp((-4 * at) / (seconds * RATE))
  }
}

function play(bar, from, { beats, tempo, vamp }) {
  const chord = vamp ? 4 * (bar % 2) : CHORDS[bar % CHORDS.length]
  for (let beat = from; beat < beats; beat++, time += 60 / tempo) {
    pluck(hertz(chord + (beat % 2) * 4) / 2, 60 / tempo, beat === 0 ? 0.35 : 0.18)
    if (!vamp) pluck(hertz(chord + FIGURES[bar % FIGURES.length][beat % 4]), 60 / tempo, 0.3)
  }
}

play(2, sections[0].beats - pickUp, sections[0])
for (const section of sections)
  for (let bar = 0; bar < section.bars * (section.vamp ?? 1); bar++)
    play(bar % section.bars, 0, section)

const samples = Buffer.from(Array.from(levels, (level = 0) => Math.round(128 + 127 * level)))
const head = Buffer.alloc(44)
head.write('RIFF____WAVEfmt ____________________data')
for (const [at, value] of [
  [4, 36 + samples.length],
  [16, 16],
  [20, 0x10001],
  [24, RATE],
  [28, RATE],
  [32, 0x80001],
  [40, samples.length],
])
  head.writeUInt32LE(value, at)
writeFileSync(new URL(recordings[0].file, folder), Buffer.concat([head, samples]))
