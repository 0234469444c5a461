// Phaser's stateless sprite layer, and its lights.
import Phaser from 'phaser'
import { HEIGHT, type Player, WIDTH, newCanvas } from '../frames'
import { LIGHT_REACH, STREAK, lightAt, paint, spotOf } from './work'

interface Work {
  update?(frame: number): void
  live(): string
}

function play(maxLights: number, build: (scene: Phaser.Scene) => Work): Promise<Player> {
  return new Promise((resolve) => {
    function create(this: Phaser.Scene): void {
      const { update, live } = build(this)
      const { gl } = game.renderer as Phaser.Renderer.WebGL.WebGLRenderer
      let frames = 0
      function frame(): void {
        game.loop.sleep()
        update?.(++frames)
        game.step(performance.now(), 1000 / 60)
      }
      function dispose(): void {
        game.destroy(true)
        game.step(0, 0)
        gl.getExtension('WEBGL_lose_context')?.loseContext()
      }
      resolve({ gl, frame, live, dispose })
    }
    const game = new Phaser.Game({
      type: Phaser.WEBGL,
      canvas: newCanvas(),
      width: WIDTH,
      height: HEIGHT,
      banner: false,
      audio: { noAudio: true },
      fps: { forceSetTimeOut: true },
      render: { antialiasGL: false, maxLights },
      scene: { create },
    })
  })
}

export function phaserStreaks(count: number): Promise<Player> {
  return play(1, (scene) => {
    if (count === 0) return { live: () => '0 members' }
    scene.textures.addCanvas('streak', paint(2, STREAK.length, '#bcd'))
    const layer = scene.add.spriteGPULayer('streak', count)
    const track = { ease: 'Linear', duration: 1000, yoyo: false, base: 0, delay: 0 }
    const x = { ...track, amplitude: HEIGHT * Math.tan(STREAK.slant) }
    const y = { ...track, amplitude: HEIGHT }
    const member = { x, y, scaleX: STREAK.width / 2, rotation: -STREAK.slant, alpha: 0.05 }
    for (let i = 0; i < count; i++) {
      const spot = spotOf(i)
      x.base = spot.x - x.amplitude / 2
      x.delay = y.delay = (1000 * spot.y) / HEIGHT
      layer.addMember(member)
    }
    return { live: () => `${layer.memberCount} members` }
  })
}

export function phaserLights(count: number): Promise<Player> {
  return play(Math.max(1, count), (scene) => {
    scene.textures.addCanvas('wall', paint(4, 4, '#999'))
    scene.add
      .image(WIDTH / 2, HEIGHT / 2, 'wall')
      .setDisplaySize(WIDTH, HEIGHT)
      .setLighting(true)
    scene.lights.enable()
    const lights = Array.from({ length: count }, () =>
      scene.lights.addLight(0, 0, LIGHT_REACH, 0xffd9a0, 4 / count ** 0.7),
    )
    return {
      update: (frame) => lights.forEach((light, i) => Object.assign(light, lightAt(i, frame))),
      live: () => `${scene.lights.getLights(scene.cameras.main).length} lights`,
    }
  })
}
