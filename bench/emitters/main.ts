// A thousand chimneys in sight, against the same sky with none.
import { createWorld } from 'wetlight'
import { type Player, describe, gpuName, percentChanged, pictureOf, playWorld, timeFrames } from '../frames'
import { report } from '../timing'

function chimneys(count: number): Player {
  const world = createWorld({ maxDrops: 0 })
  world.setWeather({ windX: 1 })
  world.setSky({ sunAltitudeDeg: 20 })
  world.setCamera({ projection: 'oblique', y: 70, height: 140 })
  for (let i = 0; i < count; i++)
    world.spawn({
      position: { x: 230 * ((i * 0.7548777) % 1) - 120, y: 130 * ((i * 0.5698403) % 1) },
      emitter: { preset: 'chimney' },
    })
  return playWorld({ world, live: ({ stats }) => `${stats.emitters} emitters, ${stats.particles} particles` })
}

const players = [0, 1000].map(chimneys)
for (const player of players) report(`${describe(await timeFrames(player))}; ${player.live()}`)
report(`${percentChanged(pictureOf(players[0]), pictureOf(players[1]))} of pixels covered; ${gpuName(players[1])}`)
report(`GPU: ${await players[1].gpuMs?.()}`)
report('DONE')
