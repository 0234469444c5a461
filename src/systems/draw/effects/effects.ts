import type { Layer } from '../../../components/effect-layers'
import { List } from '../../../ecs/list'
import type { Surface } from '../../../gpu/pass'
import { smoothstep } from '../../../math/scalar'
import type { EffectState } from '../../../state/features'
import type { Sorted } from '../hooks'
import { Pose } from '../gather/pose'
import { refractionOf } from '../refraction'
import type { Scene } from '../scene'
import { Flashes } from './flashes'
import { EFFECT_LAYOUT } from './layout'
import { type Played, PlayedList } from './played'
import { Pool } from './pool'
import { RollingFlames } from './rolling-flames'
import { Scorches } from './scorches'

/** Hot air gathers over this time. */
const WARMING_SECONDS = 0.3

const pose = new Pose()

function farthestFirst(a: Played, b: Played): number {
  return a.z - b.z || a.serial - b.serial
}

/** Shows the world's effects. Each part is made when a layer first needs it. */
export class Effects implements Sorted {
  readonly lights: Flashes
  private readonly played = new PlayedList()
  private readonly sorted = new List<Played>()
  /** Where each of those begins among the pool's rows and among the flames, and where the last one ends. */
  private readonly firstRows = [0]
  private readonly firstFlames = [0]
  private pool: Pool | undefined
  private flames: RollingFlames | undefined
  private scorches: Scorches | undefined
  /** The pool has no room for this effect's particles, or for those of any older one. */
  private crowdedOut = 0

  constructor(private readonly scene: Scene<EffectState>) {
    this.lights = new Flashes(scene)
  }

  get count(): number {
    return this.sorted.count
  }

  prepare(): void {
    const { scene } = this
    this.pool ??= new Pool(scene)
    this.pool.prepare()
    this.flames ??= new RollingFlames(scene)
    this.scorches ??= new Scorches(scene)
    refractionOf(scene).prepare()
  }

  update(): void {
    const { played, sorted, scene } = this
    scene.counts.effectsOverLimit = 0
    this.lights.clear()
    this.pool?.clear()
    this.flames?.clear()
    if (this.scorches) this.scorches.records.size = 0
    played.update(scene)
    this.shareOutPool()
    sorted.clear()
    for (let i = 0; i < played.count; i++) sorted.push(played.items[i])
    sorted.sort(farthestFirst)
    for (let i = 0; i < sorted.count; i++) {
      const effect = sorted.items[i]
      const { layers } = effect.recipe
      for (let index = 0; index < layers.length; index++)
        if (effect.age >= layers[index].delay) this.addLayer(effect, layers[index], index)
      this.firstRows[i + 1] = this.pool?.rows ?? 0
      this.firstFlames[i + 1] = this.flames?.count ?? 0
    }
  }

  /** Catches the particles and the flames up with simulated time. */
  step(): void {
    this.pool?.step()
    this.flames?.step()
  }

  drawScorches(): void {
    this.scorches?.draw()
  }

  zOf(index: number): number {
    return this.sorted.items[index].z
  }

  drawSome(surface: Surface, isMirror: boolean, first: number, end: number): void {
    const { pool, flames } = this
    let row = this.firstRows[first]
    for (let i = this.firstFlames[first]; flames && i < this.firstFlames[end]; i++) {
      const { poolRow } = flames.items[i]
      pool?.draw(surface, isMirror, row, poolRow)
      flames.draw(surface, isMirror, i)
      row = poolRow
    }
    pool?.draw(surface, isMirror, row, this.firstRows[end])
  }

  /** The newest effects come first, since they are what the player looks at. */
  private shareOutPool(): void {
    let rows = (this.crowdedOut = 0)
    for (let i = this.played.count - 1; i >= 0; i--) {
      const effect = this.played.items[i]
      const { layers } = effect.recipe
      for (let index = 0; index < layers.length; index++) {
        const layer = layers[index]
        if ('life' in layer) rows += (this.pool ??= new Pool(this.scene)).rowsFor(effect, layer)
      }
      if (rows <= EFFECT_LAYOUT.POOL_ROWS) continue
      this.crowdedOut = effect.serial
      return
    }
  }

  private addLayer(effect: Played, layer: Layer, index: number): void {
    const { scene, pool } = this
    if ('life' in layer) {
      if (effect.serial > this.crowdedOut) pool?.add(effect, layer, index)
      else if (pool?.rowsFor(effect, layer)) scene.counts.effectsOverLimit++
    } else if (layer.kind === 'flame') {
      this.flames ??= new RollingFlames(scene)
      this.flames.add(effect, layer, index, pool?.rows ?? 0)
    } else if (layer.kind === 'scorch') {
      this.scorches ??= new Scorches(scene)
      this.scorches.add(effect, layer, index)
    } else if (layer.kind === 'flash') {
      this.lights.add(effect, layer, index)
    } else if (layer.kind === 'haze') {
      this.addHaze(effect, layer)
    } else if (layer.kind === 'shock') {
      this.addShock(effect, layer)
    }
  }

  private addHaze(effect: Played, layer: Layer<'haze'>): void {
    const { x, y, z } = effect.along(layer.offset, pose)
    const level = smoothstep(0, WARMING_SECONDS, effect.age - layer.delay) * (1 - effect.spent(layer))
    const { scale } = effect
    refractionOf(this.scene).addHaze(x, y, z, layer.width * scale, layer.height * scale, layer.strength * level)
  }

  /** A blast's radius grows as the 2/5 power of time (Sedov and Taylor). */
  private addShock(effect: Played, layer: Layer<'shock'>): void {
    const { x, y, z } = effect.along(layer.offset, pose)
    const spent = effect.spent(layer)
    const { scale } = effect
    const radius = layer.radius * scale * spent ** 0.4
    refractionOf(this.scene).addWave(x, y, z, radius, layer.thickness * scale, layer.shift * scale * (1 - spent))
  }
}
