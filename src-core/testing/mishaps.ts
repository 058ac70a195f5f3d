import { apart } from '../geometry/angle'
import { distance } from '../geometry/point'
import { clearance, contains } from '../geometry/polygon'
import { figuresAt } from '../take/sample'
import { setAt } from '../take/set-at'

const SLACK = 0.015

/** What could not happen on a real stage: found from a take's keys alone. */
export function mishapsIn(take) {
  const found = new Set()
  const isAtDoor = (at) => take.set.doors.some((door) => distance(door.at, at) <= 1)
  for (const { who, keys } of take.appearances) {
    if (keys[0][0] > 0 && !isAtDoor(keys[0].slice(1))) found.add(`${who} appears from nowhere`)
    if (keys.at(-1)[0] < take.duration && !isAtDoor(keys.at(-1).slice(1)))
      found.add(`${who} vanishes`)
    keys.slice(1).forEach((key, index) => {
      const seconds = key[0] - keys[index][0]
      if (!(seconds > 0) || !key.every(Number.isFinite)) found.add(`${who} has a bad key`)
      if (distance(key.slice(1), keys[index].slice(1)) > 6 * seconds + SLACK)
        found.add(`${who} jumps`)
      if (apart(key[4], keys[index][4]) > 12 * seconds + 0.03) found.add(`${who} snaps round`)
    })
  }
  for (let time = 0; time <= take.duration; time += 0.05)
    figuresAt(take, time).forEach(({ who, at, z, radius }, index, figures) => {
      const isUsing = (name) =>
        take.appearances.some(
          (stay) =>
            stay.who === who &&
            stay.contacts.some(
              (each) => each.with === name && each.start <= time && time <= each.end,
            ),
        )
      if (!contains(take.set.floor, at) && !isAtDoor(at)) found.add(`${who} leaves the floor`)
      for (const other of figures.slice(index + 1))
        if (
          distance(at, other.at) <
          (radius + other.radius) * (isUsing(other.who) ? 0.3 : 1) - SLACK
        )
          found.add(`${who} hits ${other.who}`)
      for (const { name, outline, use, height } of setAt(take.set, time).pieces) {
        const gap = clearance(at, outline)
        const isThrough = use === 'floor' ? gap === 0 && height > z + 0.45 : gap < radius - SLACK
        if (isThrough && !isUsing(name)) found.add(`${who} hits the ${name}`)
      }
    })
  for (const { speaker, speakers = [speaker], start, end, offstage } of take.lines)
    for (const time of offstage ? [] : [start + 0.01, end - 0.01])
      if (!speakers.every((name) => figuresAt(take, time).some(({ who }) => who === name)))
        found.add(`${speaker} speaks while off`)
  return [...found]
}
