import { WebGLRenderer } from 'three'
import { pixelsFor } from '../shell/frames'
import { drawLevel } from '../town/level'
import { isStill, offerStill, onSwitch, runGame, stage } from '../town/page'
import { PARK } from '../town/park'
import { Game } from './game'
import { Weather } from './weather'

const renderer = new WebGLRenderer()
const canvas = renderer.domElement
stage.prepend(canvas)
const game = new Game(drawLevel(PARK, 100))
const weather = new Weather(renderer, game)
export const { wet } = weather

let isWet = true
onSwitch((isOn) => (isWet = isOn))

function frame(seconds: number, width: number, height: number): HTMLCanvasElement {
  if (canvas.width !== width || canvas.height !== height) renderer.setSize(width, height, false)
  game.update(seconds, width / height)
  if (isWet) {
    wet.world.advance(seconds)
    weather.draw()
  } else renderer.render(game.scene, game.camera)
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
