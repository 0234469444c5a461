import { SCENERY, type Scenery } from './scenery-sizes'
import { Sheet } from './sheet'

export function scenerySheet(piece: Scenery, pixelsPerMeter: number, puff = 0): Sheet {
  return Object.assign(new Sheet(piece, SCENERY[piece][0], SCENERY[piece][1], pixelsPerMeter), { puff })
}
