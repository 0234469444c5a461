import { BASE_VERBS } from '../commands/base-verbs'
import { BASE_COMPONENTS, BASE_POOLS, BASE_SINGLETONS } from '../components/base'
import type { Manifest } from '../state/kit'
import { rainSim } from '../systems/tick/rain-sim'
import { script } from '../systems/tick/script'
import { stageBuild } from '../systems/tick/stage-build'
import { weather } from '../systems/tick/weather'
import { wetness } from '../systems/tick/wetness'

/** What every world has: weather, sky, stage, rain, wetness, puddles and lights. */
export const base: Manifest = {
  name: 'base',
  rank: 0,
  components: BASE_COMPONENTS,
  singletons: BASE_SINGLETONS,
  pools: BASE_POOLS,
  verbs: BASE_VERBS,
  systems: [
    { name: 'script', run: script },
    { name: 'weather', run: weather },
    { name: 'stageBuild', run: stageBuild },
    { name: 'rainSim', run: rainSim },
    { name: 'wetness', run: wetness },
  ],
}
