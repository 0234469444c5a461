// Demos that between them use every system. Their art needs a browser, so their sprites are plain here.
import type { Scenario } from 'wetlight'
import { autumnWind } from '../../demos/autumn-wind/scenario'
import { explosions } from '../../demos/explosions/scenario'
import { fog } from '../../demos/fog/scenario'
import { hills } from '../../demos/hills/scenario'
import { pond } from '../../demos/pond/scenario'
import { rainyNight } from '../../demos/rainy-night/scenario'
import { rockets } from '../../demos/rockets/scenario'
import { torches } from '../../demos/torches/scenario'
import { winter } from '../../demos/winter/scenario'

const ART_KEYS = ['image', 'frame', 'normalImage', 'emissiveImage', 'litterImage']

function plain(scenario: Scenario): Scenario {
  return JSON.parse(JSON.stringify(scenario, (key, value) => (ART_KEYS.includes(key) ? undefined : value)))
}

/** A command is checked, which allocates, so a steady scene has no timeline. */
function steady(scenario: Scenario): Scenario {
  return { ...plain(scenario), timeline: [] }
}

/** Counting every allocation of a thousand leaves or tufts takes a minute, and a tenth of them run the same code. */
function thinned(scenario: Scenario): Scenario {
  const entities = scenario.entities?.filter(({ name, sprite }, i) => name || !sprite || i % 10 === 0)
  return { ...scenario, entities }
}

/** Ledges that drip, a slope, a cave, a leaf, an animation, and a lift that stays within its strip. */
const level: Scenario = {
  version: 1,
  weather: { rainMmPerHour: 15, windX: 8 },
  camera: { projection: 'side' },
  entities: [
    {
      position: { x: -8, y: 4 },
      tiles: {
        kinds: {
          '#': { color: '#777' },
          '=': { shape: 'platform', substance: 'wood', color: '#a73' },
          '/': { shape: 'slope', substance: 'grass', color: '#4a3' },
        },
        rows: ['####..===.......', '#...............', '#............./#', '#............/##', '################'],
      },
    },
    {
      tiles: {
        parallaxX: 0.5,
        kinds: { '~': { shape: 'empty', pictures: [{ animation: [{ seconds: 0.05 }, {}] }, {}] } },
        rows: ['~~'],
      },
    },
    { name: 'lift', position: { x: 1, y: 5 }, tiles: { kinds: { '#': { color: '#999' } }, rows: ['##'] } },
    { position: { x: -6, y: 2 }, sprite: { width: 0.2, height: 0.2 }, airBody: { preset: 'leaf' } },
  ],
  timeline: [{ at: 0, move: 'lift', to: { x: 5 }, over: 60 }],
}

/** From above: eaves that drip, a room, a pond with a wader, a lamp, a leaf, and a treetop that stays within its strip. */
const town: Scenario = {
  version: 1,
  weather: { rainMmPerHour: 15, windX: 3 },
  camera: { projection: 'top', y: 0, z: 2 },
  entities: [
    {
      position: { x: -4 },
      tiles: {
        plane: 'top',
        kinds: {
          p: { height: 0, color: '#998' },
          i: { height: 0, roof: 2.5, color: '#864' },
          '#': { color: '#777' },
          '~': { water: 1, color: '#357' },
        },
        rows: ['####pppp', '#ii#pppp', '#i##p~~~', 'ppppp~~~'],
      },
    },
    {
      name: 'tree',
      position: { x: 1 },
      tiles: { plane: 'top', overhead: true, kinds: { t: { substance: 'foliage', color: '#4a3' } }, rows: ['t'] },
    },
    { name: 'wader', position: { x: 1.2, z: 3 }, capsule: {}, sprite: { shadow: 'outline' } },
    { position: { x: 0.5, y: 2, z: 3 }, light: {} },
    { position: { x: -2.5, y: 1, z: 1.5 }, sprite: { width: 0.2, height: 0.2 }, airBody: { preset: 'leaf' } },
  ],
  timeline: [
    { at: 0, move: 'tree', to: { x: 3 }, over: 60 },
    { at: 0, move: 'wader', to: { x: 3.8 }, over: 60 },
  ],
}

export const SCENES = {
  street: steady(rainyNight),
  winter: steady(winter),
  fog: steady(fog),
  // With the wind along the street, its leaves would keep entering strips of the level that have to be made.
  autumn: { ...thinned(steady(autumnWind)), weather: { windZ: -5 } },
  hills: thinned(steady(hills)),
  pond: steady(pond),
  torches: steady(torches),
  smoke: { ...steady(rockets), entities: [{ position: { y: 2 }, smoke: {} }] },
  bonfire: { ...steady(explosions), timeline: [{ at: 0, playEffect: 'bonfire' }] },
  level,
  litLevel: {
    ...level,
    weather: { cloudCover: 0 },
    sky: { utc: '2024-06-20T10:00:00Z' },
    entities: [...(level.entities ?? []), { position: { x: -6, y: 1 }, light: {} }, { sprite: { shadow: 'outline' } }],
  },
  flood: {
    version: 1,
    weather: { rainMmPerHour: 10 },
    camera: { projection: 'side' },
    entities: [
      {
        position: { x: -4, y: 3 },
        tiles: { kinds: { '#': {}, '~': { shape: 'empty', water: 1 } }, rows: ['#~~#....', '####~~~#', '########'] },
      },
      { position: { x: -2, y: 4 }, spring: { litersPerSecond: 2000 } },
      { position: { x: 1, y: 1 }, capsule: {} },
    ],
  },
  snowyLevel: { ...level, weather: { rainMmPerHour: 3, temperatureC: -5, windX: 4 } },
  town,
  snowyTown: { ...town, weather: { rainMmPerHour: 3, temperatureC: -5, windX: 4 } },
} satisfies Record<string, Scenario>
