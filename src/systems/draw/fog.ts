import type { Records } from '../../gpu/records'
import type { FogState } from '../../state/features'
import { BANK } from './layouts/level'
import type { Scene } from './scene'

/** Returns how many there are. */
export function addBanks({ state, sight }: Scene<FogState>, records: Records): number {
  const { list } = state.banks
  for (let i = 0; i < list.count; i++) {
    const { x, edgeX, edgeY, edgeZ, edgeAt, top, softness, extinction } = list.items[i]
    const at = records.begin(BANK)
    records.put4(at + BANK.at.edge, edgeX, edgeY, edgeZ, edgeAt + edgeX * (sight.x - x))
    records.data[at + BANK.at.top] = top
    records.data[at + BANK.at.softness] = softness
    records.data[at + BANK.at.extinction] = extinction
  }
  return list.count
}
