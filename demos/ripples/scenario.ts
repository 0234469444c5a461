// A tiled basin in the afternoon sun. Its water is clear, so every wave bends the mosaic beneath it.
import type { Scenario } from 'wetlight'
import { BASIN, groundOf, place } from '../art/meadow-pieces'

const { z, width, length } = BASIN

export const ripples: Scenario = {
  version: 1,
  seed: 'ripples',
  maxDrops: 2500,
  weather: { windX: 0.9, humidity: 0.5, cloudCover: 0.3, temperatureC: 26, hazeVisibility: 2600 },
  sky: { utc: '2024-06-20T17:20:00Z', latitudeDeg: 38, facingDeg: 226 },
  camera: { y: 0.2, height: 7.7, eyeHeight: 2, distance: 10, aspect: 2, exposureBias: -0.15 },
  ground: { ground: { ...groundOf('court'), color: '#8a8458', hollows: 0.03 }, wettable: { substance: 'brick' } },
  entities: [
    {
      name: 'basin',
      position: { z },
      water: {
        kind: 'pond',
        shape: 'rectangle',
        width,
        length,
        ragged: 0,
        capacityMm: 1500,
        waterMm: 420,
        medium: 'own',
        tint: '#78d0d8',
      },
    },
    {
      position: { z: -304 },
      water: { kind: 'pond', shape: 'rectangle', width: 1400, length: 600, ragged: 0, capacityMm: 6000, medium: 'own' },
    },
    ...[-9, 0, 9].map((x) => ({
      ...place('arcade', { x }, { roundness: 0, flipX: x !== 0 }),
      wettable: { substance: 'concrete' as const },
    })),
    // The pots have just been watered.
    { position: { x: -3.9, z: 3.5 }, water: { kind: 'film', width: 1.3, length: 1.8, waterMm: 1 } },
    { position: { x: 3.75, z: 3.9 }, water: { kind: 'film', width: 1, length: 1.6, waterMm: 1 } },
    // The piers' shadows.
    ...[-7.5, -4.5, -1.5, 1.5, 4.5].map((x) => ({
      position: { x, z: -0.3 },
      block: { width: 1, height: 3.2, length: 0.4 },
    })),
    ...[-4.5, 4.5].map((x) => ({
      ...place('lemonTree', { x, z: 1 }, { flipX: x > 0 }),
      capsule: { height: 1.9, radius: 0.25 },
    })),
    ...[
      [-1.5, 0.45],
      [1.5, 0.45],
      [-3.6, 3.2],

      [3.6, 3.7],
    ].map(([x, z], i) => ({
      ...place('geraniums', { x, z }, { flipX: i % 2 === 0 }),
      capsule: { height: 0.6, radius: 0.18 },
    })),
    ...[-9.2, -6.5, 6.4, 9.4].map((x, i) => place('cypress', { x, z: -2.6, scale: 0.85 + 0.1 * (i % 2) })),
    place('ridge', { x: -170, z: -380 }),
    place('ridge', { x: 240, z: -600, scale: 1.8 }, { flipX: true }),
    { name: 'yacht', ...place('yacht', { x: -1.9, z: 3.1 }), capsule: { height: 0.16, radius: 0.07 } },
  ],
  // So that the water is never still while it waits for a click.
  timeline: [
    { at: 0.9, every: 1.9, disturb: { x: 1.3, z: 4.5, radius: 0.12, depthMm: 120 } },
    { at: 1.1, every: 2.3, disturb: { x: -0.9, z: 4.7, radius: 0.1, depthMm: 100 } },
    { at: 1.3, every: 3.1, disturb: { x: 1.7, z: 2.6, radius: 0.1, depthMm: 100 } },
  ],
}
