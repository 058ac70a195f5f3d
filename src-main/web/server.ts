import { randomBytes, timingSafeEqual } from 'node:crypto'
import { once } from 'node:events'
import { createServer, type IncomingMessage } from 'node:http'
import type { AddressInfo } from 'node:net'
import { fileURLToPath } from 'node:url'
import serveStatic from 'serve-static'
import { type WebSocket, WebSocketServer } from 'ws'
import { BadInput } from '#core/show/bad-input'
import { connectWindow, CONTENT_POLICY } from '../host/connect'
import type { Host } from '../host/host'
import { LARGEST_INPUT } from '../workers/read-input'

export interface Served {
  url: string
  close(): Promise<void>
}

const HEADERS = {
  'Content-Security-Policy': CONTENT_POLICY,
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
}

function attach(host: Host, socket: WebSocket) {
  const part = connectWindow(host, {
    post: (message: string) => socket.send(message),
    on: (hear) => socket.on('message', hear),
    serialize: JSON.stringify,
    deserialize: (data: Buffer) => JSON.parse(data.toString()),
  })
  socket.on('close', part).on('error', () => socket.terminate())
}

/**
 * Serves the workstation on loopback. Any web page can reach loopback, so every path starts with a
 * secret, and a request must come from this server's own pages under this server's own name.
 */
export async function serve(host: Host, built: URL, port: number): Promise<Served> {
  const prefix = Buffer.from(`/${randomBytes(18).toString('base64url')}/`)
  const files = serveStatic(fileURLToPath(new URL('renderer', built)), { redirect: false })
  const isOurs = ({ url = '', headers, socket }: IncomingMessage) => {
    const names = ['127.0.0.1', 'localhost'].map((name) => `${name}:${socket.localPort}`)
    const start = Buffer.from(url).subarray(0, prefix.length)
    return (
      names.includes(headers.host ?? '') &&
      (headers.origin === undefined || headers.origin === `http://${headers.host}`) &&
      start.length === prefix.length &&
      timingSafeEqual(start, prefix)
    )
  }

  const server = createServer((request, response) => {
    response.setHeaders(new Map(Object.entries(HEADERS)))
    if (!isOurs(request))
      return void response.writeHead(403).end('Use the address that Apprentice printed.')
    request.url = request.url!.slice(prefix.length - 1)
    // A new build can take a file away at any moment, even while it is being read.
    files(request, response, () =>
      response.headersSent ? response.destroy() : response.writeHead(404).end(),
    )
  })
  const sockets = new WebSocketServer({ noServer: true, maxPayload: 1.5 * LARGEST_INPUT })
  server.on('upgrade', (request, socket, head) => {
    socket.on('error', () => socket.destroy())
    if (isOurs(request))
      sockets.handleUpgrade(request, socket, head, (client) => attach(host, client))
    else socket.end('HTTP/1.1 403 Forbidden\r\n\r\n')
  })

  await once(server.listen(port, '127.0.0.1'), 'listening').catch(
    ({ code }: NodeJS.ErrnoException) => {
      throw new BadInput(
        `port ${port}: ${code === 'EADDRINUSE' ? 'it is in use' : 'it cannot be used'}`,
      )
    },
  )
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${prefix}`,
    async close() {
      for (const client of sockets.clients) client.terminate()
      server.closeAllConnections()
      await once(server.close(), 'close')
    },
  }
}
