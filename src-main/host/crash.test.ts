import { once } from 'node:events'
import { join } from 'node:path'
import { spawn } from 'node:child_process'
import { createInterface } from 'node:readline'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, onTestFinished, test } from 'vitest'
import { WebSocket } from 'ws'
import { noise } from '#core/geometry/random'
import { runs } from '#core/testing/random-shows'
import { sample } from '#core/testing/shows'
import { readShow } from '../store/opening'
import { writeShow } from '../store/show-file'
import { BIN } from '../testing/command'
import { scratchFolder } from '../testing/scratch'

/** Each touches three tables, so that half of one would show. */
const editsFor = ({ scenes: [{ id: scene, lines, moves }] }, count) => [
  { kind: 'setShow', title: `Edit ${count}` },
  { kind: 'renameScene', scene, title: `Edit ${count}` },
  {
    kind: 'putLine',
    scene,
    line: { ...lines.findLast(({ kind }) => kind === 'speech'), text: `Edit ${count}` },
  },
  {
    kind: 'setMoves',
    scene,
    moves: moves.map((move) => ({ ...move, speed: 1 + (count % 7) / 10 })),
  },
]

test(
  'a host that is killed during edits leaves a show with every edit that it acknowledged',
  { timeout: 0 },
  async () => {
    const { seed, numRuns } = runs(6)
    const [home, show] = [scratchFolder(), sample('saloon')]
    const path = join(home, 'a.show')
    writeShow(path, show)
    let acknowledged = 0
    for (let run = 0; run < numRuns; run++) {
      const host = spawn(process.execPath, [BIN, 'serve', path], {
        env: { ...process.env, APPRENTICE_HOME: home },
        stdio: ['ignore', 'pipe', 'ignore'],
      })
      onTestFinished(() => void host.kill('SIGKILL'))
      const ended = once(host, 'exit')
      const [url] = await Promise.race([
        once(createInterface(host.stdout), 'line'),
        ended.then(() => Promise.reject(new Error('The show did not open'))),
      ])
      const socket = new WebSocket(url.replace('http', 'ws')).on('error', () => {})
      const call = (...a) => socket.send(JSON.stringify({ t: 'q', i: a[0], m: 'call', a }))
      const closed = new Promise((resolve) => socket.on('close', resolve))
      let basis
      await new Promise((resolve, reject) =>
        socket
          .on('open', () => call('state', []))
          .on('message', (data) => {
            const { i: name, r: result } = JSON.parse(data)
            if (!result) return
            if (result.error) return reject(new Error(result.error))
            if (name === 'edit') resolve(acknowledged++)
            basis ??= { opening: result.value.open.opening, revision: result.value.open.revision }
            call('edit', ['Edit', editsFor(show, acknowledged + 1)], basis)
          }),
      )
      await sleep(150 * noise(seed, run))
      host.kill('SIGKILL')
      await Promise.all([ended, closed])

      const { title, scenes } = readShow(path)
      const count = Number(title.slice(5))
      expect([acknowledged, acknowledged + 1]).toContain(count)
      expect(scenes[0].title).toBe(title)
      expect(scenes[0].lines.findLast(({ kind }) => kind === 'speech').text).toBe(title)
      expect(new Set(scenes[0].moves.map(({ speed }) => speed))).toEqual(
        new Set([1 + (count % 7) / 10]),
      )
      acknowledged = count
    }
    if (process.env.RUNS) console.log(`${numRuns} kills among ${acknowledged} edits`)
  },
)
