// One reach of the canal: its houses and its lights. The view takes in one, and the far lanterns of its neighbours.
import type { Description } from 'wetlight'
import { Dice } from '../art/dice'
import { art, house, scatter, toMillimeters } from '../art/placing'
import { SCENERY, festoonHeight } from '../art/scenery-sizes'
import { HOUSES } from '../rainy-night/houses'

export const REACH_METERS = 30
export const LIGHTS_PER_REACH = 625

/** The quay's edge, and the nearest water that the camera sees. */
export const CANAL = { farZ: 1.6, nearZ: 11 }

const PARK_METERS = 9
const BULB_COLORS = ['#ffb060', '#ff4038', '#ffc878', '#30d0a0', '#ffb060', '#4890ff', '#ff58a8']
const BULBS_PER_FESTOON = 18
const FLOATING_LANTERNS = 150

function place(x: number, y: number, z: number, scale = 1): Description['position'] {
  return { x: toMillimeters(x), y: toMillimeters(y), z: toMillimeters(z), scale: toMillimeters(scale) }
}

/** As many as fit between this reach's park and the next. */
function houses(left: number, index: number, dice: Dice): Description[] {
  const entities: Description[] = []
  const first = Math.floor(dice.next() * HOUSES.length)
  for (let i = 0, x = left + PARK_METERS; x < left + REACH_METERS - 3; i++) {
    const plan = HOUSES[(first + i) % HOUSES.length]
    const name = `${plan.name} ${index}`
    const [front, ...windows] = house({ ...plan, left: toMillimeters(x) })
    entities.push({ position: front.position, name, sprite: { ...front.sprite, emissiveNits: 14 } })
    entities.push(
      ...windows.map((window) => ({ ...window, parent: name, light: { ...window.light, range: 3.5, dimmer: 0.4 } })),
    )
    x += plan.width
  }
  return entities
}

function festoon(left: number, y: number, z: number, colors: string[]): Description[] {
  const [width] = SCENERY.festoon
  const bulbs = Array.from({ length: BULBS_PER_FESTOON }, (_, i): Description => {
    const share = (i + 0.5) / BULBS_PER_FESTOON
    return {
      position: place(left + width * share, y + festoonHeight(share) - 0.06, z),
      light: { lumens: 15, color: colors[i % colors.length], sourceRadius: 0.04, range: 1.6 },
    }
  })
  return [{ position: place(left + width / 2, y, z - 0.02), sprite: art('festoon') }, ...bulbs]
}

/** The paper shows the flame, so the light has no bulb. */
function lantern(piece: 'skyLantern' | 'floatingLantern', position: Description['position'], dice: Dice): Description {
  return {
    position,
    sprite: art(piece, { emissiveNits: Math.round(dice.between(7, 28)) }),
    light: { lumens: 6, kelvin: 2000, flicker: 0.3, sourceRadius: 0.1, range: 1.2, bulb: 0 },
  }
}

/** Lanterns are let go in the park. They spread as they rise, and the wind takes them along and away. */
function inPlume(parkX: number, dice: Dice): Description['position'] {
  const age = Math.sqrt(dice.between(0.002, 1.2))
  const stray = (meters: number): number => meters * (0.12 + age) * (dice.next() - dice.next())
  return place(
    parkX + 34 * age * age + stray(11),
    2.5 + 32 * age + stray(6),
    -4 - 46 * age + stray(14),
    dice.between(0.8, 1.15),
  )
}

export function reach(index: number): Description[] {
  const dice = new Dice(`reach ${index}`)
  const left = REACH_METERS * (index - 0.5)
  const anywhere = (): number => left + dice.between(0, REACH_METERS)
  const entities = [
    ...houses(left, index, dice),
    // Over the park there is no wall to hang the top festoon from.
    {
      position: { x: left + SCENERY.festoon[0], z: 0.36 },
      sprite: { width: 0.08, height: 6.1, color: '#5a4636', roundness: 0.8 },
    },
    ...scatter(
      'tree',
      [
        [left + 1.4, -3, 1],
        [left + 9, -6, -1.1],
      ],
      { roundness: 1 },
    ),
    ...scatter(
      'hedge',
      [
        [left + 1.5, -7, 1.2],
        [left + 8, -9, -1.3],
      ],
      { roundness: 1 },
    ),
    ...scatter('terrace', [[left + 15, -30, index % 2 ? 0.84 : -0.84]], { emissiveNits: 12 }),
    ...scatter(
      'balustrade',
      Array.from({ length: 8 }, (_, i) => [left + 3.75 * i, CANAL.farZ, 0.9375]),
      { roundness: 0.5 },
    ),
  ]
  for (let x = left; x < left + REACH_METERS; x += SCENERY.festoon[0]) {
    entities.push(
      ...festoon(x, 5, 0.4, ['#ffb868']),
      ...festoon(x + 3, 2.7, 0.55, BULB_COLORS),
      ...festoon(x, 0.2, CANAL.farZ + 0.25, ['#ffc080']),
    )
    entities.push(...scatter('lampPost', [[x + 3, 0.6, 0.94]], { roundness: 0.8, emissiveNits: 12 }))
  }
  for (let i = 0; i < FLOATING_LANTERNS; i++)
    entities.push(
      lantern(
        'floatingLantern',
        place(anywhere(), 0.02, CANAL.farZ + dice.between(0.6, 7.4), dice.between(0.65, 0.95)),
        dice,
      ),
    )
  for (let lights = entities.filter(({ light }) => light).length; lights < LIGHTS_PER_REACH; lights++) {
    entities.push(lantern('skyLantern', inPlume(left + PARK_METERS / 2, dice), dice))
  }
  return entities
}
