import type { CopiedMove, CopiedScene } from '#core/export/company-copy'

export interface Copy {
  title: string
  parts: { name: string; label: string; actor?: string; colour: string }[]
  scenes: CopiedScene[]
}

/** Runs the company's copy. It is written into that page as text, so it can use nothing from outside itself. */
export function playCopy({ title, parts, scenes }: Copy) {
  const byId = <T extends HTMLElement>(id: string) => document.getElementById(id) as T
  const [partList, sceneList] = [byId<HTMLSelectElement>('part'), byId<HTMLSelectElement>('scene')]
  const [plan, script, slider] = [byId('plan'), byId('script'), byId<HTMLInputElement>('time')]
  let [scene, time, frame, lineNow] = [scenes[0]!, 0, 0, -1]

  const partOf = (who: string) => parts.find(({ name }) => name === who)!
  const isMine = (who: string) =>
    who === partList.value ||
    (!!partOf(who)?.actor && partOf(who).actor === partOf(partList.value)?.actor)
  const myMoves = () =>
    scene.moves
      .filter(({ who }) => !partList.value || isMine(who))
      .sort((a, b) => a.start - b.start)
  const inWords = ({ who, number, notation }: CopiedMove) =>
    `${number ? `${number}. ` : ''}${who === partList.value ? '' : `${partOf(who).label}: `}${notation}`

  function element(tag: string, className: string, text: string) {
    return Object.assign(document.createElement(tag), { className, textContent: text, dir: 'auto' })
  }

  function shape(tag: string, attributes: Record<string, string | number>, text = '') {
    const made = document.createElementNS('http://www.w3.org/2000/svg', tag)
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, `${value}`)
    made.textContent = text
    return made
  }

  /** In centimetres from the top left, since some browsers set very small type badly. */
  const onPlan = (x: number, y: number) =>
    [100 * (x - scene.frame.left), 100 * (scene.frame.top - y)] as const
  const [backdrop, people] = [shape('image', {}), shape('g', { 'text-anchor': 'middle' })]

  function figure({ who, radius, keys }: CopiedScene['stays'][0], isNamed: boolean) {
    const at = Math.max(0, keys.filter((key) => key[0]! <= time).length - 1)
    const [from, to] = [keys[at]!, keys[at + 1] ?? keys[at]!]
    const share = (time - from[0]!) / (to[0]! - from[0]! || 1)
    const mixed = (axis: number) => from[axis]! + (to[axis]! - from[axis]!) * share
    const [[x, y], size, { colour, label }] = [
      onPlan(mixed(1), mixed(2)),
      100 * radius,
      partOf(who),
    ]
    const [nose, em] = [from[3]!, 3.4 * scene.frame.width]
    return [
      shape('circle', {
        cx: x,
        cy: y,
        r: size,
        fill: colour,
        stroke: isMine(who) ? '#ffcf00' : 'none',
        'stroke-width': 12,
      }),
      shape('circle', {
        cx: x + 0.6 * size * Math.cos(nose),
        cy: y - 0.6 * size * Math.sin(nose),
        r: size / 4,
        fill: '#fff',
      }),
      ...(isNamed || isMine(who)
        ? [
            shape(
              'text',
              {
                x,
                y: y - size - 10,
                'font-size': em,
                'font-weight': isMine(who) ? 700 : 400,
                stroke: '#fff',
                'stroke-width': em / 5,
                'paint-order': 'stroke',
              },
              label,
            ),
          ]
        : []),
    ]
  }

  function draw() {
    const { svg } = scene.sets.filter(({ start }) => start <= time).pop()!
    const href = `data:image/svg+xml,${encodeURIComponent(svg.toWellFormed?.() ?? svg)}`
    if (backdrop.getAttribute('href') !== href) backdrop.setAttribute('href', href)
    const next = myMoves().find(({ end }) => end >= time)
    const on = scene.stays.filter(
      ({ keys }) => keys[0]![0]! <= time && time <= keys[keys.length - 1]![0]!,
    )
    const points = (next?.path ?? []).map(([x, y]) => onPlan(x, y))
    const [cx, cy] = points[points.length - 1] ?? [-999, 0]
    const ink = { fill: 'none', stroke: '#1a56b0', 'stroke-width': 7 }
    people.replaceChildren(
      shape('polyline', { ...ink, points: points.join(' '), 'stroke-dasharray': 16 }),
      shape('circle', { ...ink, cx, cy, r: 18 }),
      ...on
        .sort((a, b) => +isMine(a.who) - +isMine(b.who))
        .flatMap((stay) => figure(stay, on.length <= 12)),
    )
    const words = next ? `${inWords(next)}. ${next.cue}` : 'No more moves in this scene.'
    if (byId('next').textContent !== words) byId('next').textContent = words
    slider.value = `${time}`
    const line = Math.max(0, scene.lines.filter(({ start }) => start <= time + 0.02).length - 1)
    const row = script.children[line] as HTMLElement | undefined
    if (line === lineNow || !row) return
    script.children[lineNow]?.classList.remove('now')
    row.classList.add('now')
    script.scrollTop = (row.previousElementSibling as HTMLElement | null)?.offsetTop ?? 0
    script.scrollTop = Math.max(script.scrollTop, row.offsetTop - script.clientHeight / 3)
    lineNow = line
  }

  function pause() {
    cancelAnimationFrame(frame)
    frame = 0
    byId('play').textContent = 'Play'
  }

  function goTo(instant: number) {
    pause()
    time = instant
    draw()
  }

  function play(before: number) {
    byId('play').textContent = 'Pause'
    frame = requestAnimationFrame((now) => {
      time = Math.min(scene.duration, time + Math.min(0.5, Math.max(0, now - before) / 1000))
      draw()
      if (time < scene.duration) play(now)
      else pause()
    })
  }

  function open() {
    scene = scenes[sceneList.selectedIndex]!
    const [width, height, moves] = [100 * scene.frame.width, 100 * scene.frame.height, myMoves()]
    plan.setAttribute('viewBox', `0 0 ${width} ${height}`)
    backdrop.setAttribute('width', `${width}`)
    backdrop.setAttribute('height', `${height}`)
    slider.max = `${scene.duration}`
    const rows = scene.lines.map(({ start, speaker, voices, text, notes }, at) => {
      const row = element('div', speaker ? (voices.some(isMine) ? 'mine' : '') : 'direction', '')
      row.append(
        ...(speaker ? [element('b', '', speaker)] : []),
        text,
        ...moves
          .filter(({ line }) => line === at)
          .map((move) => element('small', 'move', inWords(move))),
        ...notes.map((note) => element('small', '', `✎ ${note}`)),
      )
      row.onclick = () => goTo(start)
      return row
    })
    script.replaceChildren(...rows)
    lineNow = -1
    goTo(0)
  }

  /** To the next move either way, in whichever scene that is. */
  function step(way: 1 | -1) {
    for (let at = sceneList.selectedIndex; scenes[at]; at += way) {
      const isHere = scenes[at] === scene
      const starts = scenes[at]!.moves.filter(({ who }) => !partList.value || isMine(who))
        .map(({ start }) => start)
        .filter((start) => !isHere || way * (start - time) > 0.01)
      if (starts.length === 0) continue
      sceneList.selectedIndex = at
      if (!isHere) open()
      return goTo(way > 0 ? Math.min(...starts) : Math.max(...starts))
    }
  }

  document.title = title
  plan.append(backdrop, people)
  partList.append(
    new Option('Pick your part', ''),
    ...parts.map(
      ({ name, label, actor }) => new Option(actor ? `${label} (${actor})` : label, name),
    ),
  )
  sceneList.append(...scenes.map((each) => new Option(each.title)))
  partList.onchange = sceneList.onchange = open
  slider.oninput = () => goTo(Number(slider.value))
  byId('back').onclick = () => step(-1)
  byId('on').onclick = () => step(1)
  byId('play').onclick = () => (frame ? pause() : play(performance.now()))
  open()
}
