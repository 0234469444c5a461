import { Application } from 'pixi.js'
import { pixelsFor } from '../shell/frames'
import { drawLevel } from '../town/level'
import { isStill, offerStill, onSwitch, runGame, stage } from '../town/page'
import { STREET } from '../town/plans'
import { Game } from './game'
import { addWeather } from './weather'

/** Runs the app's ticker by hand, so that the page can pause it. */
function play({ renderer, ticker }: Application, seconds: number): void {
  const resolution = pixelsFor(stage)[0] / stage.clientWidth
  const { clientWidth, clientHeight } = stage
  if (Math.round(renderer.screen.width) !== clientWidth || Math.round(renderer.screen.height) !== clientHeight)
    renderer.resize(clientWidth, clientHeight, resolution)
  ticker.speed = seconds > 0 ? 1 : 0
  ticker.update(ticker.lastTime + (1000 * seconds || 1))
}

async function start(): Promise<ReturnType<typeof addWeather>> {
  const app = new Application()
  await app.init({ preference: 'webgl', background: '#9db8d2', autoStart: false })
  stage.prepend(app.canvas)

  const game = new Game(app, drawLevel(STREET, 100))
  app.ticker.add(({ deltaMS }) => game.update(deltaMS / 1000))
  const wet = addWeather(app, game)
  onSwitch((isOn) => (wet.enabled = isOn))

  if (isStill) {
    offerStill((ticks, width, height) => {
      app.renderer.resize(width, height)
      app.ticker.update(app.ticker.lastTime + 1)
      wet.world.step(ticks)
      app.render()
      return app.canvas
    })
  } else {
    game.walker.rewindWith(wet.world)
    runGame(wet, (seconds) => play(app, seconds))
  }
  return wet
}

// Not awaited here: a bundle that awaits PixiJS at its top level waits for ever on the chunks that import it.
export const wet = start()
