import { vec3 } from 'gl-matrix'
import type { ParticleLayer } from '../../../components/effect-layers'
import { List } from '../../../ecs/list'
import type { Pass, Surface } from '../../../gpu/pass'
import { Records } from '../../../gpu/records'
import { ExactTarget } from '../../../gpu/target'
import { RADIANS_PER_DEGREE, length2, length3 } from '../../../math/scalar'
import { type Rgb, linearFromPacked } from '../../../physics/color'
import { GRAVITY } from '../../../physics/rain'
import particlesShader from '../../../shaders/effect-particles.glsl'
import stepShader from '../../../shaders/effect-step.glsl'
import { Pose } from '../gather/pose'
import { SWARM } from '../layouts/swarm'
import type { Scene } from '../scene'
import { CoarsePuffs, isCoarse } from './coarse-puffs'
import { createFlipbook } from './flipbook'
import { EFFECT_LAYOUT } from './layout'
import type { Played } from './played'

const { POOL_COLUMNS, POOL_ROWS } = EFFECT_LAYOUT
const FIELD = SWARM.at

const KINDS = {
  sparks: EFFECT_LAYOUT.PARTICLE_SPARKS,
  smoke: EFFECT_LAYOUT.PARTICLE_SMOKE,
  fireball: EFFECT_LAYOUT.PARTICLE_FIREBALL,
  fragments: EFFECT_LAYOUT.PARTICLE_FRAGMENTS,
}

/** A lasting layer's rounds of births repeat after this many, which keeps their number exact in a float. */
const ROUNDS = 4096

/** With no flashes, fire is held to this brightness. */
const CALM_BRIGHTNESS = 0.3

/** Each run of coarse rows takes draws of its own. Past this many, the rest are drawn with the sparks. */
const MOST_COARSE_RUNS = 12

/** Rows of the pool that hold only large puffs, and the z of the nearest effect among them. */
interface Run {
  first: number
  end: number
  z: number
}

const origin = new Pose()
const rgb: Rgb = [0, 0, 0]

/** No particle of a layer gets farther than this from where it is born, along x or z. */
function reachOf({ scale, velocity, windX, windZ }: Played, layer: ParticleLayer): number {
  const coasting = Math.min(layer.life, 1 / layer.drag)
  const thrown = (layer.speed * scale + length3(velocity.x, velocity.y, velocity.z)) * coasting
  const blown = (length2(windX, windZ) + layer.swirl * scale) * layer.life
  return thrown + blown + (layer.radius + layer.size * ('growth' in layer ? Math.max(1, layer.growth) : 1)) * scale
}

/**
 * The particles of every effect in sight. Each step copies a layer from its rows in one target to its new rows in the
 * other, so the pool never has gaps. A layer that has no rows yet is played forward from its birth.
 */
export class Pool {
  /** Those in use, in the order of drawing. */
  rows = 0

  private readonly swarms: Records
  private readonly rowSwarms: Records
  /** Empty where the device cannot draw into whole floats. Each draw then works the particles out from their births. */
  private readonly targets: ExactTarget[]
  private readonly passes: Record<'step' | 'plain' | 'mirror', Pass>
  private readonly used = { framebuffer: null, width: POOL_COLUMNS, height: 0 } as {
    -readonly [Key in keyof Surface]: Surface[Key]
  }
  private readonly clock: Float32Array
  private readonly runs = new List<Run>()
  private coarse: CoarsePuffs | undefined = undefined
  private steps = 0
  private tick = 0
  private readonly bakeFlipbook: () => void
  private needsFlipbook = false

  constructor(private readonly scene: Scene) {
    const { device } = scene
    const canKeep = device.hasWholeFloats
    const keeping = canKeep ? 'POOLED' : 'PLAIN'
    this.swarms = new Records(device, 'u_swarms')
    this.rowSwarms = new Records(device, 'u_rowSwarms')
    this.targets = canKeep ? [0, 1].map(() => new ExactTarget(device, ['u_poolPlaces', 'u_poolSpeeds'])) : []
    for (const target of this.targets) target.resize(POOL_COLUMNS, POOL_ROWS)
    this.passes = {
      step: device.pass(stepShader),
      plain: device.pass(particlesShader, { variant: keeping, blend: 'over', depth: 'test' }),
      mirror: device.pass(particlesShader, { variant: `${keeping} MIRROR`, blend: 'over', depth: 'test' }),
    }
    this.clock = device.vector('u_poolClock', 3)
    this.bakeFlipbook = createFlipbook(scene)
  }

  clear(): void {
    this.rows = this.swarms.size = this.rowSwarms.size = 0
    this.runs.clear()
  }

  /** The rows that a layer needs: none if it is over or out of sight. */
  rowsFor(played: Played, layer: ParticleLayer): number {
    const lastBirth = layer.lasts ? played.stopAge : layer.delay + layer.over
    if (played.age < layer.delay || played.age >= lastBirth + layer.life) return 0
    const reach = reachOf(played, layer)
    const { x, z } = played.along(layer.offset, origin)
    return Math.abs(x) - reach > this.scene.sight.halfWidthAt(z - reach) ? 0 : Math.ceil(layer.count / POOL_COLUMNS)
  }

  add(played: Played, layer: ParticleLayer, index: number): void {
    const rows = this.rowsFor(played, layer)
    if (rows === 0) return
    const swarm = this.swarms.size / SWARM.texels
    for (let row = 0; row < rows; row++) this.rowSwarms.add(swarm, row, 0, 0)
    const at = this.swarms.begin(SWARM)
    this.writeMotion(at, played, layer, index)
    this.writeLook(at, played, layer)
    played.poolRows[index] = this.rows
    played.poolSteps[index] = this.steps + 1
    if (this.targets.length > 0 && isCoarse(this.scene, played, layer)) this.addRun(rows, played.z)
    this.rows += rows
    this.needsFlipbook ||= 'growth' in layer
  }

  step(): void {
    const { state, sight } = this.scene
    const { tick, tickRate } = state.clock
    vec3.set(this.clock, Math.max(0, tick - this.tick) / tickRate, 1 / tickRate, sight.rewindSeconds)
    this.tick = tick
    const target = this.targets[++this.steps % 2]
    if (this.needsFlipbook) this.bakeFlipbook()
    this.swarms.upload()
    this.rowSwarms.upload()
    if (!target) return
    // Counting a step more disowns the rows, so that their layers are played from their births.
    if (this.rows > 0 && !this.passes.step.prepare()) this.steps++
    this.publish(this.targets[(this.steps + 1) % 2])
    this.used.framebuffer = target.framebuffer
    this.used.height = this.rows
    if (this.rows > 0) this.passes.step(this.used)
    this.publish(target)
  }

  draw(surface: Surface, isMirror: boolean, firstRow: number, endRow: number): void {
    const pass = isMirror ? this.passes.mirror : this.passes.plain
    let row = firstRow
    for (let i = 0; !isMirror && i < this.runs.count; i++) {
      const run = this.runs.items[i]
      const first = Math.max(run.first, row)
      const end = Math.min(run.end, endRow)
      if (first >= end) continue
      pass(surface, (first - row) * POOL_COLUMNS, row * POOL_COLUMNS)
      this.coarse?.draw(first, end, run.z)
      row = end
    }
    pass(surface, (endRow - row) * POOL_COLUMNS, row * POOL_COLUMNS)
  }

  /** Makes the passes for large puffs. */
  prepare(): void {
    this.coarse ??= new CoarsePuffs(this.scene)
  }

  private addRun(rows: number, z: number): void {
    const { runs } = this
    this.prepare()
    if (runs.count === 0 || runs.items[runs.count - 1].end < this.rows) {
      if (runs.count === MOST_COARSE_RUNS) return
      runs.push(runs.items[runs.count] ?? { first: 0, end: 0, z: 0 })
      runs.items[runs.count - 1].first = this.rows
    }
    runs.items[runs.count - 1].end = this.rows + rows
    runs.items[runs.count - 1].z = z
  }

  private publish({ textures }: ExactTarget): void {
    this.scene.device.uniforms.u_poolPlaces = textures[0]
    this.scene.device.uniforms.u_poolSpeeds = textures[1]
  }

  private writeMotion(at: number, played: Played, layer: ParticleLayer, index: number): void {
    const { swarms } = this
    const { data } = swarms
    const { direction, velocity, scale } = played
    const { x, y, z } = played.along(layer.offset, origin)
    const age = played.tickAge - layer.delay
    const round = layer.lasts ? Math.floor(age / layer.life) : 0
    swarms.put3(at + FIELD.origin, x, y, z)
    data[at + FIELD.kind] = KINDS[layer.kind]
    const cosCone = Math.cos((layer.coneDeg / 2) * RADIANS_PER_DEGREE)
    swarms.put4(at + FIELD.cone, direction.x, direction.y, direction.z, cosCone)
    swarms.put3(at + FIELD.velocity, velocity.x, velocity.y, velocity.z)
    data[at + FIELD.speed] = layer.speed * scale
    data[at + FIELD.roundAge] = age - round * layer.life
    data[at + FIELD.round] = round % ROUNDS
    data[at + FIELD.roundSeconds] = layer.lasts ? layer.life : layer.over
    data[at + FIELD.rounds] = layer.lasts * ROUNDS
    data[at + FIELD.youngest] = layer.lasts ? Math.max(0, played.tickAge - played.stopAge) : 0
    data[at + FIELD.oldest] = Math.min(age, layer.life)
    data[at + FIELD.seed] = played.keyOf(index)
    data[at + FIELD.radius] = layer.radius * scale
    data[at + FIELD.count] = layer.count
    data[at + FIELD.life] = layer.life
    data[at + FIELD.jitter] = layer.jitter
    data[at + FIELD.jets] = layer.jets
    // What rises does so in proportion to its size. What falls does not.
    data[at + FIELD.gravity] = GRAVITY * layer.weight * (layer.weight < 0 ? scale : 1)
    data[at + FIELD.drag] = layer.drag
    data[at + FIELD.swirl] = layer.swirl * scale
    data[at + FIELD.bounce] = layer.bounce
    swarms.put2(at + FIELD.wind, played.windX, played.windZ)
    data[at + FIELD.formerRow] = played.poolSteps[index] === this.steps ? played.poolRows[index] : -1
  }

  private writeLook(at: number, { scale }: Played, layer: ParticleLayer): void {
    const { swarms } = this
    const { data } = swarms
    const isPuff = 'growth' in layer
    const brightness = 'brightness' in layer ? layer.brightness : 1
    const isCalmed = this.scene.style.flashes === 'none' && layer.kind === 'fireball'
    data[at + FIELD.size] = layer.size * scale
    data[at + FIELD.growth] = isPuff ? layer.growth : 1
    data[at + FIELD.opacity] = isPuff ? layer.opacity : 1
    data[at + FIELD.scale] = scale
    linearFromPacked('fire' in layer ? layer.fire : 0, rgb)
    swarms.put4(at + FIELD.fire, rgb[0], rgb[1], rgb[2], isCalmed ? Math.min(brightness, CALM_BRIGHTNESS) : brightness)
    linearFromPacked('color' in layer ? layer.color : 0, rgb)
    swarms.put(at + FIELD.color, rgb)
    data[at + FIELD.burn] = 'burn' in layer ? layer.burn : 0
  }
}
