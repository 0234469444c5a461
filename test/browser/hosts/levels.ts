// What the tests of side views and top views share.
import { box } from './pictures'

export const RAIN_MM_PER_HOUR = 30

/** Canvas 2D has plain boxes for objects, from their top left. */
export function figure(rig, color, width, height, x, y) {
  const sprite = rig.sprite(box(color, width, height), x, y)
  if (rig.gl) return sprite
  const bounds = { x: x - width / 2, y: y - height / 2, width, height }
  const moveTo = (x, y) => (sprite.moveTo(x, y), Object.assign(bounds, { x: x - width / 2, y: y - height / 2 }))
  return { source: sprite.source, object: bounds, moveTo }
}

export function downpour(wet, seconds) {
  wet.world.setWeather('downpour')
  wet.world.setWeather({ rainMmPerHour: RAIN_MM_PER_HOUR, windX: 0, windZ: 0, gustiness: 0 })
  wet.world.step(60 * seconds)
}

/** The share of an area's bytes that flicker from one frame to another, as they do where rain falls. */
export function flicker(rig, wet, areas) {
  const first = rig.frame()
  wet.world.step(7)
  const second = rig.frame()
  return areas.map((area) => {
    const [a, b] = [first.crop(...area), second.crop(...area)]
    return a.filter((byte, i) => Math.abs(byte - b[i]) > 3).length / a.length
  })
}
