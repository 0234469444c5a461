// The level that the host demos share, as a game has it: pictures and places in pixels, with y down.
import type { AttachOptions, LayerOptions, LightOptions, Point, PuddleOptions, ShelterOptions } from 'wetlight/canvas'
import { ROAD } from '../art/sizes'
import { Painter, type Picture, type Placing } from './pictures'
import { LENGTH, type FarPlan, type Plan, type PuddlePlan } from './plans'

/** A picture as wide as the level. */
export interface Strip extends Picture {
  top: number
  /** The share of the camera's scroll by which it moves. */
  parallax: number
  look: Pick<LayerOptions<never>, 'baseY' | 'z' | 'substance' | 'emissiveNits' | 'roundness'>
}

export interface Level {
  width: number
  height: number
  scale: Required<Pick<AttachOptions, 'pixelsPerMeter' | 'groundY' | 'slope'>>
  road: Strip
  /** From far to near. */
  strips: Strip[]
  lamps: LightOptions<never>[]
  puddles: PuddleOptions<never>[]
  awnings: ShelterOptions<never>[]
  /** A light for each lantern, and an unseen one that keeps the walker out of the dark. */
  candle: LightOptions<never>
  fill: LightOptions<never>
  walker: HTMLCanvasElement[]
  lantern: HTMLCanvasElement
  /** The lanterns float here, all over one row. */
  lanterns: Point[]
  lanternRow: number
}

const SLOPE = 0.36
const SKY_METERS = 6.95
const FILL = { shape: 'cone', aimZ: -1, coneDeg: 150, lumens: 110, kelvin: 5000, bulb: 0, glow: 0 } as const
const LAMP_LENGTHS = ['range', 'sourceRadius', 'width', 'height'] as const

const PUDDLES: PuddlePlan[] = [
  [2.6, 4.6, 4.6, 3],
  [8.2, 5.6, 4.6, 3.4],
  [12.4, 3.9, 3.6, 2],
  [17.6, 5.3, 7, 4.6],
  [24.6, 5.6, 5, 3.8],
  [30.4, 5, 5.6, 4],
  [36.2, 5.4, 4.6, 3.4],
]

const SKYLINE = [-10.5, 14.1, 38.7].map((x, i): Placing => ['skyline', x, i === 1 ? 0 : -0.5, 0.145])
const TERRACE = [1.2, 12, 22.8, 33.6, 44.4].map((x): Placing => ['terrace', x, 0, 0.3])
const TOWN: FarPlan[] = [
  { height: 7, pieces: SKYLINE, parallax: 0.2, z: -80, emissiveNits: 14 },
  { height: 4.2, pieces: TERRACE, parallax: 0.45, z: -24, emissiveNits: 20 },
]
const ROAD_TILES = [4, 20, 36].map((x): Placing => ['road', x])

export function drawLevel(plan: Plan, pixelsPerMeter: number, isPixelArt = false): Level {
  const painter = new Painter(pixelsPerMeter, isPixelArt, plan.draw?.())
  const px = (meters: number): number => meters * pixelsPerMeter
  const groundY = Math.round(px(SKY_METERS))
  const rowAt = (z: number): number => groundY + Math.round(px(SLOPE * z))
  const place = (x: number, y: number, z: number): Point & { baseY: number } => {
    const baseY = groundY + px(SLOPE * z)
    return { x: px(x), y: baseY - px(y), baseY }
  }

  function strip(height: number, pieces: Placing[], foot: number, parallax: number, look: Strip['look']): Strip {
    const picture = painter.paint(LENGTH, height, pieces)
    return { ...picture, top: foot - picture.color.height, parallax, look }
  }

  const road = painter.paint(LENGTH, ROAD.length, ROAD_TILES, SLOPE)
  return {
    width: px(LENGTH),
    height: groundY + road.color.height,
    scale: { pixelsPerMeter, groundY, slope: SLOPE },
    road: { ...road, top: groundY, parallax: 1, look: {} },
    strips: [
      ...(plan.distance ?? TOWN).map(({ height, pieces, parallax, ...look }) =>
        strip(height, pieces, groundY, parallax, look),
      ),
      ...plan.rows.map(({ z, height, pieces, ...look }) => {
        const foot = rowAt(Math.max(z, 0))
        return strip(height, pieces, foot, 1, { ...look, baseY: foot, ...(z < 0 && { z }) })
      }),
    ],
    lamps: plan.lamps.map(({ x, y, z, ...light }) => {
      for (const key of LAMP_LENGTHS) light[key] &&= px(light[key])
      return { ...light, aimY: light.aimY && -light.aimY, ...place(x, y, z) }
    }),
    puddles: (plan.puddles ?? PUDDLES).map(([x, z, width, length]) => {
      return { x: px(x), y: rowAt(z), width: px(width), height: px(SLOPE * length) }
    }),
    awnings: plan.awnings.map(([x, y, z, width, length]) => ({
      ...place(x, y, z),
      width: px(width),
      length: px(length),
    })),
    candle: { baseY: rowAt(3.4), lumens: 130, color: '#f84', range: px(4.5), bulb: 0 },
    fill: { x: px(0.5), y: -px(1.2), range: px(2.6), ...FILL },
    walker: painter.walker(),
    lantern: painter.lantern(),
    lanterns: [2, 6.4, 11.2, 14.2, 23.2, 27.4, 34.6, 38].map((x, i) => ({
      x: px(x),
      y: rowAt(3.2) - px(1.3 + (i % 3) / 4),
    })),
    lanternRow: rowAt(3.2),
  }
}
