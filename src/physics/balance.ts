// The water on and in a surface, in millimetres. What comes in is what stays plus what leaves, over any step.
import { exp } from '../math/portable'
import { clamp } from '../math/scalar'
import { MUD, SUBSTANCE_LIST, type Substance } from './substances'

/** A hollow gathers this many times its own rain, and seeps away this fast through its silted bed. */
export const PUDDLE_CATCHMENT = 3
export const PUDDLE_SEEP_MM_PER_HOUR = 0.5

/** What the hollows of a level surface hold when they are full. */
export const HOLLOW_MM = 20

/** A surface that soaks faster than this has no puddles. */
const SEALED_MM_PER_HOUR = 5

/** Snow slides off past this. Where it has long been snowing, so many hours of it lie at the start. */
export const DEEPEST_SNOW_MM = 200
const HOURS_SNOWED = 4

/** For each degree above freezing: a usual degree-day factor. */
const MELT_MM_PER_HOUR = 0.2

/** Likewise for each degree below, while the ice is thin. */
export const FREEZE_MM_PER_HOUR = 0.5

/** Where it is freezing at the start, it has been for this long. */
export const HOURS_FROZEN = 4

/** Of ice: its conductivity in W/(m K), its density in kg/m³, and its latent heat in J/kg. */
const ICE = { conductivity: 2.2, density: 917, latentHeat: 334_000 }

/** By Stefan's law, what a degree of frost adds in an hour to the square of the ice, which is in mm (kg/m²) of water. */
const STEFAN_MM2_PER_HOUR = (2 * ICE.conductivity * ICE.density * 3600) / ICE.latentHeat

/** Up to this the air limits how fast heat leaves, and beyond it the ice. It is 43 mm. */
const THIN_ICE_MM = STEFAN_MM2_PER_HOUR / (2 * FREEZE_MM_PER_HOUR)

/** How much freezes under so much ice, in a frost that would freeze `bareMm` of open water. */
export function frozenUnder(iceMm: number, bareMm: number): number {
  if (bareMm <= 0 || iceMm + bareMm <= THIN_ICE_MM) return bareMm
  const from = Math.max(iceMm, THIN_ICE_MM)
  const degreeHours = (bareMm - (from - iceMm)) / FREEZE_MM_PER_HOUR
  return Math.sqrt(from * from + STEFAN_MM2_PER_HOUR * degreeHours) - iceMm
}

export class Wetness {
  snowMm = 0
  iceMm = 0
  waterMm = 0
  soakedMm = 0
  pooledMm = 0
}

/** What a surface is exposed to. Rates are in mm/h. */
export class Exposure {
  substance: Substance = SUBSTANCE_LIST[0]
  rain = 0
  snow = 0
  surfaceC = 0
  /** Negative is dew. */
  evaporation = 0
  /** Multiplies how fast the film soaks in. */
  soakRate = 1
  /** The share of the film that runs down and off in an hour, if it went on as it began. */
  shedsPerHour = 0
  /** Only the ground lets its pores drain, and only what is level has hollows. */
  drains = false
  hasHollows = false
}

/** The millimetres that the last call of `soak` moved. */
export const flows = { gainedMm: 0, evaporatedMm: 0, drainedMm: 0, runOffMm: 0 }

/** In mm/h, for as long as there is snow. */
export function meltRate(surfaceC: number): number {
  return MELT_MM_PER_HOUR * Math.max(0, surfaceC)
}

function hollowGain({ substance, rain, evaporation, hasHollows }: Exposure, melt: number): number {
  if (!hasHollows || substance.soaksMmPerHour > SEALED_MM_PER_HOUR) return -1e9
  return PUDDLE_CATCHMENT * Math.max(0, rain + melt - substance.soaksMmPerHour) - evaporation - PUDDLE_SEEP_MM_PER_HOUR
}

/** Where `soak` would end if this exposure went on. */
export function settle(wet: Wetness, exposure: Exposure): void {
  const { holdsMm, porosity, soaksMmPerHour } = exposure.substance
  const melt = Math.min(exposure.snow, meltRate(exposure.surfaceC))
  const gain = Math.max(0, exposure.rain + melt - exposure.evaporation)
  wet.snowMm = Math.min(DEEPEST_SNOW_MM, (exposure.snow - melt) * HOURS_SNOWED)
  const drains = exposure.drains ? soaksMmPerHour : 0
  const poreShare = gain === 0 || soaksMmPerHour === 0 ? 0 : gain > drains ? 1 : gain / drains
  wet.waterMm =
    gain > drains ? Math.min(holdsMm, exposure.shedsPerHour > 0 ? gain / exposure.shedsPerHour : Infinity) : 0
  wet.soakedMm = holdsMm * porosity * (exposure.substance === MUD ? 1 : poreShare)
  wet.iceMm = exposure.surfaceC < 0 ? wet.waterMm : 0
  wet.waterMm -= wet.iceMm
  wet.pooledMm = hollowGain(exposure, melt) > 0 ? HOLLOW_MM : 0
}

/** Rain and melting snow feed the film, and the film the pores. The air takes from the film first. What the film cannot hold runs off. */
export function soak(wet: Wetness, exposure: Exposure, hours: number): void {
  const { holdsMm, porosity, soaksMmPerHour } = exposure.substance
  const poresMm = holdsMm * porosity
  const shed = exposure.shedsPerHour > 0 ? wet.waterMm * (1 - exp(-exposure.shedsPerHour * hours)) : 0
  flows.gainedMm = (exposure.rain + Math.max(0, -exposure.evaporation)) * hours
  const snow = wet.snowMm + exposure.snow * hours
  const melted = Math.min(snow, meltRate(exposure.surfaceC) * hours)
  wet.snowMm = Math.min(DEEPEST_SNOW_MM, snow - melted)
  let film = wet.waterMm - shed + flows.gainedMm + melted
  flows.gainedMm += exposure.snow * hours
  // Ice takes no more room than a film has. Below zero, this is ice that thaws, once any snow over it has gone.
  const frozen =
    exposure.surfaceC < 0
      ? clamp(
          holdsMm - wet.iceMm,
          0,
          Math.min(film, frozenUnder(wet.iceMm, -FREEZE_MM_PER_HOUR * exposure.surfaceC * hours)),
        )
      : -Math.min(wet.iceMm, meltRate(exposure.surfaceC) * hours - melted)
  wet.iceMm += frozen
  film -= frozen
  flows.evaporatedMm = clamp(exposure.evaporation * hours, 0, film + wet.soakedMm)
  film -= flows.evaporatedMm

  const canDrain = exposure.drains && poresMm > 0 ? soaksMmPerHour * hours * Math.min(1, wet.soakedMm / poresMm) : 0
  // Below zero, this is evaporation that the pores make up, or water that they have no room for.
  const intoPores = Math.min(film, soaksMmPerHour * exposure.soakRate * hours, poresMm - wet.soakedMm + canDrain)
  film -= intoPores
  flows.drainedMm = Math.min(canDrain, Math.max(0, wet.soakedMm + intoPores))
  wet.soakedMm = Math.max(0, wet.soakedMm + intoPores - flows.drainedMm)
  wet.waterMm = Math.min(holdsMm, film)
  flows.runOffMm = shed + film - wet.waterMm + (snow - melted - wet.snowMm)
  wet.pooledMm = clamp(wet.pooledMm + hollowGain(exposure, melted > 0 ? melted / hours : 0) * hours, 0, HOLLOW_MM)
}
