// All that the game needs for wetlight.
import * as THREE from 'three'
import { type ThreeAttachment, attach } from 'wetlight/three'
import type { Strip } from '../town/level'
import { pageOptions } from '../town/page'
import { type Card, type Game, materialOf } from './game'

/** The level's data has y down. */
function upright<Place extends { y?: number; baseY?: unknown }>(place: Place): Place {
  return { ...place, y: place.y && -place.y, baseY: place.baseY && -place.baseY }
}

export class Weather {
  readonly wet: ThreeAttachment
  /** What is rendered again in every frame. */
  private readonly live = new Map<THREE.WebGLRenderTarget, THREE.Object3D>()
  private readonly size = new THREE.Vector2()

  constructor(
    private readonly renderer: THREE.WebGLRenderer,
    private readonly game: Game,
  ) {
    const { level, camera, player, lanterns } = game
    const wet = (this.wet = attach(renderer, {
      ...level.scale,
      groundY: -level.scale.groundY,
      camera,
      ...pageOptions,
    }))
    wet.world.setWeather({ rainMmPerHour: 2.2, humidity: 0.85, cloudCover: 0.33, windX: -1.2 })
    // The fair's own glow reddens the sunset.
    wet.world.setSky({ sunAltitudeDeg: -2.4, sunAzimuthDeg: 8, townLux: 55, townColor: '#ff5858' })
    // An eye that adapted fully would wash the sunset out.
    wet.world.setCamera({ darkestLux: 680 })

    for (const [strip, card] of game.scenery) this.addStrip(strip, card)
    wet.layer(this.liveTarget(lanterns), { baseY: -level.lanternRow, emissiveNits: 300 })
    wet.layer(this.liveTarget(player), { baseY: () => player.position.y, roundness: 0.9, shadow: 'outline' })

    for (const lamp of level.lamps) wet.light(upright({ ...lamp, aimY: lamp.aimY && -lamp.aimY }))
    for (const puddle of level.puddles) wet.puddle({ ...upright(puddle), squash: 0.42 })
    for (const lantern of lanterns.children) {
      const light = wet.light({ ...upright(level.candle), lumens: 900, follow: lantern })
      lantern.addEventListener('removed', () => {
        light.remove()
        if (lanterns.children.length === 0) wet.world.setWeather('clear', { over: 8 })
      })
    }
    const baseY = (): number => player.position.y
    wet.light({ ...upright(level.fill), lumens: 2000, follow: player, baseY: () => baseY() - 36 })
    wet.caster({ follow: player, baseY, height: 170, radius: 18 })
    wet.shelter({ follow: player, baseY, y: 195, shape: 'dome', width: 130, height: 27 })
  }

  draw(): void {
    const { x, y } = this.renderer.getDrawingBufferSize(this.size)
    for (const [target, object] of this.live) {
      target.setSize(x, y)
      this.render(object, this.game.camera, target)
    }
    this.wet.draw()
  }

  private addStrip(strip: Strip, card: Card): void {
    const look = upright({ ...strip.look }) as Strip['look']
    if (strip.parallax < 1) {
      const glow = new THREE.Mesh(card.geometry, materialOf(strip.glow))
      Object.assign(glow, { matrixWorld: card.matrixWorld, matrixWorldAutoUpdate: false })
      return void this.wet.layer(this.liveTarget(card), { ...look, emissive: this.liveTarget(glow) })
    }
    const { width, height } = strip.color
    const area = { x: 0, y: -strip.top - height, width, height }
    const bake = (material: Card['material']): THREE.WebGLRenderTarget => {
      const target = new THREE.WebGLRenderTarget(width, height, {
        colorSpace: material.map?.colorSpace as THREE.ColorSpace,
      })
      this.render(
        new THREE.Mesh(card.geometry, material),
        new THREE.OrthographicCamera(0, width, 0, -height, -1),
        target,
      )
      return target
    }
    const options = { static: true, area, normals: bake(materialOf(strip.normals, THREE.NoColorSpace)) }
    if (strip === this.game.level.road) this.wet.ground(bake(card.material), options)
    else this.wet.layer(bake(card.material), { ...look, ...options, emissive: bake(materialOf(strip.glow)) })
  }

  private liveTarget(object: THREE.Object3D): THREE.WebGLRenderTarget {
    const target = new THREE.WebGLRenderTarget(1, 1, { colorSpace: THREE.SRGBColorSpace, depthBuffer: false })
    this.live.set(target, object)
    return target
  }

  private render(object: THREE.Object3D, camera: THREE.Camera, target: THREE.WebGLRenderTarget): void {
    this.renderer.setClearColor(0, 0)
    this.renderer.setRenderTarget(target)
    this.renderer.render(object, camera)
    this.renderer.setRenderTarget(null)
  }
}
