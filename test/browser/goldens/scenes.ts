// One small scenario for each effect. Each is pictured after a second, unless it says when.

const NIGHT = { sunAltitudeDeg: -18, townLux: 3 }
const DAY = { sunAltitudeDeg: 30, sunAzimuthDeg: 130 }
const CAMERA = { y: 1, height: 7, aspect: 1.7 }

const wall = { position: { x: -2 }, sprite: { image: 'wall', width: 4, height: 3 }, wettable: { substance: 'brick' } }
const lamp = { position: { x: 1.5, y: 2.6, z: 2 }, light: { lumens: 3000, kelvin: 2700 } }
const walker = { position: { z: 2 }, sprite: { color: '#c33', width: 0.5, height: 1.7 }, capsule: {} }
const pond = { position: { z: 3 }, water: { kind: 'pond', medium: 'pond', width: 8, length: 4.5, capacityMm: 800 } }
const grass = (x) => ({
  position: { x, z: 2 },
  sprite: { color: '#4a3', width: 0.15, height: 1.6 },
  foliage: { part: 'grass' },
})
const leaf = (x) => ({
  position: { x, y: 3.5, z: 1 },
  sprite: { color: '#e82', width: 0.4, height: 0.5 },
  airBody: { preset: 'leaf' },
})

function scene({ seconds = 1, camera, ...rest }) {
  return { seconds, scenario: { version: 1, maxDrops: 1000, sky: NIGHT, camera: { ...CAMERA, ...camera }, ...rest } }
}

export const SCENES = {
  rain: scene({
    weather: { rainMmPerHour: 30, windX: 5, cloudCover: 1 },
    entities: [wall, lamp, { position: { x: 2.5, y: 2, z: 2 }, shelter: { width: 2, length: 3 } }],
  }),
  'lens-drops': scene({ seconds: 3, weather: 'downpour', sky: DAY, camera: { lensDrops: 1 }, entities: [wall] }),
  'wet-road': scene({ ground: { wettable: { waterMm: 0.8 } }, entities: [wall, lamp] }),
  mirror: scene({
    sky: DAY,
    entities: [
      wall,
      pond,
      { ...walker, position: { x: 2, z: 1 } },
      { position: { x: 0.8, y: 0.5, z: 0.6 }, sprite: { color: '#fd3', height: 2, mirrorY: 0.5 } },
    ],
  }),
  waves: scene({
    sky: DAY,
    camera: { y: -0.6, height: 3 },
    entities: [wall, { ...pond, water: { ...pond.water, width: 4, length: 3 } }],
    timeline: [{ at: 0, disturb: { x: -0.5, z: 3, radius: 0.2, depthMm: 80 } }],
  }),
  pane: scene({
    sky: DAY,
    entities: [
      { sprite: { color: '#123', width: 6, height: 3, reflectance: 0.6 } },
      { ...walker, position: { x: 1.5, z: 3 } },
    ],
  }),
  shadows: scene({
    entities: [wall, lamp, walker, { position: { x: 3, z: 2.5 }, block: { width: 0.6, height: 1, length: 0.6 } }],
  }),
  fog: scene({
    entities: [
      wall,
      walker,
      { ...lamp, light: { shape: 'cone', lumens: 3000 } },
      { fog: { visibility: 45, top: 3.5 } },
    ],
  }),
  sunset: scene({ weather: 'cloudy', sky: { sunAltitudeDeg: 3, sunAzimuthDeg: 5, discScale: 4 }, camera: { y: 5 } }),
  stars: scene({ sky: { sunAltitudeDeg: -30, townLux: 0 }, camera: { y: 11, height: 16, darkestLux: 0.02 } }),
  rainbow: scene({
    weather: { rainMmPerHour: 3 },
    sky: { sunAltitudeDeg: 15, sunAzimuthDeg: 180 },
    camera: { y: 8, height: 16 },
  }),
  lightning: scene({
    seconds: 0.05,
    weather: 'overcast',
    camera: { y: 4 },
    entities: [wall],
    timeline: [{ at: 0, strike: { x: 60, z: -300 } }],
  }),
  snow: scene({
    weather: 'snow',
    entities: [wall, lamp, { position: { x: -2, z: 4 }, water: { width: 3, waterMm: 10, iceMm: 10 } }],
  }),
  wind: scene({
    weather: { windX: 9 },
    sky: DAY,
    entities: [...[-3, -1, 1, 3].map(grass), ...[-8, -7, -6, -5].map(leaf)],
  }),
  hills: scene({
    sky: DAY,
    ground: {
      ground: {
        color: '#795',
        profile: [
          [-5, 0],
          [-2, 1.2],
          [1, 0],
          [6, 2],
        ],
      },
    },
    entities: [{ ...walker, position: { x: 1, z: 2 } }],
  }),
  emitters: scene({
    seconds: 3,
    sky: { sunAltitudeDeg: -5 },
    weather: { windX: 1.5 },
    camera: { y: 1.5, height: 4 },
    entities: [
      { position: { x: -1.5, z: 1 }, emitter: { preset: 'campfire' }, light: { lumens: 600 } },
      { position: { x: 1, y: 1 }, emitter: { preset: 'chimney' } },
    ],
  }),
  torch: scene({
    camera: { y: 1.2, height: 2.5 },
    entities: [wall, { position: { y: 0.2, z: 1 }, flame: { size: 0.8 }, light: {} }],
  }),
  explosion: scene({
    seconds: 0.5,
    camera: { y: 3, height: 10 },
    entities: [wall],
    timeline: [{ at: 0, playEffect: 'explosion', x: 1, z: 1, seed: 1 }],
  }),
  refraction: scene({
    seconds: 0.2,
    sky: DAY,
    entities: [-4, -3, -2, -1, 0, 1, 2, 3, 4].map((x) => ({ position: { x }, sprite: { width: 0.4, height: 5 } })),
    timeline: [
      { at: 0, defineEffect: 'shock', recipe: { layers: [{ kind: 'shock', radius: 3, shift: 0.6 }] } },
      { at: 0, playEffect: 'shock', y: 2, z: 1 },
    ],
  }),
  bonfire: scene({
    seconds: 2,
    camera: { y: 1.5, height: 5 },
    timeline: [{ at: 0, playEffect: 'bonfire', z: 1, seed: 1 }],
  }),
  'smoke-field': scene({
    seconds: 1.5,
    sky: DAY,
    entities: [{ name: 'rocket', position: { x: -4, y: 0.5 }, smoke: { width: 0.6, color: '#c8c0b8' } }],
    timeline: [{ at: 0, move: 'rocket', to: { x: 4, y: 3 }, over: 1.2 }],
  }),
}
