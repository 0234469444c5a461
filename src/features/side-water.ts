import type { PourPatch } from '../commands/types'
import { Pour, Spring, WaterRun } from '../components/side-water'
import type { Data } from '../ecs/check'
import type { SideWaterState } from '../state/features'
import type { Manifest } from '../state/kit'
import { Splashes } from '../state/side-water/splashes'
import { moveWater } from '../systems/tick/side-water'
import { afterEdit, patchWater } from '../systems/tick/side-water/edits'
import { pour } from '../systems/tick/side-water/pouring'
import { checkRuns, forgetRuns, refreshWater } from '../systems/tick/side-water/rows'
import { tiles } from './tiles'

export type SideWaterCommand = { pour: PourPatch }

/** It is summed when it is asked for, so it is the water that is there and no running tally. */
function readVolume(state: SideWaterState, handle: number, component: string, values: Data): void {
  if (component !== 'tiles') return
  const { target, amount, count } = state.pools.waterRun
  let cells = 0
  for (let at = 0; at < count; at++) if (target[at] === handle) cells += amount[at]
  const size = state.maps.byHandle.get(handle)?.size ?? 0
  Object.defineProperty(values, 'waterCubicMeters', { value: cells * size * size })
}

/** Water that stands and flows in side maps. While there is any, it is the stage's `liquid`. */
export const sideWater: Manifest<SideWaterState> = {
  name: 'sideWater',
  rank: 10,
  needs: [tiles as Manifest],
  components: [Spring],
  pools: [WaterRun],
  caches: () => ({ mapWaters: new Map(), waterCache: { isStale: false } }),
  traces: () => ({ splashes: new Splashes() }),
  verbs: { pour: { value: Pour, apply: pour } },
  hooks: {
    patched: patchWater,
    edited: afterEdit,
    readInputs: readVolume,
    restored: forgetRuns,
    staged: refreshWater,
    soak: moveWater,
  },
  checkRestored: checkRuns,
}
