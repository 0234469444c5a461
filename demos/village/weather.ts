// All that the game needs for wetlight.
import type { AddWeather } from './page'

/** Attaches nothing, so the page runs the game as it does with `?plain`. */
export const addWeather: AddWeather = () => undefined
