// A film set: the wet street with nobody in it, a bonfire, and charges that go off in turn.
import type { EffectRecipe, Scenario } from 'wetlight'
import { rainyNight, walker } from '../rainy-night/scenario'

export const BONFIRE = { x: -4.5, z: 3.3 }

/** A game's own recipe. */
const firework: EffectRecipe = {
  layers: [
    { kind: 'smoke', count: 10, life: 3, speed: 2, coneDeg: 360, weight: 0, size: 0.6, opacity: 0.2 },
    {
      kind: 'sparks',
      count: 420,
      life: 2.2,
      speed: 8,
      jitter: 0.15,
      coneDeg: 360,
      drag: 2.2,
      weight: 0.3,
      size: 0.03,
      fire: '#7cc4ff',
    },
    {
      kind: 'sparks',
      count: 160,
      life: 2.6,
      speed: 4,
      coneDeg: 360,
      drag: 2.2,
      weight: 0.25,
      size: 0.04,
      brightness: 2,
      swirl: 0.5,
    },
    { kind: 'flash', lumens: 16_000, kelvin: 12_000, seconds: 1.2, range: 16 },
    { kind: 'sound', sound: 'crack', radius: 10 },
  ],
}

/** A burst of shots that walks along the wall. */
const shots = [0, 1, 2, 3].map((shot) => ({
  at: 4.4 + 0.17 * shot,
  every: 12,
  playEffect: 'impact',
  x: 6.3 + 0.62 * shot,
  y: 3.75 + 0.06 * shot,
  z: 0.02,
  directionX: -0.5,
  directionZ: 1,
}))

export const explosions: Scenario = {
  ...rainyNight,
  seed: 'explosions',
  maxDrops: 1500,
  weather: { rainMmPerHour: 2.5, windX: -1.6, gustiness: 0.5, humidity: 0.85, cloudCover: 1, temperatureC: 11 },
  camera: { ...rainyNight.camera, y: 2.3 },
  entities: [
    ...(rainyNight.entities ?? []).filter((entity) => !walker.includes(entity)),
    { position: { x: 2, z: 5.1 }, water: { width: 3.6, length: 2.2 } },
    {
      position: { ...BONFIRE, z: BONFIRE.z + 0.17 },
      sprite: { image: 'pyre', emissiveImage: 'pyre-glow', emissiveNits: 70, width: 1.8, height: 0.9 },
    },
  ],
  timeline: [
    { at: 0, defineEffect: 'firework', recipe: firework },
    { at: 0, playEffect: 'bonfire', ...BONFIRE, y: 0.1, id: 'bonfire' },
    { at: 2, every: 12, playEffect: 'explosion', x: 1.9, z: 2.6 },
    ...shots,
    { at: 7.5, every: 12, playEffect: 'firework', x: 2.5, y: 6.5, z: -2 },
    {
      at: 9.5,
      every: 12,
      playEffect: 'explosion',
      x: 6,
      y: 0.2,
      z: 1.6,
      scale: 0.7,
      directionX: -1,
      directionY: 1,
      velocityX: -5,
    },
  ],
}
