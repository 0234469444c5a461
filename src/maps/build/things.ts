// Objects and entities whose class is a component.
import type { Description } from '../../commands/types'
import { Emitter } from '../../components/emitter'
import { Flame } from '../../components/flame'
import { Fog } from '../../components/fog'
import { Light } from '../../components/light'
import { Shelter } from '../../components/shelter'
import { Spring } from '../../components/side-water'
import { Smoke } from '../../components/smoke'
import { type Data, isData } from '../../ecs/check'
import type { Component } from '../../ecs/fields'
import { type Fault, MOST_FAULTS } from '../../errors'
import type { Point } from '../../math/polygon'
import { MOST_BANKS } from '../../physics/fog'
import { pointIn, tidy } from '../geometry'
import type { EditorMap, Layer, MapObject } from '../model'
import { type Building, positionOf } from './building'
import { fieldsFrom, nameAmong, plainName } from './properties'
import { KIND_FIELDS, SOLID_PROPERTIES } from './solid-rules'

/** The components that can be classes. Names that games use for their own things, such as `block` and `cloud`, are not. */
export const CLASSES: readonly Component[] = [Light, Flame, Emitter, Smoke, Fog, Shelter, Spring]

/** As in a host: a light at the art's own depth would only graze it, and the art would hide half of a flame. */
const AHEAD_METERS = 1
/** From above, a shelter's box is the ground under it, and it is this high. */
const ROOF_METERS = 2.5

export function componentOf(className: string): Component | undefined {
  return CLASSES.find(({ name }) => plainName(name) === plainName(className))
}

/** The point of its box that its position is, in shares of that. */
function anchorOf(component: Component, fields: Data): Point {
  if (component === Light || component === Smoke) return [0.5, 0.5]
  return component === Shelter && (fields.shape ?? 'flat') === 'flat' ? [0.5, 0] : [0.5, 1]
}

/** The fields that are given by drawing the object at a size. */
function sizesOf(component: Component, fields: Data, width: number, height: number): Data {
  const isSized = component === Shelter || (component === Light && ['area', 'line'].includes(fields.shape as string))
  const hasHeight = ['area', 'dome', 'indoor'].includes(fields.shape as string)
  return { ...(isSized && width > 0 && { width }), ...(hasHeight && height > 0 && { height }) }
}

/** A point or a line leaves a side at its default. */
function footprintOf(width: number, length: number): Data {
  return { ...(width > 0 && { width }), ...(length > 0 && { length }) }
}

/** A tile object inherits its tile's properties. Those of a tile of another class may be there for other ends. */
function isTilesOwn(component: Component, { stamp }: MapObject, key: string): boolean {
  if (!stamp || !Object.hasOwn(stamp.tile.properties, key) || nameAmong(['preset', ...component.givenNames], key))
    return false
  return componentOf(stamp.tile.className) !== component || !!nameAmong([...KIND_FIELDS, ...SOLID_PROPERTIES], key)
}

/** A property that is itself of such a class adds its component, as a light does to a flame. */
function thingOf(
  component: Component,
  object: MapObject,
  layer: Layer,
  building: Building,
  faults: Fault[],
): Description {
  const { box, label } = object
  const own: [string, unknown][] = []
  const others: Data = {}
  for (const [key, value] of Object.entries(object.properties)) {
    const other = isData(value) && componentOf(key)
    if (other) others[other.name] = fieldsFrom(other, value, `${label}, ${key}`, faults)
    else if (!isTilesOwn(component, object, key)) own.push([key, value])
  }
  const fields = fieldsFrom(component, Object.fromEntries(own), label, faults)
  const [width, height] = [box.width, box.height].map((pixels) => pixels / building.pixelsPerMeter)
  const isRoof = building.isTop && component === Shelter
  const [x, y] = pointIn({ ...box, flipX: false, flipY: false }, isRoof ? [0.5, 0.5] : anchorOf(component, fields))
  const sizes = isRoof ? footprintOf(width, height) : sizesOf(component, fields, width, height)
  const z = component === Shelter || component === Fog ? 0 : AHEAD_METERS
  return {
    ...(object.name && { name: building.names.take(object.name) }),
    position: {
      ...positionOf(building, layer.x + x, layer.y + y, z),
      ...(isRoof && (fields as Data).shape !== 'indoor' && { y: ROOF_METERS }),
      ...(box.rotationDeg !== 0 && !isRoof && { rotationDeg: tidy(-box.rotationDeg % 360) }),
    },
    ...others,
    [component.name]: { ...sizes, ...fields },
  }
}

export function thingsOf(map: EditorMap, building: Building, faults: Fault[]): Description[] {
  const things: Description[] = []
  let fogs = 0
  for (const layer of map.levels.flatMap(({ layers }) => layers)) {
    for (const object of layer.objects) {
      const component = componentOf(object.className)
      if (!component || faults.length >= MOST_FAULTS) continue
      const thing = thingOf(component, object, layer, building, faults)
      if (thing.fog && ++fogs === MOST_BANKS + 1)
        faults.push({
          code: 'too-large',
          path: object.label,
          message: `a world can have ${MOST_BANKS} banks of fog. Remove some.`,
        })
      building.notes.add('Things', `${layer.label}, class ${JSON.stringify(component.name)}`, 'object')
      things.push(thing)
    }
  }
  return things
}
