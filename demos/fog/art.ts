import type { Renderer } from 'wetlight/render'
import { setAtlas, setSheet } from '../art/atlas'
import { drawHeath } from '../art/floors'
import { drawFurniture } from '../art/furniture'
import { drawRuin } from '../art/ruin'
import { drawWalker } from '../art/walker'
import { drawBoulders, drawDeadTree, drawSpruces } from '../art/woods'

export function setImages(renderer: Renderer): void {
  const woods = [...drawSpruces(), drawDeadTree(), drawBoulders()]
  setAtlas(renderer, 'street', [...drawRuin(), ...woods, ...drawFurniture(), ...drawWalker()])
  setSheet(renderer, drawHeath())
}
