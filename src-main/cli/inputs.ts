import { dirname, resolve } from 'node:path'
import { isShowFile } from '../host/load'

/** An input and, if it is a source, the files that it names. */
export async function filesOf(path: string): Promise<string[]> {
  if (isShowFile({ path })) return [path]
  // Loaded late, since the readers are large and few commands need them outside a worker.
  const { textAt } = await import('../workers/read-input')
  const named: string[] = []
  try {
    JSON.parse(textAt(path), (key, value: unknown) => {
      if (key === 'file' && typeof value === 'string') named.push(resolve(dirname(path), value))
      return value
    })
  } catch {
    // It is a script, which names no files.
  }
  return [path, ...named]
}
