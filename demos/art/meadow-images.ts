import type { Renderer } from 'wetlight/render'
import { setAtlas, setSheet } from './atlas'
import { drawDistance } from './distance'
import { drawFurniture } from './furniture'
import { drawHouse } from './house'
import type { HousePlan } from './house-plan'
import { COUNTRY_ATLAS } from './meadow-pieces'
import type { Sheet } from './sheet'
import { drawWalker } from './walker'

/** Gives the renderer a ground and the country's atlas; with `houses`, the street's atlas and its walker too. */
export function setCountryImages(renderer: Renderer, ground: Sheet, pieces: Sheet[], houses?: HousePlan[]): void {
  setSheet(renderer, ground)
  setAtlas(renderer, COUNTRY_ATLAS, pieces)
  if (houses)
    setAtlas(renderer, 'street', [...houses.map(drawHouse), ...drawFurniture(), ...drawDistance(), ...drawWalker()])
}
