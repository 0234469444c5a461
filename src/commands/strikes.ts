import { addRow } from '../ecs/table'
import { fail } from '../errors'
import type { State } from '../state/state'
import type { StrikePatch } from './types'

/** Far more than a sky can show. */
const MOST_STRIKES = 256

export function checkRoomForStrike(strikes: number, path: string): void {
  if (strikes >= MOST_STRIKES) fail('too-large', path, `there can be ${MOST_STRIKES} strikes in two seconds at most.`)
}

export function orderStrike({ pools: { strike } }: State, { x, z, reachesGround }: StrikePatch): void {
  const row = addRow(strike)
  strike.x[row] = x ?? strike.x[row]
  strike.z[row] = z ?? strike.z[row]
  strike.reachesGround[row] = Number(reachesGround ?? true)
}
