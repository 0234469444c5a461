// A game's own features, as a module that the command line can load too.
import { defineComponent, defineFeature, field } from 'wetlight'

export const Rust = defineComponent('rust', {
  share: field.number({ min: 0, max: 1, description: 'How much of it has rusted.' }),
  flakes: field.integer(),
  grade: field.choice(['light', 'deep']),
  isPainted: field.boolean(),
  color: field.color({ default: '#884422' }),
  note: field.text(),
})

export const RUST_PER_MM_TICK = 0.01

/** Wet things rust. One that is rusted through drops a flake now and then, as an entity. */
export const rusting = defineFeature({
  name: 'rusting',
  components: [Rust],
  systems: [
    {
      name: 'rust',
      after: 'wetness',
      run(world) {
        const { rust, wettable } = world.components
        for (const entity of world.query('rust', 'wettable')) {
          const row = rust.rowOf(entity)
          rust.share[row] = Math.min(1, rust.share[row] + wettable.waterMm[wettable.rowOf(entity)] * RUST_PER_MM_TICK)
          if (rust.share[row] < 1 || world.random() > 0.2) continue
          world.spawn({ position: { x: world.random() }, rust: { flakes: ++rust.flakes[row] } })
        }
      },
    },
  ],
})

export const features = [rusting]
