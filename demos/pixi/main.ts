import { Application } from 'pixi.js'
import { drawLevel } from '../town/level'
import { isStill, offerStill, onSwitch, pixelRatio } from '../town/page'
import { STREET } from '../town/plans'
import { Game } from './game'
import { addWeather } from './weather'

async function start(): Promise<ReturnType<typeof addWeather>> {
  const app = new Application()
  const size = isStill ? {} : { resizeTo: window, resolution: pixelRatio() }
  await app.init({ preference: 'webgl', background: '#9db8d2', autoStart: !isStill, ...size })
  document.body.prepend(app.canvas)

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
  }
  return wet
}

// Not awaited here: a bundle that awaits PixiJS at its top level waits for ever on the chunks that import it.
export const wet = start()
