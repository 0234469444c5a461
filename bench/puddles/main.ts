// The same area of water as 2 puddles and as 50, in a downpour at 1920x1080.
import { createWorld } from 'wetlight'
import { type Player, describe, gpuName, playWorld, timeFrames } from '../frames'
import { report } from '../timing'

function puddles(columns: number, rows: number): Player {
  const world = createWorld()
  world.setWeather('downpour')
  world.setSky({ sunAltitudeDeg: -12 })
  world.setCamera({ y: 0, height: 10, projection: 'oblique', slope: 0.8 })
  world.spawn({ sprite: { width: 30, height: 8, color: '#a65' }, wettable: { substance: 'brick' } })
  for (const x of [-6, -2, 2, 6]) world.spawn({ position: { x, y: 3, z: 1 }, light: { lumens: 2000, range: 8 } })
  const [width, length] = [10 / columns, 2.4 / rows]
  for (let i = 0; i < columns * rows; i++) {
    const position = { x: ((i % columns) + 0.5) * width - 5, z: 2 + (Math.floor(i / columns) + 0.5) * length }
    world.spawn({ position, water: { width, length } })
  }
  return playWorld({ world, live: ({ stats }) => `${stats.waters} puddles` })
}

const times: number[] = []
for (const player of [puddles(2, 1), puddles(10, 5)]) {
  const timing = await timeFrames(player)
  times.push(timing.backToBack)
  report(`${player.live()}: ${describe(timing)}; ${gpuName(player)}`)
}
report(`${(times[1] / times[0]).toFixed(2)} times`)
report('DONE')
