export interface Tier {
  /** Pixels of the picture, along each axis, to one of the light buffer and to one of the mirror. */
  lightStep: number
  mirrorStep: number
  /** Streaks of rain and crowns of splashes that are drawn without being simulated, in a downpour. */
  fineStreaks: number
  crowns: number
  /** Casters cut shafts through the glow in fog. */
  hasShafts: boolean
  /** A flame is a volume, and not a glowing shape. */
  hasVolumes: boolean
}

/** A tier changes detail, never the brightness or the hash. */
export const TIERS = {
  low: { lightStep: 6, mirrorStep: 4, fineStreaks: 12_000, crowns: 600, hasShafts: false, hasVolumes: false },
  medium: { lightStep: 4, mirrorStep: 3, fineStreaks: 40_000, crowns: 1200, hasShafts: false, hasVolumes: true },
  high: { lightStep: 3, mirrorStep: 2, fineStreaks: 130_000, crowns: 2400, hasShafts: true, hasVolumes: true },
  ultra: { lightStep: 2, mirrorStep: 1, fineStreaks: 260_000, crowns: 4800, hasShafts: true, hasVolumes: true },
} satisfies Record<string, Tier>

export type Quality = keyof typeof TIERS
