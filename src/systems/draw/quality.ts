export interface Tier {
  /** A larger picture is drawn at this many pixels, and enlarged. */
  mostPixels: number
  /** The same for a painted view from the side or from above. Its art keeps every pixel, and only the weather on it is drawn coarser. */
  sidePixels: number
  /** Pixels of the picture, along each axis, to one of the light buffer and to one of the mirror. */
  lightStep: number
  mirrorStep: number
  /** A level's light is worked out on at most so many texels along the frame's longer side. */
  levelTexels: number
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
  low: {
    mostPixels: 1120 * 630,
    sidePixels: 640 * 360,
    lightStep: 4,
    mirrorStep: 3,
    levelTexels: 192,
    fineStreaks: 12_000,
    crowns: 600,
    hasShafts: false,
    hasVolumes: false,
  },
  medium: {
    mostPixels: 1920 * 1080,
    sidePixels: 960 * 540,
    lightStep: 4,
    mirrorStep: 3,
    levelTexels: 256,
    fineStreaks: 40_000,
    crowns: 1200,
    hasShafts: false,
    hasVolumes: true,
  },
  high: {
    mostPixels: Infinity,
    sidePixels: 960 * 540,
    lightStep: 3,
    mirrorStep: 2,
    levelTexels: 352,
    fineStreaks: 130_000,
    crowns: 2400,
    hasShafts: true,
    hasVolumes: true,
  },
  ultra: {
    mostPixels: Infinity,
    sidePixels: Infinity,
    lightStep: 2,
    mirrorStep: 1,
    levelTexels: 640,
    fineStreaks: 260_000,
    crowns: 4800,
    hasShafts: true,
    hasVolumes: true,
  },
} satisfies Record<string, Tier>

export type Quality = keyof typeof TIERS

/** The part of a renderer's style that decides its detail. */
export interface Detailed {
  /** The first one. What is baked or stepped keeps its size from this. */
  tier: Tier
  streaks: number | undefined
  maxEffectPixels: number
  /** Pixels of art to a metre, or 0. */
  pixelGrid: number
}

/** The tier in force, fitted to the picture. It changes in place, so read it in every draw. */
export class Detail implements Omit<Tier, 'mostPixels' | 'sidePixels' | 'levelTexels'> {
  lightStep = 1
  mirrorStep = 1
  fineStreaks = 0
  crowns = 0
  hasShafts = false
  hasVolumes = false
  /** Like `lightStep`, but of the first tier: a field that changed its grid would have to start again. */
  readonly fieldStep: number
  /** How many times larger, along each axis, the picture is than effects may be. */
  private excess = 1

  /** What it is fitted from in the next draw. */
  wanted: Tier

  constructor(private readonly style: Detailed) {
    this.wanted = style.tier
    this.fieldStep = style.pixelGrid > 0 ? 1 : style.tier.lightStep
  }

  fit(pixels: number, showsPlan: boolean): void {
    const tier = this.wanted
    const { pixelGrid, maxEffectPixels, streaks } = this.style
    this.excess = Math.max(1, Math.sqrt(pixels / maxEffectPixels))
    // On a pixel grid the picture is small already, and every pixel of it counts. From above, it may not be small.
    const isSmall = pixelGrid > 0 && !(showsPlan && pixels > tier.sidePixels / 2)
    this.lightStep = this.capped(isSmall ? 1 : tier.lightStep)
    this.mirrorStep = this.capped(isSmall ? 1 : tier.mirrorStep)
    this.fineStreaks = streaks ?? tier.fineStreaks
    this.crowns = tier.crowns
    this.hasShafts = tier.hasShafts
    this.hasVolumes = tier.hasVolumes
  }

  /** Widens the pixels to a texel of an effect's buffer, so that a denser screen gets no more texels. */
  capped(step: number): number {
    return Math.round(step * this.excess)
  }
}
