import type { Renderer } from 'wetlight/render'
import { setAtlas } from '../art/atlas'
import { drawBalloon } from '../art/balloon'
import { drawDistance } from '../art/distance'
import { drawFurniture } from '../art/furniture'
import { drawQuayWall } from '../art/harbour'
import { drawHouse } from '../art/house'
import { drawHeadland, drawPeaks } from '../art/mountains'
import { drawSpruces } from '../art/woods'
import { HOUSES } from '../rainy-night/houses'

export function setImages(renderer: Renderer): void {
  const balloons = [drawBalloon('balloon', 110), drawBalloon('blueBalloon', 40), drawBalloon('greenBalloon', 40)]
  const town = [...HOUSES.map(drawHouse), ...drawFurniture(), ...drawDistance(), drawQuayWall()]
  setAtlas(renderer, 'street', [...balloons, ...town, ...drawSpruces(), drawHeadland(), drawPeaks()])
}
