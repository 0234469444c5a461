import { List } from '../../../ecs/list'
import type { Pass, Surface } from '../../../gpu/pass'
import { Records } from '../../../gpu/records'
import type { Texture } from '../../../gpu/textures'
import { STYLES } from '../../../components/emitter-layer'
import { RADIANS_PER_DEGREE, mix, wrap } from '../../../math/scalar'
import { type PlumeLayer, plumeOf } from '../../../queries/plumes'
import { seedOf } from '../../../queries/seeds'
import particleShader from '../../../shaders/particles.glsl'
import type { EmitterState } from '../../../state/features'
import { firstKey, lastKey } from '../../tick/emitters/keys'
import { LAYOUT } from '../constants'
import { KEY, RUN } from '../layouts/emitter'
import { refractionOf } from '../refraction'
import type { Scene } from '../scene'
import { LAYER_TEXELS, LayerRecords } from './layer-records'
import type { Sorted } from '../hooks'

const MOST_CHUNKS = 120_000

/** Particles' numbers reach the GPU wrapped at this, which a float holds exactly. */
const NUMBERS = 0x400000

/** What a layer's births follow; each is an index into a key's counters. */
const BY_TIME = 0
const BY_RATE = 1
const BY_EVENTS = 2

/** The shimmer over an emitter of scale 1, in metres. */
const HAZE = { width: 1.1, height: 2.6 }

interface Batch {
  image: Texture | undefined
  first: number
  count: number
}

/** Emitters in sight, far to near. It uploads their keys and how many particles each layer has, and never a particle. */
export class Emitters implements Sorted {
  private readonly records: Records
  private readonly chunks: Records
  private readonly layers: LayerRecords
  private readonly pass: Pass
  private readonly mirrorPass: Pass
  private readonly seen = new List<number>()
  /** The first chunk of each that is seen, and the end of the last one's. */
  private readonly firstChunks = [0]
  private readonly batches = new List<Batch>()
  /** Of the emitter being written: its row, its keys that matter and their first texel, and the births to draw. */
  private readonly now = { row: 0, first: 0, last: 0, texel: 0, bornFrom: 0, bornUntil: 0 }

  constructor(private readonly scene: Scene<EmitterState>) {
    const { device } = scene
    this.records = new Records(device, 'u_emitters')
    this.chunks = new Records(device, 'u_chunks')
    this.layers = new LayerRecords(this.records)
    this.pass = device.pass(particleShader, { blend: 'over', depth: 'test' })
    this.mirrorPass = device.pass(particleShader, { blend: 'over', depth: 'test', variant: 'MIRROR' })
  }

  get count(): number {
    return this.seen.count
  }

  update(): void {
    const { state, counts } = this.scene
    const { seen } = this
    this.records.size = this.chunks.size = counts.particles = counts.particlesOverLimit = 0
    this.batches.clear()
    this.layers.beginDraw()
    seen.clear()
    for (let row = 0; row < state.tables.emitter.count; row++) if (this.isInSight(row)) seen.push(row)
    seen.sort(this.farthestFirst)
    counts.emitters = seen.count
    for (let i = 0; i < seen.count; i++) {
      this.add(seen.items[i])
      this.firstChunks[i + 1] = this.chunks.size
    }
    this.records.upload()
    this.chunks.upload()
  }

  zOf(index: number): number {
    const { state } = this.scene
    return state.pools.emitterKey.z[lastKey(state, this.seen.items[index])]
  }

  drawSome(surface: Surface, isMirror: boolean, first: number, end: number): void {
    const { textures } = this.scene
    const pass = isMirror ? this.mirrorPass : this.pass
    for (let i = 0; i < this.batches.count; i++) {
      const batch = this.batches.items[i]
      const from = Math.max(batch.first, this.firstChunks[first])
      const to = Math.min(batch.first + batch.count, this.firstChunks[end])
      if (from >= to) continue
      textures.bind(batch.image ?? textures.white, 'u_image', 'u_imageForm')
      pass(surface, (to - from) * LAYOUT.CHUNK_QUADS, from * LAYOUT.CHUNK_QUADS)
    }
  }

  private readonly farthestFirst = (a: number, b: number): number => {
    const { state } = this.scene
    const { z } = state.pools.emitterKey
    const { entity } = state.tables.emitter
    return z[lastKey(state, a)] - z[lastKey(state, b)] || entity[a] - entity[b]
  }

  /** By x alone: what is above the frame may still be in the mirror. */
  private isInSight(row: number): boolean {
    const { state, sight } = this.scene
    const { emitter } = state.tables
    const { x, z, driftX, driftZ, scale, speed, size } = state.pools.emitterKey
    if (emitter.block[row] === 0) return false
    const last = lastKey(state, row)
    const own = this.layers.reachOf(plumeOf(emitter.playing[row]))
    const reach = Math.max(own, this.layers.reachOf(plumeOf(emitter.former[row])))
    for (let key = last, first = firstKey(state, row); key >= first; key--) {
      const moved = key > first ? Math.abs(x[key] - x[key - 1]) : 0
      const blown = Math.abs(driftX[last] - driftX[key]) + Math.abs(driftZ[last] - driftZ[key])
      const spread = reach * scale[key] * Math.max(1, speed[key], size[key]) + blown + moved
      if (Math.abs(x[key] - sight.x) - spread < sight.halfWidthAt(z[key] - spread)) return true
    }
    return false
  }

  private add(row: number): void {
    const { state, sight } = this.scene
    const { emitter } = state.tables
    const { now } = this
    now.row = row
    this.writeKeys()
    const changed = emitter.former[row] ? emitter.changedAt[row] - sight.seconds : -Infinity
    if (changed > -emitter.life[row]) this.addLayers(emitter.former[row], -1e6, changed)
    this.addLayers(emitter.playing[row], Math.max(changed, -1e6), 1e6)

    const { x, y, z, scale } = state.pools.emitterKey
    const { last } = now
    const strength = emitter.haze[row] * emitter.level[row]
    if (strength === 0) return
    const width = HAZE.width * scale[last]
    refractionOf(this.scene).addHaze(
      x[last] - sight.x,
      y[last] - sight.baseY,
      z[last],
      width,
      HAZE.height * scale[last],
      strength,
    )
  }

  /** Everything is counted from the present, so a float is as fine after a month as after a second. */
  private writeKeys(): void {
    const { state, sight } = this.scene
    const { emitter } = state.tables
    const keys = state.pools.emitterKey
    const { now, records } = this
    const last = (now.last = lastKey(state, now.row))
    now.first = firstKey(state, now.row)
    while (now.first < last - 1 && keys.seconds[now.first + 1] < sight.seconds - emitter.life[now.row]) now.first++
    now.texel = records.size
    const early = emitter.windShare[now.row] * sight.rewindSeconds
    const driftX = keys.driftX[last] - state.air.windX * early
    const driftZ = keys.driftZ[last] - state.air.windZ * early
    for (let key = now.first; key <= last; key++) {
      const emitted = keys.emitted[key] - keys.emitted[last]
      const events = keys.events[key]
      const at = records.begin(KEY)
      const { data } = records
      records.put3(at + KEY.at.counters, keys.seconds[key] - sight.seconds, emitted, events - keys.events[last])
      data[at + KEY.at.eventNumber] = events % NUMBERS
      records.put3(at + KEY.at.position, keys.x[key] - sight.x, keys.y[key] - sight.baseY, keys.z[key])
      records.put2(at + KEY.at.drift, driftX - keys.driftX[key], driftZ - keys.driftZ[key])
      data[at + KEY.at.rotation] = keys.rotationDeg[key] * RADIANS_PER_DEGREE
      data[at + KEY.at.scale] = keys.scale[key]
      data[at + KEY.at.speed] = keys.speed[key]
      data[at + KEY.at.size] = keys.size[key]
      data[at + KEY.at.opacity] = keys.opacity[key]
    }
  }

  private addLayers(text: string, bornFrom: number, bornUntil: number): void {
    const plume = plumeOf(text)
    const first = this.layers.firstTexelOf(plume, this.scene.exposure.fire)
    this.now.bornFrom = bornFrom
    this.now.bornUntil = bornUntil
    for (let i = 0; i < plume.layers.length; i++) {
      const layer = plume.layers[i]
      if (layer.rate > 0) this.addRun(layer, i, first, layer.pilot ? BY_TIME : BY_RATE, layer.rate)
      if (layer.burst > 0) this.addRun(layer, i, first, BY_EVENTS, layer.burst)
    }
  }

  /** What a counter of the keys stood at, at a game second. Events come in steps. */
  private counterAt(counter: Float64Array, moment: number, isStepped: boolean): number {
    const { seconds } = this.scene.state.pools.emitterKey
    const { first, last } = this.now
    let key = first
    while (key < last && seconds[key + 1] < moment) key++
    if (key === last || isStepped || moment <= seconds[key]) return counter[key]
    return mix(counter[key], counter[key + 1], (moment - seconds[key]) / (seconds[key + 1] - seconds[key]))
  }

  /** Particle n is born when the counter passes (n + 0.5) / `perUnit`. */
  private addRun(layer: PlumeLayer, index: number, firstLayerTexel: number, clock: number, perUnit: number): void {
    const { state, sight, counts } = this.scene
    const { emitter } = state.tables
    const { seconds, emitted, events, x } = state.pools.emitterKey
    const { now, records, chunks } = this
    const counter = clock === BY_TIME ? seconds : clock === BY_RATE ? emitted : events
    const oldest = Math.round(this.counterAt(counter, sight.seconds - layer.life, clock === BY_EVENTS) * perUnit)
    const alive = Math.round(counter[now.last] * perUnit) - oldest
    const perChunk = STYLES[layer.style] === 'ribbon' ? 1 : LAYOUT.CHUNK_QUADS
    const wanted = Math.ceil(alive / perChunk)
    if (alive <= 0) return
    if (chunks.size + wanted > MOST_CHUNKS) return void (counts.particlesOverLimit += alive)
    counts.particles += alive

    const run = records.size
    const at = records.begin(RUN)
    const { data } = records
    data[at + RUN.at.firstKey] = now.texel
    data[at + RUN.at.keys] = now.last - now.first + 1
    data[at + RUN.at.layer] = firstLayerTexel + index * LAYER_TEXELS
    data[at + RUN.at.counter] = clock
    data[at + RUN.at.oldest] = wrap(oldest, NUMBERS)
    data[at + RUN.at.firstBirth] = (oldest + 0.5) / perUnit - (clock === BY_TIME ? sight.seconds : counter[now.last])
    data[at + RUN.at.birthStep] = 1 / perUnit
    data[at + RUN.at.seed] = seedOf(state, emitter.seed[now.row], emitter.entity[now.row]) + 4 * index + clock
    records.put2(at + RUN.at.bornBetween, now.bornFrom, now.bornUntil)
    data[at + RUN.at.count] = alive
    data[at + RUN.at.groundY] = state.stage.terrain.heightAt(x[now.last]) - sight.baseY
    this.batch(layer.image, wanted)
    for (let i = 0; i < wanted; i++) chunks.add(run, i * perChunk, 0, 0)
  }

  /** A layer with no image goes with any. */
  private batch(name: string, count: number): void {
    const { textures } = this.scene
    const { batches } = this
    const image = name ? (textures.get(name) ?? textures.white) : undefined
    let batch = batches.count > 0 ? batches.items[batches.count - 1] : undefined
    if (!batch || (image && batch.image && image !== batch.image)) {
      batches.push((batch = batches.items[batches.count] ?? { image, first: 0, count: 0 }))
      batch.image = undefined
      batch.first = this.chunks.size
      batch.count = 0
    }
    batch.image ??= image
    batch.count += count
  }
}
