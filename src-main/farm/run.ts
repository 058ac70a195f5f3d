import { spawn } from 'node:child_process'

/** Characters of a render's output that are kept to find a cause in. */
export const TAIL = 20_000

interface Running {
  signal?: AbortSignal
  env?: Record<string, string>
  /** Keep only so much of the output's end. */
  tail?: number
}

/** Gives what a program said, after how it ended if that was badly. */
export function run(command: string, args: string[], { signal, env, tail = 0 }: Running = {}) {
  return new Promise<{ isOk: boolean; said: string }>((done) => {
    let said = ''
    const child = spawn(command, args, {
      ...{ signal, killSignal: 'SIGKILL', env: { ...process.env, ...env } },
      stdio: ['ignore', 'pipe', 'pipe'],
    })
    for (const stream of [child.stdout, child.stderr])
      stream.setEncoding('utf8').on('data', (text: string) => {
        said = (said + text.replace(/^Fra:.*\n/gm, '')).slice(-tail)
      })
    child.on('error', ({ message }) => (said += `\nError: ${message}`))
    child.on('close', (code, killer) => {
      const end = killer ? `was stopped by ${killer}` : `exited with ${code}`
      done({ isOk: code === 0, said: code === 0 ? said : `Error: ${command} ${end}\n${said}` })
    })
  })
}

export const lastLineOf = (said: string) => said.trim().split('\n').at(-1)!
