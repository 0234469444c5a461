import { WATER_MEDIA } from '../../../components/water'
import { linearFromPacked } from '../../../physics/color'
import { MEDIA, type Medium } from '../../../physics/water'

type Media = Record<'medium' | 'tint' | 'cloudiness', ArrayLike<number>>

const own: Medium = { absorption: [0, 0, 0], backscatter: [0, 0, 0] }

/** Of a water or a map. It is good until the next call. */
export function mediumOf({ medium, tint, cloudiness }: Media, row: number): Medium {
  const name = WATER_MEDIA[medium[row]]
  if (name !== 'own') return MEDIA[name]
  linearFromPacked(tint[row], own.absorption)
  for (let i = 0; i < 3; i++) own.absorption[i] = -Math.log(Math.max(own.absorption[i], 1e-6))
  own.backscatter.fill(cloudiness[row])
  return own
}
