// Every demo that draws by itself, at `high`. `?only=` picks some by name, with commas between.
/// <reference types="vite/client" />
import { HEIGHT, type Player, WIDTH, describe, gpuName, pause, query, timeFrames } from '../frames'
import { report } from '../timing'

/** The second from which a demo is timed, where its first ones are not its busiest. */
const FROM_SECOND: Record<string, number> = { winter: 30, rockets: 6 }

const all = Object.keys(import.meta.glob('../../demos/*/scenario.ts', { query: '?url' })).map(
  (file) => file.split('/')[3],
)

async function open(name: string): Promise<Player> {
  const page = Object.assign(document.createElement('iframe'), { src: `../../demos/${name}/index.html?still` })
  const loaded = new Promise((resume) => page.addEventListener('load', resume))
  document.body.append(page)
  await loaded
  for (const end = performance.now() + 20_000; !page.contentWindow?.still && performance.now() < end;) await pause()
  if (!page.contentWindow?.still) throw new Error(`The demo ${name} did not start.`)
  const { world, renderer, canvas } = page.contentWindow.still
  const gl = Object.assign(canvas, { width: WIDTH, height: HEIGHT }).getContext('webgl2') as WebGL2RenderingContext
  world.step((FROM_SECOND[name] ?? 1) * world.tickRate)
  return {
    gl,
    frame() {
      world.step()
      renderer.draw()
    },
    live: () => `${renderer.stats.draws} draws, ${renderer.stats.lights} lights, ${renderer.stats.sprites} sprites`,
    dispose() {
      gl.getExtension('WEBGL_lose_context')?.loseContext()
      page.remove()
    },
  }
}

for (const name of query.get('only')?.split(',') ?? all) {
  const player = await open(name)
  report(`${name}: ${describe(await timeFrames(player))}; ${player.live()}; ${gpuName(player)}`)
  player.dispose()
}
report('DONE')
