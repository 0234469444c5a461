import type { Renderer } from 'wetlight/render'
import { setAtlas, setSheet } from '../art/atlas'
import { drawCamp } from '../art/camp'
import { drawHeath } from '../art/floors'
import { drawLanterns } from '../art/lanterns'
import { drawPeaks } from '../art/mountains'
import { drawBoulders, drawSedge, drawSpruces } from '../art/woods'

export function setImages(renderer: Renderer): void {
  setAtlas(renderer, 'street', [
    drawPeaks(),
    ...drawSpruces(),
    ...drawCamp(),
    drawBoulders(),
    drawSedge(),
    ...drawLanterns(),
  ])
  setSheet(renderer, drawHeath())
}
