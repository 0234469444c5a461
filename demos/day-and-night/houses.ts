import type { HousePlan, WindowPlan } from '../art/house-plan'

type Front = Pick<HousePlan, 'name' | 'left' | 'width' | 'color' | 'roof'> & { storeys: 1 | 2; shutters: string }

const LAMPS = ['warm', undefined, 'amber', 'warm', undefined] as const

/** A painted house with a shop or a door below, and shuttered windows above. */
function painted({ storeys, shutters, ...front }: Front, shop?: HousePlan['openings'][number]): HousePlan {
  const { width } = front
  const window = (share: number, y: number, turn: number): WindowPlan => ({
    kind: 'window',
    x: width * share,
    y,
    width: 0.85,
    height: 1.35,
    shutters,
    flowers: turn % 2 === 0,
    lamp: LAMPS[(turn + front.name.length) % LAMPS.length],
  })
  const door = {
    kind: 'door',
    x: width * 0.27,
    y: 0.2,
    width: 0.95,
    height: 2,
    color: shutters,
    lamp: 'amber',
  } as const
  const below = shop ? [shop] : [door, { ...window(0.72, 1.05, 2), lamp: 'warm' as const }]
  const above = storeys > 1 ? [window(0.28, 3.85, 0), window(0.73, 3.85, 1)] : []
  const eaves = storeys > 1 ? 5.9 : 3.5
  return { ...front, eaves, height: eaves + 2, wall: 'plaster', trim: '#ece4d2', openings: [...below, ...above] }
}

const SHOP = { kind: 'shop', x: 2.65, y: 0, width: 4.1, height: 2.5, lamp: 'warm' } as const

/** From left to right. The sea wall runs between the cafe and the net loft. */
export const HOUSES: HousePlan[] = [
  painted({ name: 'sage', left: -19.6, width: 5, color: '#a4b494', roof: 'tile', storeys: 2, shutters: '#7c4030' }),
  painted({ name: 'coral', left: -14.6, width: 4.8, color: '#d88468', roof: 'tile', storeys: 2, shutters: '#3c6c5c' }),
  painted(
    { name: 'ochre cafe', left: -9.8, width: 5.2, color: '#e4b860', roof: 'gable', storeys: 2, shutters: '#3c6c8c' },
    { ...SHOP, trade: 'cafe', color: '#2c5870', sign: 'PORT CAFE' },
  ),
  painted({ name: 'net loft', left: 8, width: 4.8, color: '#e6e0d2', roof: 'tile', storeys: 1, shutters: '#2c6cac' }),
  painted(
    { name: 'blue shop', left: 12.8, width: 5.2, color: '#88b0c4', roof: 'gable', storeys: 2, shutters: '#e4dcc8' },
    { ...SHOP, trade: 'books', color: '#6a2630', sign: 'CHARTS' },
  ),
]
