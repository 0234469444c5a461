import { pixelsFor } from '../shell/frames'
import { drawLevel } from '../town/level'
import { isStill, offerStill, onSwitch, runGame, stage } from '../town/page'
import { QUAY } from '../town/quay'
import { Game } from './game'
import { Weather } from './weather'

const canvas = document.querySelector('canvas') as HTMLCanvasElement
const context = canvas.getContext('2d') as CanvasRenderingContext2D
const game = new Game(drawLevel(QUAY, 100))
const weather = new Weather(context, game)
export const { wet } = weather

let isWet = true
onSwitch((isOn) => (isWet = isOn))

function frame(seconds: number, width: number, height: number): HTMLCanvasElement {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height })
  game.update(seconds, width, height)
  if (isWet) {
    wet.world.advance(seconds)
    weather.draw()
  } else game.drawScene(context)
  game.drawHud(context)
  return canvas
}

if (isStill) {
  offerStill((ticks, width, height) => {
    frame(0, width, height)
    wet.world.step(ticks)
    return frame(0, width, height)
  })
} else {
  game.walker.rewindWith(wet.world)
  runGame(wet, (seconds) => frame(seconds, ...pixelsFor(stage)))
}
