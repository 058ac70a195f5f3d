import { rounded } from '../geometry/point'
import type { Drawing, Label, Mark } from './plan-drawing'

/** Units to a metre, since some programs set very small type badly. */
const SCALE = 100

const escaped = (text: string) =>
  text.replace(/\p{Cc}/gu, ' ').replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`)

/** `outlineOf` gives a path about a label's middle, where a viewer may have no font for it. */
export function svgOf(
  { frame, marks }: Drawing,
  title: string,
  outlineOf: (label: Label, size: number) => string | undefined,
): string {
  const size = (metres = 0) => rounded(SCALE * metres)
  const place = ([x, y]: number[]) => [size(x! - frame.left), size(frame.top - y!)]
  const element = (mark: Mark) => {
    if ('text' in mark) {
      const [x, y] = place([mark.at[0], mark.at[1] - 0.35 * mark.size])
      const halo = mark.halo
        ? ` stroke="${mark.halo}" stroke-width="${size(mark.size / 4)}" paint-order="stroke"`
        : ''
      const text = (ink: string) =>
        `<text x="${x}" y="${y}" font-size="${size(mark.size)}" font-weight="${mark.isBold ? 600 : 400}" ${ink}>${escaped(mark.text)}</text>`
      const [ink, outline] = [`fill="${mark.fill}"${halo}`, outlineOf(mark, size(mark.size))]
      if (!outline) return text(ink)
      // The unseen text is there to be searched for and read aloud.
      return `<path transform="translate(${place(mark.at).join(' ')})" d="${outline}" ${ink}/>${text('fill-opacity="0"')}`
    }
    const dash = mark.dash ? ` stroke-dasharray="${size(mark.dash)}"` : ''
    const ink = `fill="${mark.fill ?? 'none'}" stroke="${mark.stroke ?? 'none'}" stroke-width="${size(mark.width)}"${dash}`
    return `<${mark.isClosed ? 'polygon' : 'polyline'} points="${mark.points.map(place).join(' ')}" ${ink}/>`
  }
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${size(frame.width)} ${size(frame.height)}" font-family="sans-serif" text-anchor="middle" stroke-linejoin="round" stroke-linecap="round">`,
    `<title>${escaped(title)}</title>`,
    '<rect width="100%" height="100%" fill="#ffffff"/>',
    ...marks.map(element),
    '</svg>\n',
  ].join('\n')
}
