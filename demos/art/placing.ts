// Entities that show the art, as plain data for scenarios. Each demo keeps its pieces in one atlas, named `street`.
import type { Description } from 'wetlight'
import { type HousePlan, type Lamp, chimneyLeft } from './house-plan'
import { SCENERY, type Scenery } from './scenery-sizes'
import { LANTERN_HEIGHT, type Piece, SIZES } from './sizes'

export type Sprite = NonNullable<Description['sprite']>
type Substance = NonNullable<Description['wettable']>['substance']

const ATLAS = { image: 'street', normalImage: 'street-normals', emissiveImage: 'street-glow' }
const KELVINS: Record<Lamp, number> = { warm: 3100, amber: 2600, cool: 7500 }

const PIECES = { ...SIZES, ...SCENERY }

/** These cast the shadows of their outlines. */
const CASTING = new Set<Piece | Scenery>([
  'tree',
  'cypress',
  'topiary',
  'railings',
  'balustrade',
  'bench',
  'walker',
  'bicycle',
  'bollard',
  'menuBoard',
])

export function art(piece: Piece | Scenery, more: Sprite = {}): Sprite {
  const [width, height] = PIECES[piece]
  return { ...ATLAS, frame: piece, width, height, ...(CASTING.has(piece) && { shadow: 'outline' }), ...more }
}

export function prop(
  piece: Piece,
  x: number,
  z: number,
  substance: Substance,
  capsule?: Description['capsule'],
): Description {
  return { position: { x, z }, sprite: art(piece, { roundness: 0.7 }), wettable: { substance }, capsule }
}

/** A house, and a light in each ground-floor window that glows. The art shows the panes, so they have no bulb. */
export function house(plan: HousePlan): Description[] {
  const { name, width, height } = plan
  const lights = plan.openings.flatMap(({ kind, x, y, lamp, ...size }): Description[] => {
    if (!lamp || kind === 'door' || y > 3) return []
    const isShop = kind === 'shop'
    const pane = isShop ? { width: size.width - 1, height: 1.7 } : { width: size.width, height: size.height }
    const power = isShop ? { lumens: 900, range: 8 } : { lumens: 190, range: 5 }
    const position = { x: x - width / 2 - (isShop ? 0.3 : 0), y: isShop ? 1.45 : y + size.height / 2, z: 0.02 }
    return [
      {
        parent: name,
        position,
        light: { shape: 'area', ...pane, ...power, kelvin: KELVINS[lamp], bulb: 0, glow: 0.5 },
      },
    ]
  })
  const sprite = { ...ATLAS, frame: name, width, height, emissiveNits: 26 }
  const substance = plan.wall === 'brick' ? 'brick' : 'concrete'
  return [{ name, position: { x: plan.left + width / 2 }, sprite, wettable: { substance } }, ...lights]
}

/** From the first pot of a house with a pitched roof. */
export function chimneySmoke(plan: HousePlan, parent = plan.name, size = 1): Description {
  const x = toMillimeters(chimneyLeft(plan) + 0.2 - plan.width / 2)
  return { parent, position: { x, y: plan.height - 0.08, z: -0.1 }, emitter: { preset: 'chimney', size } }
}

/** Another house to the same plan, too far back for its windows to light anything. */
export function farHouse(plan: HousePlan, x: number, z: number): Description[] {
  const name = `${plan.name} at ${x}, ${z}`
  return [{ name, position: { x, z }, sprite: house(plan)[0].sprite }, chimneySmoke(plan, name, 1.7)]
}

export function streetLamp(x: number, z: number, kelvin: number, lumens = 2600): Description[] {
  const name = `lamp at ${x}, ${z}`
  const sprite = art('lampPost', { roundness: 0.8, emissiveNits: 40 })
  return [
    { name, position: { x, z }, sprite, wettable: { substance: 'metal' } },
    {
      parent: name,
      position: { y: LANTERN_HEIGHT, z: 0.02 },
      light: {
        shape: 'cone',
        lumens,
        kelvin,
        coneDeg: 150,
        softness: 0.6,
        spill: 0.3,
        sourceRadius: 0.07,
        range: z > 0 ? 10 : 8,
      },
    },
  ]
}

/** Where a piece stands, and optionally its scale. A negative scale flips it. */
export type Spot = readonly [x: number, z: number, scale?: number]

export function scatter(piece: Piece | Scenery, spots: Spot[], more: Sprite = {}): Description[] {
  return spots.map(([x, z, scale = 1]) => ({
    position: { x, z, scale: Math.abs(scale) },
    sprite: art(piece, { flipX: scale < 0, ...more }),
  }))
}

/** For figures that come of chance or of a curve, so that every JavaScript engine agrees on them. */
export function toMillimeters(meters: number): number {
  return Math.round(meters * 1000) / 1000
}
