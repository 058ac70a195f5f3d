import { type ChannelOptions, createBirpc } from 'birpc'
import { z } from 'zod'
import type { HostEnd, WindowEnd } from './api'
import { callers } from './caller'
import { answer } from './calls'
import type { Host } from './host'

/** What the window may load and run: its own files, and nothing from elsewhere. */
export const CONTENT_POLICY = [
  "default-src 'self'",
  "img-src 'self' data: blob:",
  "style-src 'self' 'unsafe-inline'",
  'media-src blob:',
  "worker-src 'self' blob:",
  "connect-src 'self' data: blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "frame-ancestors 'none'",
].join('; ')

/** The one message that a window may send, as birpc spells it. */
const requestSchema = z.object({
  t: z.literal('q'),
  i: z.string(),
  m: z.literal('call'),
  a: z.array(z.unknown()),
})

const basisSchema = z.object({ opening: z.string(), revision: z.int() })

/** Joins one window to the host, over any channel. Gives a way to part them. */
export function connectWindow(host: Host, channel: ChannelOptions): () => void {
  const end: HostEnd = {
    call: (name, args, basis) =>
      callers.run({ window: end, basis: basisSchema.safeParse(basis).data }, () =>
        answer(host, name, args),
      ),
  }
  const rpc = createBirpc<WindowEnd, HostEnd>(end, {
    ...channel,
    eventNames: ['hear'],
    deserialize: (data) => requestSchema.parse(channel.deserialize?.(data) ?? data),
    // A message that is not ours is dropped, and must not bring the host down.
    onGeneralError: () => true,
  })
  const stopListening = host.listen((event) => void rpc.hear(event))
  return () => {
    stopListening()
    rpc.$close()
  }
}
