import { type ChannelOptions, createBirpc } from 'birpc'
import type { Basis, Bridge, HostApi, HostEnd, HostEvent, Result, WindowEnd } from '#main/host/api'

export type Request = <Name extends keyof HostApi>(
  name: Name,
  ...args: Parameters<HostApi[Name]>
) => Promise<Result<ReturnType<HostApi[Name]>>>

export const HOST_GONE =
  'Apprentice has stopped, so nothing more can be saved. Start it again to go on.'

/** Bytes come from the host in base 64. */
export const bytesOf = (base64: string) =>
  Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))

function socketChannel(onClose: () => void): ChannelOptions {
  const socket = new WebSocket(new URL('socket', location.href.replace(/^http/, 'ws')))
  const opened = new Promise((resolve) => socket.addEventListener('open', resolve))
  socket.addEventListener('close', onClose)
  return {
    post: (message: string) => opened.then(() => socket.send(message)),
    on: (hear) => socket.addEventListener('message', ({ data }) => hear(data)),
    serialize: JSON.stringify,
    deserialize: JSON.parse,
  }
}

/** Reaches the host by Electron's bridge where there is one, and otherwise by a WebSocket. */
export function connect(
  hear: (event: HostEvent) => void,
  onLost: () => void,
  basis: () => Basis | null,
): Request {
  const bridge = (window as { apprentice?: Bridge }).apprentice
  const channel: ChannelOptions = bridge
    ? // By way of JSON, since Vue's proxies cannot be cloned.
      { post: (message) => bridge.post(JSON.parse(JSON.stringify(message))), on: bridge.listen }
    : socketChannel(() => {
        rpc.$close()
        onLost()
      })
  const rpc = createBirpc<HostEnd, WindowEnd>({ hear }, { ...channel, timeout: -1 })
  return ((name, ...args) =>
    rpc.call(name, args, basis()).catch(() => ({ error: HOST_GONE }))) as Request
}
