// A bus stop in a downpour as the day goes: three shapes of roof, and a dog that keeps leaving them.
import type { Description, Scenario } from 'wetlight'
import { BUS_ROOF, GATE_ROOF, groundOf, place } from '../art/meadow-pieces'
import { art, prop, streetLamp } from '../art/placing'
import { walkerAt } from '../shell/stroller'

const { eaves, ridge } = GATE_ROOF

const busShelter: Description[] = [
  { name: 'bus shelter', ...place('busShelter', { x: -2.9, z: 0.9 }, { emissiveNits: 60, roundness: 0.4 }) },
  {
    parent: 'bus shelter',
    position: { y: BUS_ROOF.y, z: 0.1 },
    shelter: { width: 3.4, length: 1.5, slopeX: BUS_ROOF.slope, substance: 'metal' },
  },
  {
    parent: 'bus shelter',
    position: { x: -0.4, y: 2.15, z: 0.5 },
    light: { shape: 'line', width: 1.2, lumens: 650, kelvin: 6000, range: 6, bulb: 0, glow: 0.5 },
  },
  {
    parent: 'bus shelter',
    position: { x: 0.95, y: 1.3, z: 0.03 },
    light: { shape: 'area', width: 0.9, height: 1.5, lumens: 260, color: '#ffb080', range: 5, bulb: 0, glow: 0.5 },
  },
]

const gate: Description[] = [
  {
    name: 'gate',
    ...place('lychGate', { x: 3.3, z: 0.3 }, { emissiveNits: 300, roundness: 0.5 }),
    wettable: { substance: 'wood' },
  },
  {
    parent: 'gate',
    position: { z: 0.3 },
    shelter: {
      line: [
        [-1.46, eaves],
        [0, ridge],
        [1.46, eaves],
      ],
      length: 2,
      substance: 'brick',
    },
  },
  { parent: 'gate', position: { y: 1.92, z: 0.3 }, light: { lumens: 420, kelvin: 2600, range: 6, bulb: 0 } },
]

const dog: Description = {
  name: 'dog',
  ...place('dog', { x: -2.9, z: 1.35 }, { roundness: 0.9 }),
  // The air is so damp that at the preset's own rate it would take five minutes to dry.
  wettable: { preset: 'character', dryRate: 1000 },
}

export const umbrella: Scenario = {
  version: 1,
  seed: 'umbrella',
  maxDrops: 7000,
  weather: { rainMmPerHour: 28, windX: 1.8, gustiness: 0.5, humidity: 0.97, cloudCover: 1 },
  sky: { utc: '2024-04-20T19:16:00Z', latitudeDeg: 51, townLux: 12, townColor: '#70b4dc' },
  camera: {
    y: 1.2,
    height: 6.2,
    eyeHeight: 1.9,
    distance: 10,
    aspect: 2,
    exposureBias: 0.6,
    aperture: 0.03,
    focusZ: 2.6,
  },
  ground: { ground: { ...groundOf('cobbles'), color: '#3c5030', hollows: 0.1 } },
  entities: [
    ...[-7.7, -3.7, 0.3, 6.3, 10.3].map((x) => ({
      ...place('gardenWall', { x }, { roundness: 0, flipX: x === 0.3 }),
      wettable: { substance: 'concrete' as const },
    })),
    ...busShelter,
    ...gate,
    ...streetLamp(0.15, 0.9, 3600, 3400),

    // Out of sight over the road, so that the near rain glitters.
    {
      position: { x: -1.5, y: 4.4, z: 4.4 },
      light: { lumens: 2200, kelvin: 6500, range: 9, sourceRadius: 0.2, bulb: 0, glow: 0 },
    },
    { ...place('busStop', { x: -4.85, z: 0.4 }), wettable: { substance: 'metal' } },
    {
      ...prop('postBox', 1.45, 1, 'metal', { height: 1.36, radius: 0.24 }),
      wettable: { substance: 'metal', stopsRain: true },
    },
    place('oak', { x: -5, z: -6 }),
    place('willow', { x: 11, z: -11 }),
    ...[-2, 0.4, 2.8, 4.8, 6.8].map((x) => place('bush', { x, z: -2.5, scale: 1.3 }, { flipX: x > 1 })),
    place('wood', { x: 0, z: -32 }),
    { position: { x: 12, z: -190 }, sprite: art('skyline', { emissiveNits: 20 }) },
    ...[-1.7, 1.7].map((x) => ({ position: { x, z: 3.9 }, water: { width: 2.4, length: 1.7 } })),
    dog,
    { parent: 'dog', position: { x: 0.25 }, capsule: { height: 0.55, radius: 0.07 } },
    ...walkerAt({ x: -1.2, z: 2.7 }),
  ],
}
