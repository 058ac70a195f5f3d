import { bytesOf } from './host'
import { useMessages } from './messages'
import { useScene } from './scene-store'
import { useShow } from './show-store'
import { useWorkspace } from './workspace'

const LARGEST_FILE = 64 * 2 ** 20

export const dataUrlOf = (blob: Blob) =>
  new Promise<string>((resolve, reject) => {
    const reader = new FileReader()
    reader.onload = () => resolve(reader.result as string)
    reader.onerror = () => reject(reader.error)
    reader.readAsDataURL(blob)
  })

/** Gives nothing if the browser's chooser is dismissed. */
export const chooseFile = (accept = '') =>
  new Promise<File | undefined>((resolve) => {
    const input = Object.assign(document.createElement('input'), { type: 'file', accept })
    input.onchange = input.oncancel = () => resolve(input.files?.[0])
    input.click()
  })

/** Nothing if it cannot be had, in which case the director has been told why. */
export async function base64Of(file: File): Promise<string | void> {
  const messages = useMessages()
  if (file.size > LARGEST_FILE) return messages.refuse(`${file.name}: it is larger than 64 MB`)
  const url = await dataUrlOf(file).catch(() => undefined)
  if (url === undefined) return messages.refuse(`${file.name}: it cannot be read`)
  messages.dismiss()
  return url.split(',')[1] ?? ''
}

/** Says whether it was opened. */
export async function openFile(file: File, byHand = false): Promise<boolean> {
  const base64 = await base64Of(file)
  return (
    base64 !== undefined && !!(await useShow().attempt('openUpload', file.name, base64, byHand))
  )
}

/** Says whether it could be read. */
export async function previewDraft(file: File): Promise<boolean> {
  const base64 = await base64Of(file)
  const preview =
    base64 === undefined ? undefined : await useShow().attempt('previewDraft', file.name, base64)
  useWorkspace().draft = preview?.value
  return !!preview
}

export async function chooseDraft() {
  const file = await chooseFile()
  if (file) await previewDraft(file)
}

/** A word processor's or a page's markup tells more than its plain text does, if there is any emphasis in it. */
export function pastedFile(text: string, html: string): File {
  const isRich = /<(b|i|em|strong|h\d|td)[ >]|font-(weight: ?(bold|700)|style: ?italic)/i.test(html)
  // The mark says which encoding it is.
  return new File(['\ufeff', isRich ? html : text], `Pasted script.${isRich ? 'html' : 'txt'}`)
}

export async function chooseAndOpen(byHand = false) {
  const shows = useShow()
  if (shows.isDesktop) return void (await shows.attempt('openChosen', byHand))
  const file = await chooseFile()
  if (file) await openFile(file, byHand)
}

export function startNewShow() {
  useMessages().ask({
    ...{ title: 'New show', label: 'Title', action: 'Start' },
    ...{ isLoose: true, place: { command: 'new' } },
    accept: async (title) => !!(await useShow().attempt('newShow', title)),
  })
}

export function saveAs() {
  const [shows, messages] = [useShow(), useMessages()]
  const { path, show } = shows.open!
  async function accept(name: string | null) {
    const isDone = !!(await shows.change('saveAs', name))
    if (shows.open!.path !== path) messages.say(`The show is now kept in ${shows.open!.path}`)
    return isDone
  }
  if (shows.isDesktop) return accept(null)
  const label = 'A name, or a whole path'
  messages.ask({ title: 'Save as', label, value: show.title, action: 'Save', accept })
}

export async function exportSource() {
  const shows = useShow()
  const source = await shows.attempt('source')
  if (source) download(source.value, `${shows.show!.title}.show.json`)
}

export async function exportBvh(who: string) {
  const { id, title } = useScene().scene!
  const file = await useShow().attempt('bvh', id, who)
  if (file) download(bytesOf(file.value), `${who}, ${title}.bvh`)
}

export function download(content: BlobPart, name: string) {
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }))
  Object.assign(document.createElement('a'), { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href), 60_000)
}
