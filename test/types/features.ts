// A game's components are typed from the list of features. `npm run typecheck` compiles this, and nothing runs it.
import {
  type Scenario,
  type World,
  createPlayer,
  createWorld,
  defineComponent,
  defineFeature,
  field,
  loadScenario,
  restoreWorld,
  verifyReplay,
} from 'wetlight'
import { attach } from 'wetlight/canvas'
import * as core from 'wetlight/core'
import { createRenderer } from 'wetlight/render'
import { assertWorld, runScenario } from 'wetlight/testing'

const Rust = defineComponent('rust', { share: field.number({ default: 0, min: 0, max: 1 }) })
const Paint = defineComponent('paint', { kind: field.choice(['oil', 'lime']), isPeeling: field.boolean() })

const rusting = defineFeature({
  name: 'rusting',
  components: [Rust],
  systems: [
    {
      name: 'rust',
      after: 'wetness',
      run(world) {
        const { rust, wettable } = world.components
        for (const entity of world.query('rust', 'wettable')) {
          rust.share[rust.rowOf(entity)] += wettable.waterMm[wettable.rowOf(entity)]
          // @ts-expect-error Only its own columns can be written.
          wettable.waterMm[0] = 0
        }
        // @ts-expect-error The camera is local.
        void world.camera
        // @ts-expect-error It does not need that feature.
        world.query('paint')
      },
    },
  ],
})

const peeling = defineFeature({
  name: 'peeling',
  needs: [rusting, core.fog],
  components: [Paint],
  systems: [
    {
      name: 'peel',
      after: 'rust',
      run({ components: { rust, paint } }) {
        paint.isPeeling[0] = Number(rust.share[0] > 0.5)
        // @ts-expect-error What it needs is read-only.
        rust.share[0] = 0
      },
    },
  ],
})

const features = [peeling]
const world = createWorld({ features })
const gate = world.spawn({ name: 'gate', sprite: {}, rust: { share: 0.1 }, paint: { kind: 'oil' } })
world.set(gate, { rust: { share: 1 }, paint: null }, { over: 3 })
export const kind: 'oil' | 'lime' | undefined = world.get(gate).paint?.kind
// @ts-expect-error There is no such choice.
world.spawn({ paint: { kind: 'tar' } })
// @ts-expect-error There is no such field.
world.spawn({ rust: { shar: 1 } })
// @ts-expect-error This world was not given the feature.
createWorld().spawn({ rust: {} })
// @ts-expect-error Nor was this one.
createWorld({ seed: 1 }).spawn({ rust: {} })

declare const canvas: HTMLCanvasElement
createRenderer(world, { canvas })
restoreWorld(world.snapshot(), { features }).query('rust')
restoreWorld(world.snapshot(), { into: world })
createPlayer(world.record().stop(), { features }).world.query('paint')
loadScenario({ version: 1, entities: [{ rust: { share: 1 } }] }, { features }).query('rust')
assertWorld(runScenario('gate.json', { at: 3, features }), { entities: { gate: { rust: { share: 1 } } } })
attach(canvas, { pixelsPerMeter: 32, groundY: 100, features }).world.spawn({ rust: { share: 1 } })
core.createWorld({ features: [core.snow, rusting] }).spawn({ rust: {} })

// What was written before there were features still compiles.
declare const plain: ReturnType<typeof createWorld>
declare const scenarios: Scenario[]
plain.spawn({ name: 'lamp', light: { lumens: 800 } })
export const worlds: World[] = scenarios.map(loadScenario)
export const verdicts = ['{}'].map(verifyReplay)
