import Phaser from 'phaser'
import { type PhaserAttachment, webgl2 } from 'wetlight/phaser'
import { rewindFields } from '../shell/rewindable'
import { isStill, offerStill, onSwitch, runGame, stage } from '../town/page'
import { newContext } from '../town/pictures'
import { Street } from './street'

const street = new Street('street')
const game = new Phaser.Game({
  ...webgl2(),
  parent: stage,
  width: 480,
  height: 270,
  pixelArt: true,
  backgroundColor: '#9db8d2',
  banner: false,
  fps: { smoothStep: false },
  audio: { noAudio: true },
  scale: { mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH },
  physics: { default: 'arcade', arcade: { gravity: { x: 0, y: 420 } } },
  scene: street,
})

/** The middle of the game, in square pixels that cover the still. */
function drawStill(ticks: number, width: number, height: number): HTMLCanvasElement {
  street.wet.world.step(ticks)
  game.step(game.loop.now, 0)
  const context = Object.assign(newContext(width, height), { imageSmoothingEnabled: false })
  const zoom = Math.max(width / game.canvas.width, height / game.canvas.height)
  context.setTransform(zoom, 0, 0, zoom, width / 2, height / 2)
  context.drawImage(game.canvas, -game.canvas.width / 2, -game.canvas.height / 2)
  return context.canvas
}

/** Phaser keeps its own time, and goes on drawing a scene that is paused. */
function pauseOrPlay(seconds: number): void {
  if (seconds > 0 && street.sys.isPaused()) street.sys.resume()
  if (seconds === 0 && street.sys.isActive()) street.sys.pause()
}

export const wet = new Promise<PhaserAttachment>((resolve) => {
  game.events.once(Phaser.Core.Events.POST_RENDER, () => {
    onSwitch((isOn) => (street.wet.enabled = isOn))
    if (isStill) {
      setTimeout(() => game.loop.stop())
      offerStill(drawStill)
    } else {
      rewindFields(street.wet.world, street.player, ['x', 'y', 'flipX'])
      runGame(street.wet, pauseOrPlay)
    }
    resolve(street.wet)
  })
})
