/** How a surface takes water; components/substance.ts says what each figure means. They are practical choices. */
export interface Substance {
  name: string
  porosity: number
  holdsMm: number
  soaksMmPerHour: number
  roughness: number
  restitution: number
  slip: number
  splashK: number
  loudness: number
  dryFriction: number
  wetFriction: number
}

export const FIGURES = [
  'porosity',
  'holdsMm',
  'soaksMmPerHour',
  'roughness',
  'restitution',
  'slip',
  'splashK',
  'loudness',
  'dryFriction',
  'wetFriction',
] as const satisfies (keyof Substance)[]

/** In the order of `FIGURES`. Components store a substance by its place here, so add new ones at the end. */
const TABLE = {
  asphalt: [0.4, 1, 0.5, 0.7, 0.1, 0.6, 57.7, 0.35, 0.85, 0.55],
  brick: [0.6, 2, 2, 0.8, 0.1, 0.5, 57.7, 0.3, 0.75, 0.5],
  concrete: [0.5, 1.5, 1, 0.7, 0.12, 0.6, 57.7, 0.35, 0.85, 0.6],
  glass: [0, 0.2, 0, 0.05, 0.3, 0.95, 57.7, 0.6, 0.6, 0.15],
  metal: [0, 0.2, 0, 0.2, 0.4, 0.9, 57.7, 1, 0.6, 0.25],
  canvas: [0.05, 0.3, 0, 0.5, 0.35, 0.85, 57.7, 0.7, 0.6, 0.45],
  cloth: [0.8, 3, 30, 0.9, 0.02, 0.3, 120, 0.1, 0.65, 0.6],
  foliage: [0.1, 0.5, 5, 0.6, 0.15, 0.7, 90, 0.2, 0.5, 0.25],
  soil: [0.5, 3, 10, 0.85, 0.02, 0.3, 110, 0.15, 0.65, 0.4],
  gravel: [0.4, 2, 200, 0.95, 0.1, 0.3, 57.7, 0.3, 0.6, 0.55],
  wood: [0.4, 1, 1, 0.6, 0.15, 0.6, 57.7, 0.45, 0.65, 0.35],
  water: [0, 1000, 0, 0, 0, 1, 100, 0.4, 0.05, 0.05],
  mud: [0.5, 3, 0, 0.5, 0.02, 0.3, 110, 0.15, 0.35, 0.2],
  stone: [0.35, 0.8, 0.2, 0.6, 0.14, 0.65, 57.7, 0.35, 0.8, 0.5],
  grass: [0.4, 2, 5, 0.9, 0.03, 0.3, 100, 0.15, 0.6, 0.35],
  sand: [0.7, 4, 50, 0.95, 0.01, 0.2, 130, 0.1, 0.5, 0.55],
  ice: [0, 0.2, 0, 0.1, 0.25, 0.95, 57.7, 0.3, 0.1, 0.05],
}

export type SubstanceName = keyof typeof TABLE
export const SUBSTANCE_NAMES = Object.keys(TABLE) as SubstanceName[]

/** Every substance is built alike, so that code which reads them stays fast. */
export function substanceOf(name: string, figure: (key: (typeof FIGURES)[number], index: number) => number): Substance {
  return Object.fromEntries([['name', name], ...FIGURES.map((key, i) => [key, figure(key, i)])]) as Substance
}

export const SUBSTANCE_LIST: readonly Substance[] = SUBSTANCE_NAMES.map((name) =>
  substanceOf(name, (_, i) => TABLE[name][i]),
)

/** Standing water, as a falling drop meets it. */
export const OPEN_WATER = SUBSTANCE_LIST[SUBSTANCE_NAMES.indexOf('water')]

/** Mud is soil that is full and soaks no more. */
export const MUD = SUBSTANCE_LIST[SUBSTANCE_NAMES.indexOf('mud')]

/** A thing shines fully, and is as slippery as it gets, once it holds this share of its film. */
const FULL_FILM_SHARE = 0.5
const THICKEST_FULL_FILM_MM = 1.5

/** From 0 when dry to 1 when a film covers it. */
export function filmShare({ holdsMm }: Substance, waterMm: number): number {
  return Math.min(1, waterMm / Math.min(FULL_FILM_SHARE * holdsMm, THICKEST_FULL_FILM_MM))
}

export const ICE = SUBSTANCE_LIST[SUBSTANCE_NAMES.indexOf('ice')]
