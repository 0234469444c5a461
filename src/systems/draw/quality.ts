export interface Tier {
  /** Pixels of the picture, along each axis, to one of the light buffer and to one of the mirror. */
  lightStep: number
  mirrorStep: number
  /** Streaks of rain that are drawn without being simulated, in a downpour. */
  fineStreaks: number
}

/** A tier changes detail, never the brightness or the hash. */
export const TIERS = {
  low: { lightStep: 6, mirrorStep: 4, fineStreaks: 8000 },
  medium: { lightStep: 4, mirrorStep: 3, fineStreaks: 16_000 },
  high: { lightStep: 3, mirrorStep: 2, fineStreaks: 32_000 },
  ultra: { lightStep: 2, mirrorStep: 1, fineStreaks: 64_000 },
} satisfies Record<string, Tier>

export type Quality = keyof typeof TIERS
