import { checkTimes } from '../commands/emitters'
import { Emitter, EmitterKey } from '../components/emitter'
import { rowOf } from '../ecs/entities'
import type { EmitterState } from '../state/features'
import type { Manifest } from '../state/kit'
import { SteadyEmitters } from '../state/steady-emitters'
import { openEmitters, runEmitters } from '../systems/tick/emitters'
import { rehearseEmitters } from '../systems/tick/emitters/rehearsal'

/** Smoke, fire and sparks as particles. A light on an emitter's entity starts and stops with it. */
export const emitters: Manifest<EmitterState> = {
  name: 'emitters',
  rank: 5,
  components: [Emitter],
  pools: [EmitterKey],
  caches: () => ({ steadyEmitters: new SteadyEmitters() }),
  systems: [{ name: 'emitters', run: runEmitters }],
  hooks: {
    checkPatch: checkTimes,
    open: openEmitters,
    rehearse: rehearseEmitters,
    stage({ tables: { emitter }, steadyEmitters }, { handle }) {
      const row = rowOf(emitter, handle)
      if (row >= 0) steadyEmitters.of(emitter)[row] = 0
    },
    placeLight({ tables: { emitter } }, light) {
      const row = rowOf(emitter, light.handle)
      if (row < 0) return
      light.isDriven = true
      light.y += light.place.scale * emitter.lightY[row]
    },
    lightLevel({ tables: { emitter } }, handle, _, level) {
      const row = rowOf(emitter, handle)
      return row < 0 ? level : emitter.level[row]
    },
  },
}
