import type { Renderer } from 'wetlight/render'
import { setAtlas, setSheet } from '../art/atlas'
import { drawSetts } from '../art/floors'
import { drawFurniture } from '../art/furniture'
import { drawHarbour } from '../art/harbour'
import { drawHouse } from '../art/house'
import { drawHeadland, drawPeaks } from '../art/mountains'
import type { Sheet } from '../art/sheet'
import { drawWalker } from '../art/walker'
import { drawCypress } from '../art/woods'
import { drawTopiary } from '../art/yard'
import { HOUSES } from './houses'

export function setImages(renderer: Renderer, more: Sheet[] = []): void {
  const scenery = [...drawHarbour(), drawHeadland(), drawPeaks(), drawCypress(), drawTopiary()]
  setAtlas(renderer, 'street', [...HOUSES.map(drawHouse), ...drawFurniture(), ...drawWalker(), ...scenery, ...more])
  setSheet(renderer, drawSetts())
}
