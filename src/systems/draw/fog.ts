import type { Records } from '../../gpu/records'
import type { FogState } from '../../state/features'
import type { Scene } from './scene'

/** As shaders/lib/fog.glsl reads them. Returns how many there are. */
export function addBanks({ state, sight }: Scene<FogState>, records: Records): number {
  const { list } = state.banks
  for (let i = 0; i < list.count; i++) {
    const { x, edgeX, edgeY, edgeZ, edgeAt, top, softness, extinction } = list.items[i]
    records.add(edgeX, edgeY, edgeZ, edgeAt + edgeX * (sight.x - x))
    records.add(top, softness, extinction, 0)
  }
  return list.count
}
