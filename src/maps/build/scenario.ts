// Puts a map's solids, things and art together as a scenario.
import type { Description } from '../../commands/types'
import { Position } from '../../components/position'
import { Tiles } from '../../components/tiles'
import { checkPatch } from '../../ecs/check'
import { type Fault, MOST_FAULTS, WetlightError, joinPath, quote } from '../../errors'
import type { Scenario } from '../../scenario/types'
import { CellBudget } from '../limits'
import type { EditorMap, Layer } from '../model'
import type { Notes } from '../notes'
import { BACKDROP_Z, type Images, artOf } from './art'
import { type Building, Names } from './building'
import { USUAL, cameraOn, settingOf, viewOf } from './setting'
import { SolidRules } from './solid-rules'
import { solidsOf } from './solids'
import { thingsOf } from './things'

export interface Wishes {
  view?: 'side' | 'top'
  pixelsPerMeter?: number
  solid?: readonly string[]
  art?: boolean
}

/** As in a host's level: few drops are enough, and puddles come within a minute. */
const LEVEL = { maxDrops: 1500, pace: 20 }

/** From above, a puddle must hold a mirror image. But a map seldom says what its floors are of, so puddles lie on all. */
const TOP_HOLLOWS = 0.12

function begin(map: EditorMap, { view, pixelsPerMeter = map.tileSize }: Wishes, notes: Notes): Building {
  return { isTop: view === 'top', pixelsPerMeter, names: new Names('ground'), notes, budget: new CellBudget() }
}

function filesOf({ byPath }: Images): Scenario['images'] {
  return Object.fromEntries([...byPath.values()].map(([name, { path }]) => [name, path]))
}

function backgroundOf({ background: color }: EditorMap, { isTop }: Building): Description[] {
  return color && !isTop ? [{ position: { z: BACKDROP_Z - 1 }, sprite: { color, layer: 'frame' } }] : []
}

/** A layer's wrong property is met again with each of its tiles. */
function refuse(faults: Fault[]): never {
  const distinct = new Map(faults.map((fault) => [fault.path + fault.message, fault]))
  throw new WetlightError([...distinct.values()].slice(0, MOST_FAULTS))
}

/** Lengths in a map have no bounds, and the world's have. Its cells are sound as they are made, and there may be millions. */
function checkRanges(entities: Description[]): Description[] {
  const faults: Fault[] = []
  for (const [i, { name, position = {}, tiles = {} }] of entities.entries()) {
    const label = name === undefined ? `entities[${i}]` : quote(name)
    checkPatch(Position, position, joinPath(label, 'position'), faults)
    checkPatch(Tiles, { ...tiles, cells: undefined }, label, faults)
    if (faults.length > 0) refuse(faults)
  }
  return entities
}

export function scenarioOf(map: EditorMap, wishes: Wishes, images: Images, notes: Notes): Scenario {
  const building = begin(map, wishes, notes)
  const faults: Fault[] = []
  const { weather, sky, light } = settingOf(map, building, faults)
  const layers = map.levels.flatMap(({ layers }) => layers)
  const rules = new SolidRules(layers, wishes.solid, building.isTop, faults)
  const walls = new Map<Layer, Description>()
  const solids = solidsOf(map, rules, building, walls)
  for (const entity of solids) entity.tiles = { ...light, ...entity.tiles }
  const things = thingsOf(map, building, faults)
  if (faults.length > 0) refuse(faults)
  const drawn =
    wishes.art === false ? [] : [...backgroundOf(map, building), ...artOf(map, false, images, building, walls)]
  return {
    ...{ version: 1, notes: notes.list(), ...LEVEL, weather, sky },
    ...(building.isTop && { ground: { ground: { color: map.background ?? '#000000', hollows: TOP_HOLLOWS } } }),
    camera: cameraOn(viewOf(map, building.isTop), building),
    images: filesOf(images),
    entities: checkRanges([...solids, ...things, ...drawn]),
  }
}

/** Its art alone, in the light in which the painted look leaves art as it is. */
export function plainScenarioOf(map: EditorMap, images: Images, notes: Notes): Scenario {
  const building = begin(map, {}, notes)
  const entities = artOf(map, true, images, building)
  return {
    ...{ version: 1, weather: 'clear', sky: { sunAltitudeDeg: USUAL.sunAltitudeDeg } },
    camera: cameraOn(map.bounds, building),
    images: filesOf(images),
    entities: [{ tiles: {} }, ...entities],
  }
}
