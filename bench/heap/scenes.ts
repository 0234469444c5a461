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
} satisfies Record<string, Scenario>
