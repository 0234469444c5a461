// What Tiled's objects, and the collision shapes of its tiles, have in common.
import type { Data } from '../../ecs/check'
import type { Point } from '../../math/polygon'
import { UNIT_CIRCLE, UNIT_SQUARE, boxAbout, pointIn, turned } from '../geometry'
import type { Box } from '../model'
import type { Entry } from '../read/entry'

export function propertiesOf(entry: Entry): Data {
  const { properties } = entry.data
  // Before Tiled 1.2, JSON had them as one object.
  if (properties && !Array.isArray(properties)) return entry.child('properties').data
  return Object.fromEntries(entry.list('properties').map((each) => [each.text('name'), each.data.value]))
}

/** Of a tile or an object. Tiled 1.9 alone calls it `class`. */
export function classOf(entry: Entry): string {
  return entry.text('type') || entry.text('class')
}

export function pivotOf(object: Entry): Point {
  return [object.number('x', 0), object.number('y', 0)]
}

export function boxOf(object: Entry): Box {
  const rect = { x: 0, y: 0, width: object.number('width', 0), height: object.number('height', 0) }
  return boxAbout(rect, object.number('rotation', 0), pivotOf(object))
}

/** A line is a floor, so each piece of it becomes a strip that hangs from it. */
function stripsUnder(line: Point[], thickness: number): Point[][] {
  const lowered = ([x, y]: Point): Point => [x, y + thickness]
  return line.slice(1).map((end, i) => [line[i], end, lowered(end), lowered(line[i])])
}

export function shapesOf(object: Entry, tileHeight: number): Point[][] {
  const box = boxOf(object)
  const pointsOf = (key: string): Point[] =>
    object.list(key).map((point) => turned([point.number('x'), point.number('y')], box.rotationDeg, pivotOf(object)))
  if (object.has('polygon')) return [pointsOf('polygon')]
  if (object.has('polyline')) return stripsUnder(pointsOf('polyline'), tileHeight / 8)
  if (object.has('text') || !(box.width > 0 && box.height > 0)) return []
  return [(object.flag('ellipse') ? UNIT_CIRCLE : UNIT_SQUARE).map((point) => pointIn(box, point))]
}
