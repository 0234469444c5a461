import { MINE } from './level'
import { runLevel } from './page'
import { addWeather } from './weather'

export const { scene, wet } = runLevel(MINE, addWeather)
