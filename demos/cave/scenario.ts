// A cave under a meadow. All its light comes from the sun, the sky, a torch, some crystals and lava.
import type { Description, Scenario } from 'wetlight'
import { TILE } from '../art/platformer-cells'
import { distance } from '../art/platformer-entities'
import { LAVA, PLACINGS, SKYLIGHT, level } from './level'

type Kinds = NonNullable<Description['tiles']>['kinds']

export const LAVA_NITS = 60
export const TORCH_LUMENS = 3000

const BOUNCED = {
  grass: '#78a048',
  soil: '#b07850',
  stone: '#b0a098',
  sand: '#e8c080',
  ice: '#b0d8f0',
  wood: '#b07848',
}
const PANES = { r: '#ff4048', y: '#ffc830', g: '#40e878', b: '#40a0ff', v: '#c860ff' }

export function rockKinds(stopsLight: boolean): Kinds {
  return level.kinds('ground', (patch) => ({
    stopsLight,
    lightColor: stopsLight ? BOUNCED[patch.cellAt(0, 0)?.substance ?? 'stone'] : '#fff',
  }))
}

export function lavaKinds(emissiveNits: number): Kinds {
  const parts = [1, 2, 3, 4].map((part) => [part, { frame: `lava-${part}`, lightColor: '#ff7828', emissiveNits }])
  return Object.fromEntries(parts)
}

const glass = Object.entries(PANES).map(([name, color]) => [
  name,
  { frame: 'pane', substance: 'glass', stopsLight: false, color },
])

function smallMap(name: string, { column, row, rows }: typeof LAVA, kinds: Kinds): Description {
  return { name, position: level.place(column, row, 0), tiles: { image: 'tiles', kinds, rows } }
}

const crystals = PLACINGS.filter(([prop]) => /crystals|caveCaps/.test(prop)).map(([prop, x, y]): Description => ({
  position: level.place(x, y - 1.2, 0.5),
  light: {
    lumens: prop === 'crystals' ? 900 : 250,
    color: prop === 'crystals' ? '#58a8ff' : '#50e8c0',
    range: 8,
    bulb: 0,
  },
}))

export const cave: Scenario = {
  version: 1,
  seed: 'cave',
  pace: 120,
  weather: { rainMmPerHour: 0, temperatureC: 16, humidity: 0.8, cloudCover: 0, windX: 0.6 },
  sky: { sunAltitudeDeg: 64, sunAzimuthDeg: 245 },
  camera: { projection: 'side', y: 3.3, height: 270 / TILE },
  entities: [
    ...distance(10),
    level.tileMap('walls', 'wall'),
    ...PLACINGS.map((placing, order) => level.prop(placing, order)),
    level.tileMap('level', 'ground', { kinds: rockKinds(true), lightDepth: 1.6 }),
    smallMap('skylight', SKYLIGHT, Object.fromEntries(glass)),
    smallMap('lava', LAVA, lavaKinds(LAVA_NITS)),
    ...crystals,
    ...level.walker(14),
    { name: 'torch', parent: 'walker', position: { x: 0.4, y: 0.45, z: 0.05 }, flame: { size: 0.6 } },
    {
      name: 'torchlight',
      parent: 'torch',
      position: { y: 1.2, z: 0.9 },
      light: { lumens: TORCH_LUMENS, kelvin: 2300, range: 14, sourceRadius: 0.15, flicker: 0.15, bulb: 0 },
    },
  ],
}
