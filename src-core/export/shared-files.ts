/** Where a writer keeps what stays the same from shot to shot. */
export interface SharedFiles {
  /** Gives the file's path from the export's own. `make` is called once for each owner and ending. */
  keep(owner: object, ending: string, make: () => Uint8Array | string): string
}

export const endingOf = ({ type }: { type: string }) => (type === 'image/png' ? 'png' : 'jpg')
