import { once } from 'node:events'
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { get } from 'node:http'
import { pathToFileURL } from 'node:url'
import { expect, onTestFinished, test } from 'vitest'
import { WebSocket } from 'ws'
import { BUILT, scratchFolder, scratchHost } from '../testing/scratch'
import { serve } from './server'

async function served(built = BUILT) {
  const { url, close } = await serve(scratchHost(), built, 0)
  onTestFinished(close)
  return url
}

async function statusOf(url, headers = {}) {
  const [response] = await once(get(url, { headers }), 'response')
  response.resume()
  return response.statusCode
}

test('only its own pages, by its own address with its secret, are served', async () => {
  const url = await served()
  expect(await statusOf(url)).toBe(200)
  expect(await statusOf(new URL('/', url))).toBe(403)
  expect(await statusOf(url, { Host: 'elsewhere.example' })).toBe(403)
  expect(await statusOf(url, { Origin: 'http://elsewhere.example' })).toBe(403)
  expect(await statusOf(`${url}..%2Fmain%2Fcli.js`)).toBe(404)
})

test('a socket needs the same, and nonsense on it does not stop the host', async () => {
  const url = (await served()).replace('http', 'ws')
  await expect(
    once(new WebSocket(url, { origin: 'http://elsewhere.example' }), 'open'),
  ).rejects.toThrow('403')
  const socket = new WebSocket(url)
  await once(socket, 'open')
  for (const nonsense of ['{', 'null', '{"t":"q","m":"constructor"}']) socket.send(nonsense)
  socket.send(JSON.stringify({ t: 'q', i: 'one', m: 'call', a: ['shelf', []] }))
  expect(JSON.parse((await once(socket, 'message'))[0]).r).toEqual({ value: [] })
})

test('a new build under a running host resets no connection, and its files are served', async () => {
  const built = pathToFileURL(`${scratchFolder()}/`)
  const renderer = new URL('renderer/', built)
  function build(name) {
    rmSync(renderer, { recursive: true, force: true })
    mkdirSync(renderer)
    writeFileSync(new URL(name, renderer), '')
  }
  build('old.js')
  const url = await served(built)
  expect(await statusOf(`${url}old.js`)).toBe(200)
  build('new.js')
  expect(await statusOf(`${url}old.js`)).toBe(404)
  expect(await statusOf(`${url}new.js`)).toBe(200)
})
