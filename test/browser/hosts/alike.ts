// For tests that hold a picture through wetlight against the host's own.
import { webgl2 } from 'wetlight/phaser'

export const openOn = (open, background, more = {}) =>
  open(open.name.startsWith('pixi') ? { background, ...more } : { ...webgl2(), backgroundColor: background, ...more })

export function byDay(rig, options) {
  const wet = rig.attach({ look: 'painted', ...options })
  wet.world.setSky({ sunAltitudeDeg: 45 })
  return wet
}

const gapsOf = (a, b) => a.data.map((byte, i) => Math.abs(byte - b.data[i]))
const largestOf = (gaps) => gaps.reduce((most, gap) => Math.max(most, gap))

export const largestGap = (a, b) => largestOf(gapsOf(a, b))

/** How far each byte of the picture through wetlight is from the host's own, in levels. */
export function gapsToHost(rig, wet) {
  wet.enabled = false
  const alone = rig.frame()
  wet.enabled = true
  return gapsOf(rig.frame(), alone)
}

export const gapToHost = (rig, wet) => largestOf(gapsToHost(rig, wet))
