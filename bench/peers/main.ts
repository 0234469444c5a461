// wetlight beside PixiJS and Phaser, as whole frames of the same work. `?only=` picks cases by a word of their names.
import { type Player, type Timing, describe, gpuName, percentChanged, pictureOf, query, timeFrames } from '../frames'
import { report } from '../timing'
import { phaserLights, phaserStreaks } from './phaser'
import { pixiDrops } from './pixi'
import { wetlightDrops, wetlightLights, wetlightStreaks } from './wetlight'
import { scaled } from './work'

type Engine = [name: string, open: (count: number) => Player | Promise<Player>]

const CASES: [name: string, count: number, ours: Engine[1], peer: Engine][] = [
  ['simulated drops', scaled(100_000), wetlightDrops, ['PixiJS', pixiDrops]],
  ['stateless streaks', scaled(1_000_000), wetlightStreaks, ['Phaser', phaserStreaks]],
  ['lights', 16, wetlightLights, ['Phaser', phaserLights]],
  ['lights', 256, wetlightLights, ['Phaser', phaserLights]],
]

async function timeWhole([name, open]: Engine, count: number): Promise<Timing> {
  const empty = await open(0)
  const without = await timeFrames(empty)
  const before = pictureOf(empty)
  empty.dispose()
  const player = await open(count)
  const whole = await timeFrames(player)
  const covered = percentChanged(before, pictureOf(player))
  report(`  ${name}: ${player.live()}; ${covered} of pixels covered; ${gpuName(player)}`)
  report(`    ${describe(whole)}`)
  report(`    without the work: ${describe(without)}`)
  if (player.gpuMs) report(`    GPU: ${await player.gpuMs()}`)
  player.dispose()
  return whole
}

for (const [name, count, open, peer] of CASES) {
  if (!name.includes(query.get('only') ?? '')) continue
  report(`${count} ${name}`)
  const ours = await timeWhole(['wetlight', open], count)
  // Phaser's lights are uniforms, and not every GPU has room for 256.
  const theirs = await timeWhole(peer, count).catch((error) => report(`  ${peer[0]} failed: ${error.message}`))
  if (!theirs) continue
  const times = (key: keyof Timing): string => (theirs[key] / ours[key]).toFixed(2)
  report(`  ${times('lone')} times as fast alone, ${times('backToBack')} back to back, ${times('cpu')} on the CPU`)
}
report('DONE')
