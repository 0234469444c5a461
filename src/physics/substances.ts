/** How a surface takes water. The figures are practical choices, not measurements. */
export interface Substance {
  /** 0 only gains gloss when wet; more also darkens. */
  porosity: number
  /** The film it holds before water runs off. Its pores hold this times its porosity. */
  holdsMm: number
  /** How fast the film sinks into the pores. */
  soaksMmPerHour: number
  /** Dry: 0 is a mirror, 1 is matt. */
  roughness: number
  /** The share of its speed into the surface that a drop rebounds with. */
  restitution: number
  /** The share of its speed along the surface that a drop keeps. */
  slip: number
  /** A drop splashes above this `splashNumber`. */
  splashK: number
}

type Row = [number, number, number, number, number, number, number]

function substance(...[porosity, holdsMm, soaksMmPerHour, roughness, restitution, slip, splashK]: Row): Substance {
  return Object.freeze({ porosity, holdsMm, soaksMmPerHour, roughness, restitution, slip, splashK })
}

/** Components store a substance by its place here, so add new ones at the end. */
export const SUBSTANCES = Object.freeze({
  asphalt: substance(0.4, 1, 0.5, 0.7, 0.1, 0.6, 57.7),
  brick: substance(0.6, 2, 2, 0.8, 0.1, 0.5, 57.7),
  concrete: substance(0.5, 1.5, 1, 0.7, 0.12, 0.6, 57.7),
  glass: substance(0, 0.2, 0, 0.05, 0.3, 0.95, 57.7),
  metal: substance(0, 0.2, 0, 0.2, 0.4, 0.9, 57.7),
  canvas: substance(0.05, 0.3, 0, 0.5, 0.35, 0.85, 57.7),
  cloth: substance(0.8, 3, 30, 0.9, 0.02, 0.3, 120),
  foliage: substance(0.1, 0.5, 5, 0.6, 0.15, 0.7, 90),
  soil: substance(0.5, 3, 10, 0.85, 0.02, 0.3, 110),
  gravel: substance(0.4, 2, 200, 0.95, 0.1, 0.3, 57.7),
  wood: substance(0.4, 1, 1, 0.6, 0.15, 0.6, 57.7),
})

export type SubstanceName = keyof typeof SUBSTANCES
export const SUBSTANCE_NAMES = Object.keys(SUBSTANCES) as SubstanceName[]
export const SUBSTANCE_LIST: readonly Substance[] = Object.values(SUBSTANCES)

/** Standing water, as a falling drop meets it. */
export const OPEN_WATER = substance(0, 0, 0, 0, 0, 1, 100)
