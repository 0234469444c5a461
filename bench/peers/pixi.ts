// PixiJS on its fastest documented path for moving particles: a ParticleContainer in which only position is dynamic.
import { Particle, ParticleContainer, Texture, WebGLRenderer } from 'pixi.js'
import { HEIGHT, type Player, WIDTH, newCanvas } from '../frames'
import { STREAK, paint, spotOf } from './work'

export async function pixiDrops(count: number): Promise<Player> {
  const renderer = new WebGLRenderer()
  await renderer.init({ canvas: newCanvas(), width: WIDTH, height: HEIGHT, antialias: false })
  const texture = Texture.from(paint(2, STREAK.length, '#bcd'))
  const look = { texture, scaleX: STREAK.width / 2, rotation: -STREAK.slant, alpha: 0.2 }
  const particles = Array.from({ length: count }, (_, i) => new Particle({ ...look, ...spotOf(i) }))
  const dynamicProperties = { position: true, rotation: false, vertex: false, uvs: false, color: false }
  const container = new ParticleContainer({ texture, particles, dynamicProperties })
  container.update()
  const fall = HEIGHT / 60
  const drift = fall * Math.tan(STREAK.slant)

  return {
    gl: renderer.gl,
    frame() {
      for (let i = 0; i < particles.length; i++) {
        const particle = particles[i]
        if ((particle.y += fall) > HEIGHT) particle.y -= HEIGHT
        if ((particle.x += drift) > WIDTH) particle.x -= WIDTH
      }
      renderer.render(container)
    },
    live: () => `${container.particleChildren.length} particles`,
    dispose: () => renderer.destroy(),
  }
}
