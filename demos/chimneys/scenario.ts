// A lakeside town lights its stoves before sunrise, and a balloon skims the water.
import type { Description, Scenario } from 'wetlight'
import { art, chimneySmoke, house, scatter, streetLamp } from '../art/placing'
import { BALLOON, SCENERY } from '../art/scenery-sizes'
import { HOUSES } from '../rainy-night/houses'

const [WALL_WIDTH] = SCENERY.quayWall
/** A little below the top of its wall, so that no water shows between that and the houses. */
const QUAY_HEIGHT = 0.8
const WINDOW_NITS = 190

/** Houses side by side on a quay, each with its fire lit. */
function waterfront(names: string[], left: number, z: number, smokeSize: number): Description[] {
  let right = left
  const houses = names.flatMap((kind): Description[] => {
    const [plan] = HOUSES.filter(({ name }) => name === kind)
    const name = `${kind} at ${z}`
    const position = { x: right + plan.width / 2, y: QUAY_HEIGHT, z }
    const smoke = chimneySmoke(plan, name, smokeSize)
    right += plan.width
    return [
      { name, position, sprite: { ...house(plan)[0].sprite, emissiveNits: WINDOW_NITS } },
      { ...smoke, emitter: { ...smoke.emitter, rate: 1.8, speed: 1.4 } },
    ]
  })
  const walls = Array.from(
    { length: Math.ceil((right - left) / WALL_WIDTH) + 1 },
    (_, i) => [left + i * WALL_WIDTH, z + 1.2] as const,
  )
  return [...houses, ...scatter('quayWall', walls)]
}

function quayLamp(x: number, z: number): Description[] {
  const [post, lamp] = streetLamp(x, z, 2600, 11_000)
  return [{ ...post, position: { x, y: QUAY_HEIGHT, z }, sprite: { ...post.sprite, emissiveNits: 260 } }, lamp]
}

/** Too far off for its burner to light anything, or to be heard. */
function farBalloon(piece: 'balloon' | 'blueBalloon' | 'greenBalloon', x: number, y: number, z: number): Description[] {
  const name = `${piece} at ${z}`
  return [
    { name, position: { x, y, z }, sprite: art(piece, { roundness: 0.8, emissiveNits: 90 }) },
    {
      parent: name,
      position: { y: BALLOON.burner, z: -0.12, scale: 0.8 },
      emitter: { preset: 'burner', sound: 'none', haze: 0 },
    },
  ]
}

/** The envelope never goes quite dark, so that it is the subject between burns too. */
const GLOW_NITS = { burning: 290, resting: 110 }
const BURN = { every: 7 }
const MOORING = { x: 5.6, y: 0.9 }

const balloon: Description[] = [
  {
    name: 'balloon',
    position: { ...MOORING, z: 4 },
    sprite: art('balloon', { roundness: 0.8, emissiveNits: GLOW_NITS.burning }),
  },
  {
    name: 'burner',
    parent: 'balloon',
    position: { y: BALLOON.burner, z: -0.12 },
    emitter: { preset: 'burner', lightY: 0.2 },
    light: { lumens: 6000, kelvin: 2100, range: 12, sourceRadius: 0.3, flicker: 0.25, flickerHz: 14, bulb: 0 },
  },
]

export const chimneys: Scenario = {
  version: 1,
  seed: 'chimneys',
  weather: { windX: 0.8, gustiness: 0.6, humidity: 0.75, cloudCover: 0.04, temperatureC: 7 },
  sky: { sunAltitudeDeg: -2.8, sunAzimuthDeg: 18, townLux: 14, townColor: '#ff7060' },
  camera: { y: 4, height: 17.5, distance: 22, eyeHeight: 2.4, aspect: 1.8, darkestLux: 450, exposureBias: 0.55 },
  entities: [
    {
      name: 'lake',
      position: { z: -380 },
      water: {
        kind: 'pond',
        shape: 'rectangle',
        width: 2400,
        length: 800,
        ragged: 0,
        capacityMm: 8000,
        medium: 'pond',
        squash: 0.7,
      },
    },
    {
      name: 'mist',
      position: { z: -14 },
      fog: { visibility: 500, top: 7, softness: 7, hasEdge: true, edgeDeg: 90, ease: 30 },
    },
    // The sun is still down, so this stands in for its glow. It runs along the fronts, and catches only what is round.
    {
      name: 'dawn',
      light: {
        shape: 'directional',
        lux: 820,
        color: '#ffc8a0',
        aimX: -1,
        aimY: -0.1,
        aimZ: 0.1,
        sourceRadius: 10,
        glow: 0,
      },
    },
    ...waterfront(['stone-house', 'brick-house', 'bookshop', 'cottage'], -28, -8, 1.5),
    ...waterfront(['end-house', 'bookshop', 'cottage', 'brick-house'], -22, -40, 1.8),
    ...waterfront(['cottage', 'stone-house', 'brick-house', 'end-house'], 36, -48, 1.8),
    ...[-16.2, -10.8, -2.2].flatMap((x) => quayLamp(x, -7)),
    ...scatter('skyline', [[-34, -170, 0.68]], { emissiveNits: 50 }),
    ...scatter(
      'treeLine',
      [
        [130, -150],
        [-10, -180, -0.7],
      ],
      { roundness: 1 },
    ),
    ...scatter('headland', [[260, -400, 0.7]], { roundness: 0.6 }),
    ...scatter(
      'peaks',
      [
        [-150, -1200, 1.3],
        [800, -1500, -1.1],
      ],
      { roundness: 0.6 },
    ),
    ...farBalloon('blueBalloon', 44, 19, -56),
    ...farBalloon('greenBalloon', 1, 34, -100),
    ...farBalloon('balloon', 108, 32, -200),
    ...balloon,
  ],
  timeline: [
    { at: 5, ...BURN, set: 'burner', to: { emitter: { on: false } } },
    { at: 5.2, ...BURN, set: 'balloon', to: { sprite: { emissiveNits: GLOW_NITS.resting } }, over: 0.6 },
    { at: 6.5, ...BURN, set: 'burner', to: { emitter: { on: true } } },
    { at: 6.5, ...BURN, set: 'balloon', to: { sprite: { emissiveNits: GLOW_NITS.burning } }, over: 0.25 },
    { at: 0, every: 56, set: 'balloon', to: { position: { x: 3.6, y: 1.6 } }, over: 28, ease: 'inOut' },
    { at: 28, every: 56, set: 'balloon', to: { position: MOORING }, over: 28, ease: 'inOut' },
  ],
}
