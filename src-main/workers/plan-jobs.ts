/** Each library is loaded only by a thread that needs it. */
export const PLAN_JOBS = {
  drawing: async (bytes: Uint8Array) => (await import('./read-dxf')).readDxf(bytes),
  firstPage: async (bytes: Uint8Array) => (await import('./read-pdf')).pictureOf(bytes),
}
