// Which stamps a layer has, how often and where. A layer may have millions, so they are gone through once for all askers.
import { Bounds, boundsOfBox } from '../geometry'
import type { Layer, Rect, Stamp } from '../model'

interface Use {
  count: number
  /** Of the places that it comes at. */
  places: Bounds
}

const known = new WeakMap<Layer, Map<Stamp, Use>>()

export function usesOf(layer: Layer): Map<Stamp, Use> {
  const uses = known.get(layer) ?? new Map<Stamp, Use>()
  if (known.has(layer)) return uses
  layer.eachStamp((stamp, x, y) => {
    let use = uses.get(stamp)
    if (!use) uses.set(stamp, (use = { count: 0, places: new Bounds() }))
    use.count++
    use.places.addPoint(x, y)
  })
  known.set(layer, uses)
  return uses
}

/** Of all that a layer draws, from its own place. */
export function extentOf(layer: Layer, isWanted?: (stamp: Stamp) => boolean): Rect | undefined {
  const bounds = new Bounds()
  for (const [stamp, { places }] of usesOf(layer)) {
    if (isWanted && !isWanted(stamp)) continue
    const [box, { x, y, width, height }] = [boundsOfBox(stamp), places.rect as Rect]
    bounds.add({ x: x + box.x, y: y + box.y, width: width + box.width, height: height + box.height })
  }
  return bounds.rect
}
