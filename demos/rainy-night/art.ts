import type { Renderer } from 'wetlight/render'
import { setAtlas, setSheet } from '../art/atlas'
import { drawDistance } from '../art/distance'
import { drawFurniture } from '../art/furniture'
import { drawHouse } from '../art/house'
import { drawRoad } from '../art/road'
import type { Sheet } from '../art/sheet'
import { drawWalker } from '../art/walker'
import { HOUSES } from './houses'

/** Draws every image that the scenario names. One atlas holds all the sprites, so each pass draws them at once. */
export function setStreetImages(renderer: Renderer, more: Sheet[] = []): void {
  const sheets = [...HOUSES.map(drawHouse), ...drawFurniture(), ...drawDistance(), ...drawWalker()]
  setAtlas(renderer, 'street', [...sheets, ...more])
  setSheet(renderer, drawRoad())
}

export { setStreetImages as setImages }
