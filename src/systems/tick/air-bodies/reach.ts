import { rowOf } from '../../../ecs/entities'
import type { WindblownState } from '../../../state/features'
import type { Part } from '../../../state/parts'

/** An air body tumbles. A plant's part may lie over by its whole height, on a plant that is bent by half of its own. */
export function blownReach({ tables }: WindblownState, part: Part, row: number, reach: number): number {
  const { sprite, foliage, airBody } = tables
  const { place } = part
  if (rowOf(airBody, place.handle) >= 0) {
    place.plate = part
    return (place.plateReach = (place.scale * (sprite.width[row] + sprite.height[row])) / 2)
  }
  if (rowOf(foliage, place.handle) < 0) return reach
  let root = place
  while (root.parent) root = root.parent
  return place.scale * (sprite.width[row] / 2 + sprite.height[row]) + Math.abs(place.y - root.y) / 2
}
