const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP']

/** Lets some work clear up after itself when the command is told to stop. */
export async function interruptible<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const stopper = new AbortController()
  const stop = () => stopper.abort()
  for (const signal of SIGNALS) process.on(signal, stop)
  try {
    return await work(stopper.signal)
  } finally {
    for (const signal of SIGNALS) process.off(signal, stop)
  }
}
