import type { Renderer } from 'wetlight/render'
import { setAtlas, setSheet } from '../art/atlas'
import { drawDistance } from '../art/distance'
import { drawSetts } from '../art/floors'
import { drawFurniture } from '../art/furniture'
import { drawCypress, drawSedge } from '../art/woods'
import { drawYard } from '../art/yard'

export function setImages(renderer: Renderer): void {
  setAtlas(renderer, 'street', [...drawYard(), drawCypress(), drawSedge(), ...drawDistance(), ...drawFurniture()])
  setSheet(renderer, drawSetts())
}
