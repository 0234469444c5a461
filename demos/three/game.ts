// A three.js game that knows nothing of wetlight. Its units are the level's pixels, and y is up.
import * as THREE from 'three'
import type { Level, Strip } from '../town/level'
import { Walker } from '../town/walker'

export type Card = THREE.Mesh<THREE.PlaneGeometry, THREE.MeshBasicMaterial>

export function materialOf(canvas: HTMLCanvasElement, colorSpace: string = THREE.SRGBColorSpace): Card['material'] {
  const map = Object.assign(new THREE.CanvasTexture(canvas), { colorSpace })
  return new THREE.MeshBasicMaterial({ map, transparent: true, depthWrite: false })
}

/** An upright picture whose origin is a share of the way across and up it. */
function cardOf(canvas: HTMLCanvasElement, across: number, up: number): Card {
  const { width, height } = canvas
  const geometry = new THREE.PlaneGeometry(width, height).translate((0.5 - across) * width, (0.5 - up) * height, 0)
  return new THREE.Mesh(geometry, materialOf(canvas))
}

export class Game {
  readonly scene = new THREE.Scene()
  readonly camera: THREE.OrthographicCamera
  readonly scenery = new Map<Strip, Card>()
  readonly lanterns = new THREE.Group()
  readonly player: Card
  readonly walker: Walker
  private readonly frames: Card['material'][]

  constructor(readonly level: Level) {
    this.walker = new Walker(level, 1900)
    this.camera = new THREE.OrthographicCamera(0, 1, 0, -level.height, -100, 100)
    this.scene.background = new THREE.Color('#9db8d2')
    for (const [i, strip] of [level.road, ...level.strips].entries()) {
      this.scenery.set(strip, cardOf(strip.color, 0, 1).translateY(-strip.top).translateZ(i))
    }
    const lantern = cardOf(level.lantern, 0.5, 0.5).translateZ(20)
    for (const { x, y } of level.lanterns) this.lanterns.add(lantern.clone().translateX(x).translateY(-y))
    this.frames = level.walker.map((frame) => materialOf(frame))
    this.player = cardOf(level.walker[0], 0.5, 0)
    this.scene.add(...this.scenery.values(), this.lanterns, this.player)
  }

  update(seconds: number, aspect: number): void {
    const { walker, player, camera } = this
    walker.update(seconds)
    player.position.set(walker.x, -walker.y, 30)
    player.material = this.frames[walker.frame]
    player.scale.x = walker.facing
    this.lanterns.children.find(({ position }) => walker.reaches(position))?.removeFromParent()

    camera.right = this.level.height * aspect
    camera.position.x = walker.scrollFor(camera.right)
    camera.updateProjectionMatrix()
    for (const [{ parallax }, card] of this.scenery) card.position.x = camera.position.x * (1 - parallax)
  }
}
