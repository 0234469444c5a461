// Runs a benchmark in a Phaser scene of the frame's size.
import Phaser from 'phaser'
import { type PhaserAttachment, webgl2 } from 'wetlight/phaser'
import { HEIGHT, type Player, WIDTH, describe, gpuName, query, timeFrames } from './frames'
import { report } from './timing'

/** Times whole frames of the game, and reports them under a name. */
export type Timer = (name: string, wet?: PhaserAttachment) => Promise<void>

function passesOf({ renderer }: PhaserAttachment): string {
  return Object.entries(renderer.stats.gpuMs ?? {})
    .map(([name, ms]) => `${name} ${ms.toFixed(2)}`)
    .join(', ')
}

/** Takes over the game's loop. `move` is given the time in ms before each frame. */
export function timerOf({ game }: Phaser.Scene, move: (now: number) => void): Timer {
  let now = 0
  const player: Player = {
    gl: (game.renderer as Phaser.Renderer.WebGL.WebGLRenderer).gl,
    frame() {
      move((now += 1000 / 60))
      game.step(now, 1000 / 60)
    },
    live: () => '',
    dispose: () => undefined,
  }
  game.loop.stop()
  report(gpuName(player))
  return async (name, wet) => {
    const timing = describe(await timeFrames(player))
    const { draws = 0, lights = 0 } = wet?.renderer.stats ?? {}
    report(`${name}: ${timing}; ${draws} draws, ${lights} lamps`)
    if (wet && query.has('timing')) report(`    GPU: ${passesOf(wet)}`)
  }
}

export function runInPhaser(measure: (scene: Phaser.Scene) => Promise<void>): void {
  function create(this: Phaser.Scene): void {
    setTimeout(() =>
      measure(this)
        .catch((error) => report(`FAILED: ${error.stack}`))
        .finally(() => report('DONE')),
    )
  }
  const size = { width: WIDTH, height: HEIGHT }
  new Phaser.Game({ ...webgl2(), ...size, banner: false, audio: { noAudio: true }, scene: { create } })
}
