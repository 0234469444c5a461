import { clamp, length3 } from '../math/scalar'
import { edgeRamp, meanOfRamps, topRamp } from '../physics/fog'
import type { Way } from '../physics/shadow'
import type { FogState } from '../state/features'

export function withBanks(
  { banks: { list } }: FogState,
  x: number,
  height: number,
  z: number,
  extinction: number,
): number {
  for (let i = 0; i < list.count; i++) {
    const bank = list.items[i]
    extinction += bank.extinction * clamp(edgeRamp(bank, x, height, z), 0, 1) * clamp(topRamp(bank, height), 0, 1)
  }
  return extinction
}

/** The optical depth of the banks along a way. It takes the ground as straight between the way's ends. */
export function bankDepth({ banks: { list }, stage: { terrain } }: FogState, way: Way): number {
  if (list.count === 0) return 0
  const { x, y, z, alongX, alongY, alongZ } = way
  const from = y - terrain.heightAt(x)
  const to = y + alongY - terrain.heightAt(x + alongX)
  let mean = 0
  for (let i = 0; i < list.count; i++) {
    const bank = list.items[i]
    const edgeTo = edgeRamp(bank, x + alongX, to, z + alongZ)
    mean += bank.extinction * meanOfRamps(edgeRamp(bank, x, from, z), edgeTo, topRamp(bank, from), topRamp(bank, to))
  }
  return mean * length3(alongX, alongY, alongZ)
}
