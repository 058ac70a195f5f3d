/** The package's own entry gives each font by a promise, and text is measured without waiting. */
declare module 'wawoff2/build/decompress_binding.js' {
  const binding: {
    calledRun?: boolean
    onRuntimeInitialized: () => void
    decompress(woff2: Uint8Array): Uint8Array
  }
  export default binding
}
