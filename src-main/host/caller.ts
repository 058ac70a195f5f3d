import { AsyncLocalStorage } from 'node:async_hooks'
import type { Basis } from './api'

/** The window whose call is being served, and the show as it had it. */
export interface Caller {
  window: object
  basis?: Basis
}

/** Empty for work that no window asked for. */
export const callers = new AsyncLocalStorage<Caller>()
