// The solids and things of a map that the game draws itself.

import type { Description } from '../../commands/types'
import { checkKeys, checkValue, checked, isData } from '../../ecs/check'
import { fail, quote } from '../../errors'
import type { Scenario } from '../../scenario/types'
import type { Core } from '../core'
import { PLACE } from '../options'
import type { Point } from '../types'

function isArt({ sprite, tiles }: Description): boolean {
  return !!sprite || Object.values(tiles?.kinds ?? {}).some(({ frame, color, pictures }) => frame || color || pictures)
}

/** Returns the entity that holds them all. It is scaled so that a pixel of the map is one of the host's. */
export function spawnMap({ world, space }: Core<unknown, unknown>, map: Scenario, corner: Partial<Point>): number {
  const entities = isData(map) && Array.isArray(map.entities) ? map.entities : []
  const { cellPixels, size = 1, plane = 'side' } = entities[0]?.tiles ?? {}
  if (!cellPixels) fail('bad-value', 'map', `${quote(map)} is not a map. Give the result of \`await loadMap(...)\`.`)
  const view = space.isTop ? 'top' : 'side'
  if (plane !== view) fail('conflict', 'map', `it was opened for a ${plane} view. Give loadMap { view: '${view}' }.`)
  const [x, y] = checked((faults) => {
    const given = checkKeys(corner, ['x', 'y'], 'map', faults)
    return ['x', 'y'].map((key) => checkValue(PLACE, given[key] ?? 0, `map.${key}`, faults))
  })
  const scale = cellPixels / size / space.pixelsPerMeter
  const down = space.isTop ? { z: space.depthOf(y) } : { y: space.heightOf(y, 0) }
  const parent = world.spawn({ position: { x: x / space.pixelsPerMeter, ...down, scale } })
  try {
    for (const { name, ...parts } of entities)
      if (!isArt(parts)) world.spawn({ ...parts, parent, name: name && world.has(name) ? undefined : name })
  } catch (error) {
    world.despawn(parent)
    throw error
  }
  return parent
}
