import type { Renderer } from 'wetlight/render'
import { setAtlas, setSheet } from '../art/atlas'
import { drawDistance } from '../art/distance'
import { drawSetts } from '../art/floors'
import { drawFurniture } from '../art/furniture'
import { drawHarbour } from '../art/harbour'
import { drawHouse } from '../art/house'
import { drawLanterns } from '../art/lanterns'
import { HOUSES } from '../rainy-night/houses'

export function setImages(renderer: Renderer): void {
  const scenery = [...drawFurniture(), ...drawDistance(), ...drawHarbour(), ...drawLanterns()]
  setAtlas(renderer, 'street', [...HOUSES.map(drawHouse), ...scenery])
  setSheet(renderer, drawSetts())
}
