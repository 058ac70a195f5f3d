import { stringify } from 'csv-stringify/browser/esm/sync'

/** With the mark that tells a spreadsheet it is UTF-8, and with no cell that it would run as a formula. */
export const csvOf = (rows: (string | number)[][]) =>
  stringify(rows, {
    bom: true,
    escape_formulas: true,
    record_delimiter: 'windows',
    quoted_match: /[\r\n;]/,
  })
