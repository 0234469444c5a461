import { type Handle, rowOf } from '../../../ecs/entities'
import { SUBSTANCE_LIST } from '../../../physics/substances'
import type { State } from '../../../state/state'

/** A substance this porous darkens all that the physics allows. */
const FULLY_DARKENING_POROSITY = 0.5

/** A thing shines fully once it holds this share of its film. */
const GLOSSY_FILM_SHARE = 0.5

/** How water shows on a thing. */
export class WetLook {
  darkening = 0
  gloss = 0
  dryRoughness = 1

  read({ tables: { wettable } }: State, handle: Handle): this {
    const row = rowOf(wettable, handle)
    if (row < 0) {
      this.darkening = this.gloss = 0
      this.dryRoughness = 1
      return this
    }
    const { porosity, holdsMm, roughness } = SUBSTANCE_LIST[wettable.substance[row]]
    this.gloss = Math.min(1, wettable.waterMm[row] / (GLOSSY_FILM_SHARE * holdsMm))
    const soaked = porosity > 0 ? Math.min(1, wettable.soakedMm[row] / (holdsMm * porosity)) : 0
    this.darkening = Math.max(this.gloss, soaked) * Math.min(1, porosity / FULLY_DARKENING_POROSITY)
    this.dryRoughness = roughness
    return this
  }
}
