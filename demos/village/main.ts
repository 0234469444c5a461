import { runVillage } from './page'
import { addWeather } from './weather'

// Not awaited here: a bundle that awaits PixiJS at its top level waits for ever on the chunks that import it.
export const village = runVillage(addWeather)
export const wet = village.then((running) => running.wet)
