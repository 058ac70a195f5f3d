/** What a user gave us cannot be used. Its message is fit to show as it stands; any other error is a bug. */
export class BadInput extends Error {
  override name = 'BadInput'
}

/** Goes by name, since an error loses its class between threads. */
export const isBadInput = (error: unknown): error is Error =>
  error instanceof Error && error.name === 'BadInput'
