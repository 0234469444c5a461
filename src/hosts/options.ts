import { Camera } from '../components/camera'
import { type Data, checkKeys, checkValue, checked } from '../ecs/check'
import { type Field, choice, flag, number } from '../ecs/fields'
import { type Fault, fail } from '../errors'
import { createWorld } from '../world'
import { OPTION_FIELDS } from '../world/options'
import { stateOf } from '../world/surface'
import type { World } from '../world/types'
import type { Area, AttachOptions, InAnyView, BaseY, Point } from './types'

export const PLACE = number('A place in the level.', { unit: 'px', min: -1e9, max: 1e9 })
export const LENGTH = number('A length in the level.', { unit: 'px', min: 0.001, max: 1e9 })
export const SWITCH = flag('An option that is on or off.')
const SCALE = number('Pixels to a metre.', { min: 0.001, max: 100_000 })

const ART_PIXEL = number("The host's pixels to one of the art.", { min: 0.001, max: 1000 })

const VIEW = choice('How the game is seen.', ['street', 'side', 'top'])
const DAY_SUN_DEG = 45
/** A game draws most of its rain as lines that are not simulated, so far fewer drops than a street's are enough. */
const LEVEL_DROPS = 1500
/** Puddles and caps of snow then come within a minute, where they really take twenty. */
const LEVEL_PACE = 20
/** From above, a puddle must be large enough to hold a mirror image. */
const TOP_HOLLOWS = 0.3
const WORLD_KEYS = [...Object.keys(OPTION_FIELDS), 'features']
/** These go to the renderer, which checks them. */
const DRAWING_KEYS = [
  'look',
  'ambient',
  'sky',
  'quality',
  'flashes',
  'frameBudgetMs',
  'maxEffectPixels',
  'waitForShaders',
  'timing',
] as const
const KEYS = ['view', 'pixelsPerMeter', 'groundY', 'slope', 'pixelArt', 'world', ...DRAWING_KEYS, ...WORLD_KEYS]

export type Settings = Required<Pick<AttachOptions, 'pixelsPerMeter' | 'groundY' | 'world'>> & {
  view: 'street' | 'side' | 'top'
  /** 0 in a side view, and 1 from above. */
  slope: number
  /** The host's pixels to one of the art, or 0 if that is not pixel art. */
  artPixel: number
  drawing: Pick<AttachOptions, (typeof DRAWING_KEYS)[number]>
}

export function pick(given: Data, keys: readonly string[]): Data {
  return Object.fromEntries(keys.filter((key) => key in given).map((key) => [key, given[key]]))
}

function worldFor(given: Data): World {
  const worldOptions = pick(given, WORLD_KEYS)
  if (given.world === undefined) {
    const world = createWorld({
      ...(given.view !== 'street' && { maxDrops: LEVEL_DROPS, pace: LEVEL_PACE }),
      ...worldOptions,
    })
    // A new world is at dusk, and a game's art should keep its colours until the game asks for another hour.
    if (given.view !== 'street') world.setSky({ sunAltitudeDeg: DAY_SUN_DEG })
    if (given.view === 'top') world.set('ground', { ground: { hollows: TOP_HOLLOWS } })
    return world
  }
  stateOf(given.world as World)
  const [extra] = Object.keys(worldOptions)
  if (extra) fail('conflict', extra, 'is for a new world, and a world was given. Leave out one of the two.')
  return given.world as World
}

/** `hostKeys` are the options that the adapter checks itself. */
export function checkOptions(options: InAnyView<AttachOptions>, hostKeys: readonly string[] = []): Settings {
  const { given, ...settings } = checked((faults) => {
    const given = checkKeys(options, [...KEYS, ...hostKeys], '', faults)
    given.view = checkValue(VIEW, given.view ?? 'street', 'view', faults)
    const view = given.view as Settings['view']
    const isLevel = view === 'side' || view === 'top'
    if (isLevel) given.look ??= 'painted'
    if (isLevel && 'slope' in given)
      faults.push({ code: 'conflict', path: 'slope', message: `a ${view} view has none. Leave it out.` })
    const { slope } = Camera.fields
    return {
      given,
      view,
      pixelsPerMeter: checkValue(SCALE, given.pixelsPerMeter, 'pixelsPerMeter', faults),
      groundY: checkValue(PLACE, given.groundY ?? (isLevel ? 0 : undefined), 'groundY', faults),
      slope: isLevel ? Number(view === 'top') : checkValue(slope, given.slope ?? slope.default, 'slope', faults),
      artPixel: Number(
        checkValue(
          (typeof given.pixelArt === 'number' ? ART_PIXEL : SWITCH) as Field,
          given.pixelArt ?? false,
          'pixelArt',
          faults,
        ),
      ),
    }
  })
  return { ...settings, drawing: pick(given, DRAWING_KEYS), world: worldFor(given) }
}

export function checkSwitch(value: unknown, path: string): boolean {
  return checked((faults) => checkValue(SWITCH, value, path, faults))
}

export function checkBaseY(input: unknown, path: string, faults: Fault[]): void {
  if (input !== undefined) checkValue(PLACE, rowOf(input as BaseY), path, faults)
}

export function isPoint(object: unknown): boolean {
  return Number.isFinite((object as Point)?.x) && Number.isFinite((object as Point).y)
}

export function rowOf(baseY: BaseY): number {
  return typeof baseY === 'function' ? baseY() : baseY
}

export function checkArea(input: unknown, path: string, faults: Fault[]): Area {
  // Not by its keys, so that a host's own rectangle will do.
  const { x, y, width, height } = (input ?? {}) as Data
  return {
    x: checkValue(PLACE, x, `${path}.x`, faults),
    y: checkValue(PLACE, y, `${path}.y`, faults),
    width: checkValue(LENGTH, width, `${path}.width`, faults),
    height: checkValue(LENGTH, height, `${path}.height`, faults),
  }
}
