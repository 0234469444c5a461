import type { Renderer } from 'wetlight/render'
import { setAtlas, setSheet } from '../art/atlas'
import { drawHearth } from '../art/camp'
import { drawSetts } from '../art/floors'
import { drawRuin } from '../art/ruin'
import { drawSedge, drawSpruces } from '../art/woods'

export function setImages(renderer: Renderer): void {
  setAtlas(renderer, 'street', [...drawRuin(), ...drawSpruces(), drawSedge(), drawHearth()])
  setSheet(renderer, drawSetts())
}
