import { isAbsolute, join, relative } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { net, protocol } from 'electron'
import { CONTENT_POLICY } from '../host/connect'

export const ORIGIN = 'apprentice://workstation'

/** Must be called before the app is ready. */
export function declareScheme() {
  protocol.registerSchemesAsPrivileged([
    { scheme: 'apprentice', privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ])
}

/** Serves the window's own files, and no others. */
export function serveRenderer(built: URL) {
  const root = fileURLToPath(new URL('renderer', built))
  protocol.handle('apprentice', async ({ url }) => {
    const file = join(root, decodeURIComponent(new URL(url).pathname))
    const inside = relative(root, file)
    if (!inside || inside.startsWith('..') || isAbsolute(inside))
      return new Response(null, { status: 404 })
    const found = await net.fetch(pathToFileURL(file).href).catch(() => undefined)
    if (!found) return new Response(null, { status: 404 })
    const headers = new Headers(found.headers)
    headers.set('Content-Security-Policy', CONTENT_POLICY)
    return new Response(found.body, { headers })
  })
}
