import { cosDeg, sinDeg } from '../../math/portable'
import { extinctionOf } from '../../physics/air'
import { MOST_BANKS } from '../../physics/fog'
import type { StageBank } from '../../state/banks'
import type { FogState } from '../../state/features'
import { EVERYWHERE, type Place } from '../../state/stage'
import { stagePart } from './stage-build/parts'

export function stageFog(state: FogState, place: Place): void {
  const { banks } = state
  stagePart(state, place, state.tables.fog, banks, stageBank)
  banks.find(0, 0, banks.list)
  banks.list.count = Math.min(banks.list.count, MOST_BANKS)
}

function stageBank({ tables: { fog } }: FogState, bank: StageBank, row: number): number {
  const { place } = bank
  const perMeter = fog.hasEdge[row] / fog.ease[row]
  bank.extinction = extinctionOf(fog.visibility[row])
  bank.x = place.x
  bank.edgeX = cosDeg(fog.edgeDeg[row]) * perMeter
  bank.edgeY = -fog.lean[row] * perMeter
  bank.edgeZ = -sinDeg(fog.edgeDeg[row]) * perMeter
  bank.edgeAt = fog.hasEdge[row] ? -bank.edgeZ * place.z : 1
  bank.top = place.y + fog.top[row]
  bank.softness = fog.softness[row]
  return EVERYWHERE
}
