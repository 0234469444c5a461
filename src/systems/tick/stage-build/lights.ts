import { FALLOFFS, LIGHT_SHAPES } from '../../../components/light'
import { cosDeg } from '../../../math/portable'
import { TAU, length3 } from '../../../math/scalar'
import { type Rgb, colorFromKelvin, linearFromPacked, setLuminance } from '../../../physics/color'
import { SOURCE_KINDS } from '../../../physics/light'
import type { StageLight } from '../../../state/parts'
import { EVERYWHERE } from '../../../state/stage'
import type { State, Tables } from '../../../state/state'

const KINDS = {
  point: SOURCE_KINDS.bulb,
  cone: SOURCE_KINDS.bulb,
  area: SOURCE_KINDS.area,
  line: SOURCE_KINDS.line,
  directional: SOURCE_KINDS.distant,
}

const blackBody: Rgb = [0, 0, 0]

export function stageLight(state: State, source: StageLight, row: number): number {
  const { tables, stage, kit } = state
  const { light } = tables
  const { place } = source
  source.kind = KINDS[LIGHT_SHAPES[light.shape[row]]]
  source.x = place.x
  source.y = place.y
  source.z = place.z
  source.isDriven = false
  for (let i = 0; i < kit.hooks.placeLight.length; i++) kit.hooks.placeLight[i](state, source)
  source.range = light.range[row]
  source.isSmooth = FALLOFFS[light.falloff[row]] === 'smooth'
  // An area acts as the disc of the same size.
  const isArea = source.kind === SOURCE_KINDS.area
  source.radius =
    place.scale * (isArea ? Math.sqrt((light.width[row] * light.height[row]) / Math.PI) : light.sourceRadius[row])
  source.mask = light.mask[row]
  stage.hasMasks ||= source.mask !== 1
  source.flicker = light.flicker[row]
  source.flickerHz = light.flickerHz[row]
  source.onBelowLux = light.onBelowLux[row]
  source.glow = light.glow[row]
  colorLight(light, row, source)
  powerLight(light, row, source)
  aimLight(light, row, source)
  if (source.kind === SOURCE_KINDS.distant) return EVERYWHERE
  return source.range + Math.abs(source.x - place.x) + (source.kind === SOURCE_KINDS.line ? Math.abs(source.aimX) : 0)
}

function colorLight(light: Tables['light'], row: number, { color }: StageLight): void {
  linearFromPacked(light.color[row], color)
  if (light.kelvin[row] > 0) {
    colorFromKelvin(light.kelvin[row], blackBody)
    for (let i = 0; i < 3; i++) color[i] *= blackBody[i]
  }
  setLuminance(color, 1)
}

function powerLight(light: Tables['light'], row: number, source: StageLight): void {
  const shape = LIGHT_SHAPES[light.shape[row]]
  const halfAngleDeg = shape === 'area' ? 90 : light.coneDeg[row] / 2
  source.cosOuter = cosDeg(halfAngleDeg)
  source.cosInner = cosDeg(halfAngleDeg * (1 - light.softness[row])) + 1e-5
  const beamSteradians = shape === 'area' ? Math.PI : TAU * (1 - (source.cosOuter + source.cosInner) / 2)
  const isBlack = source.color[0] + source.color[1] + source.color[2] === 0
  const dimmer = isBlack ? 0 : light.dimmer[row]
  const roundShare = shape === 'cone' || shape === 'area' ? light.spill[row] : 1
  source.roundCandela =
    dimmer * (shape === 'directional' ? light.lux[row] : (light.lumens[row] * roundShare) / (2 * TAU))
  source.beamCandela = (dimmer * light.lumens[row] * (1 - roundShare)) / beamSteradians
}

function aimLight(light: Tables['light'], row: number, source: StageLight): void {
  const { cos, sin, scale } = source.place
  const isArea = source.kind === SOURCE_KINDS.area
  const isLine = source.kind === SOURCE_KINDS.line
  const length = isLine ? 0 : length3(light.aimX[row], light.aimY[row], light.aimZ[row])
  const x = length > 0 ? light.aimX[row] / length : isLine ? (scale * light.width[row]) / 2 : 0
  const y = length > 0 ? light.aimY[row] / length : isArea || isLine ? 0 : -1
  source.aimX = x * cos - y * sin
  source.aimY = x * sin + y * cos
  source.aimZ = length > 0 ? light.aimZ[row] / length : isArea ? 1 : 0
}
