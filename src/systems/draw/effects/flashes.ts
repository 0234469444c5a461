import type { Layer } from '../../../components/effect-layers'
import { List } from '../../../ecs/list'
import { lineNoise } from '../../../math/noise'
import { TAU, smoothstep } from '../../../math/scalar'
import { type Rgb, colorFromKelvin, linearFromPacked, setLuminance } from '../../../physics/color'
import { SOURCE_KINDS } from '../../../physics/light'
import { StageLight } from '../../../state/parts'
import { Place } from '../../../state/stage'
import { Pose } from '../gather/pose'
import type { Scene } from '../scene'
import type { Played } from './played'

/** The eye has no time to adapt, so a third of the way to its range a flash is held to this many times white. */
const BRIGHTEST = 7

/** A light that lasts swells over this time, and so is no flash. */
const KINDLING_SECONDS = 0.6
const FLICKER_HZ = 7

const pose = new Pose()
const blackBody: Rgb = [0, 0, 0]

/** The lights of effects, as lamps that have no entity. */
export class Flashes extends List<StageLight> {
  constructor(private readonly scene: Scene) {
    super()
  }

  add(played: Played, layer: Layer<'flash'>, index: number): void {
    const { sight, pulses } = this.scene
    const range = layer.range * played.scale
    const { x, y, z } = played.along(layer.offset, pose)
    const level = this.levelOf(played, layer, index)
    if (level === 0 || Math.abs(x) - range > sight.halfWidthAt(z - range)) return
    if (!layer.lasts && !(played.mayFlash[index] ??= pulses.admit(sight.seconds, range))) return

    const light = this.items[this.count] ?? new StageLight(new Place(0))
    this.push(light)
    light.kind = SOURCE_KINDS.bulb
    light.x = light.place.x = x + sight.x
    light.y = light.place.y = y + sight.baseY
    light.z = light.place.z = z
    light.range = range
    light.minX = light.x - range
    light.maxX = light.x + range
    light.radius = layer.radius * played.scale
    light.cosInner = 1
    const most = (BRIGHTEST * (range / 3) ** 2) / (this.scene.exposure.lamps * this.scene.exposure.headroom)
    light.roundCandela = level * Math.min((layer.lumens * played.scale ** 2) / (2 * TAU), most)
    colorFromKelvin(layer.kelvin, blackBody)
    linearFromPacked(layer.color, light.color)
    for (let i = 0; i < 3; i++) light.color[i] *= blackBody[i]
    setLuminance(light.color, 1)
  }

  private levelOf(played: Played, layer: Layer<'flash'>, index: number): number {
    const age = played.age - layer.delay
    const isCalm = this.scene.style.flashes === 'none'
    const key = played.keyOf(index)
    const dip = isCalm ? 0.5 : 0.7 * lineNoise(FLICKER_HZ * age, key) + 0.3 * lineNoise(2.7 * FLICKER_HZ * age, key + 1)
    const kindled = layer.lasts ? smoothstep(0, KINDLING_SECONDS, Math.min(age, played.stopAge - layer.delay)) : 1
    return kindled * (1 - played.spent(layer)) ** 3 * (1 - layer.flicker * dip)
  }
}
