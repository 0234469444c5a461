import { type Handle, rowOf } from '../../../ecs/entities'
import { mix, smoothstep } from '../../../math/scalar'
import { Wetness } from '../../../physics/balance'
import { snowCover } from '../../../physics/snow'
import { type Substance, filmShare } from '../../../physics/substances'
import { pooledShare, readWetness, substanceOr } from '../../../queries/ground'
import type { State } from '../../../state/state'
import { LAYOUT } from '../constants'

/** A substance this porous darkens all that the physics allows. */
const FULLY_DARKENING_POROSITY = 0.5

/** Blades, crumbs and fibres break up a film, so what drinks this fast keeps only a share of its gloss. */
const THIRSTY_MM_PER_HOUR = 5
const THIRSTY_GLOSS = 0.38

const POROUS = 0.45
const FULL_RIME_MM = 0.03

const wet = new Wetness()

/** How water shows on a thing. */
export class WetLook {
  darkening = 0
  gloss = 0
  fullGloss = 1
  /** The share of it that stands in puddles; below 0, the share that lies under snow. */
  pooled = 0
  dryRoughness = 1
  porosity = 0
  snowMm = 0
  rime = 0

  of(state: State, substance: Substance, { waterMm, soakedMm, pooledMm, snowMm, iceMm }: Wetness): this {
    const { porosity, holdsMm } = substance
    const soaked = porosity > 0 ? Math.min(1, soakedMm / (holdsMm * porosity)) : 0
    // Ice glazes what is sealed, once there is enough of it to run together. Otherwise it is white.
    const glaze = porosity < POROUS ? smoothstep(0.1, 0.4, iceMm / Math.min(holdsMm, 1)) : 0
    const film = Math.max(filmShare(substance, waterMm), glaze)
    this.rime = Math.min(1, iceMm / FULL_RIME_MM) * (1 - glaze)
    this.fullGloss = substance.soaksMmPerHour >= THIRSTY_MM_PER_HOUR ? THIRSTY_GLOSS : 1
    this.gloss = film * this.fullGloss
    this.darkening = Math.max(film, soaked) * Math.min(1, porosity / FULLY_DARKENING_POROSITY)
    this.pooled = mix(pooledShare(state, pooledMm), -1, Math.max(snowCover(snowMm), LAYOUT.RIME_COVER * this.rime))
    this.snowMm = snowMm
    this.dryRoughness = substance.roughness
    this.porosity = porosity
    return this
  }

  read(state: State, handle: Handle): this {
    const { wettable } = state.tables
    const row = rowOf(wettable, handle)
    if (row >= 0)
      return this.of(state, substanceOr(state, handle, wettable.substance[row]), readWetness(wettable, row, wet))
    this.darkening = this.gloss = this.pooled = this.porosity = this.snowMm = this.rime = 0
    this.dryRoughness = 1
    return this
  }
}
