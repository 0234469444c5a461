// Puts a map's solids, things and art together as a scenario.
import type { Description } from '../../commands/types'
import { Position } from '../../components/position'
import { Tiles } from '../../components/tiles'
import { checkPatch } from '../../ecs/check'
import { type Fault, MOST_FAULTS, WetlightError, joinPath, quote } from '../../errors'
import type { Scenario } from '../../scenario/types'
import { CellBudget } from '../limits'
import type { EditorMap } from '../model'
import type { Notes } from '../notes'
import { BACKDROP_Z, type Images, artOf } from './art'
import { type Building, Names } from './building'
import { USUAL, cameraOn, settingOf, viewOf } from './setting'
import { SolidRules } from './solid-rules'
import { solidsOf } from './solids'
import { thingsOf } from './things'

export interface Wishes {
  pixelsPerMeter?: number
  solid?: readonly string[]
  art?: boolean
}

/** As in a host's side view: few drops are enough, and puddles come within a minute. */
const SIDE_VIEW = { maxDrops: 1500, pace: 20 }

function begin(map: EditorMap, pixelsPerMeter: number | undefined, notes: Notes): Building {
  return { pixelsPerMeter: pixelsPerMeter ?? map.tileSize, names: new Names('ground'), notes, budget: new CellBudget() }
}

function filesOf({ byPath }: Images): Scenario['images'] {
  return Object.fromEntries([...byPath.values()].map(([name, { path }]) => [name, path]))
}

function backgroundOf({ background: color }: EditorMap): Description[] {
  return color ? [{ position: { z: BACKDROP_Z - 1 }, sprite: { color, layer: 'frame' } }] : []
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

export function scenarioOf(
  map: EditorMap,
  { pixelsPerMeter, solid, art = true }: Wishes,
  images: Images,
  notes: Notes,
): Scenario {
  const building = begin(map, pixelsPerMeter, notes)
  const faults: Fault[] = []
  const { weather, sky, light } = settingOf(map, building, faults)
  const rules = new SolidRules(
    map.levels.flatMap(({ layers }) => layers),
    solid,
    faults,
  )
  const solids = solidsOf(map, rules, building).map((entity) => ({ ...entity, tiles: { ...light, ...entity.tiles } }))
  const things = thingsOf(map, building, faults)
  if (faults.length > 0) refuse(faults)
  const drawn = art ? [...backgroundOf(map), ...artOf(map, false, images, building)] : []
  return {
    ...{ version: 1, notes: notes.list(), ...SIDE_VIEW, weather, sky },
    camera: cameraOn(viewOf(map), building.pixelsPerMeter),
    images: filesOf(images),
    entities: checkRanges([...solids, ...things, ...drawn]),
  }
}

/** Its art alone, in the light in which the painted look leaves art as it is. */
export function plainScenarioOf(map: EditorMap, images: Images, notes: Notes): Scenario {
  const building = begin(map, undefined, notes)
  const entities = artOf(map, true, images, building)
  return {
    ...{ version: 1, weather: 'clear', sky: { sunAltitudeDeg: USUAL.sunAltitudeDeg } },
    camera: cameraOn(map.bounds, building.pixelsPerMeter),
    images: filesOf(images),
    entities: [{ tiles: {} }, ...entities],
  }
}
