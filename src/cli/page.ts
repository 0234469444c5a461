import type { Component } from '../ecs/fields'
import type * as Wetlight from '../global'
import type { FileKind } from '../replay/open'

export interface Job {
  kind: FileKind
  /** The tick of each picture. */
  ticks: number[]
  width: number
  height: number
  drawing: Pick<Wetlight.RendererOptions, 'quality' | 'look' | 'sky' | 'pixelGrid'>
  /** A picture that may be larger than the GPU allows. It is put together from views of the size above. */
  whole?: { width: number; height: number; pixelsPerMeter: number }
  /** A game's features without their systems, which run in Node. Each picture is then of a snapshot from there. */
  features?: { name: string; components?: readonly Component[] }[]
  /** The address of each image, by its file in the scenario. One that is an address already is left out. */
  images: [file: string, address: string][]
}

/** Runs in the browser. It is sent there as text, so it may use nothing from outside itself. */
export async function drawJob(wetlight: typeof Wetlight, job: Job): Promise<void> {
  const post = (name: string, body: BodyInit): Promise<Response> => fetch(name, { method: 'POST', body })
  console.warn = (...words: unknown[]): void => void post('warning', words.join(' '))
  const get = async (name: string): Promise<ArrayBuffer> => (await fetch(name, { cache: 'no-store' })).arrayBuffer()
  const bytes = await get('input')
  const features = job.features?.map((feature) => wetlight.defineFeature(feature)) ?? []
  const open: Record<FileKind, () => Wetlight.World> = {
    scenario: () => wetlight.loadScenario(bytes, { features }),
    snapshot: () => wetlight.restoreWorld(bytes, { features }),
    replay: () => wetlight.createPlayer(bytes, { features }).world,
  }
  const world = open[job.kind]()
  const canvas = Object.assign(document.createElement('canvas'), { width: job.width, height: job.height })
  const renderer = wetlight.createRenderer(world, { canvas, ...job.drawing, waitForShaders: true })
  const addresses = new Map(job.images)
  await wetlight.loadImages(world, renderer, (file) => addresses.get(file) ?? file)
  function drawInParts({ width, height, pixelsPerMeter }: NonNullable<Job['whole']>): HTMLCanvasElement {
    const whole = Object.assign(document.createElement('canvas'), { width, height })
    const [left, top] = [world.camera.x - width / 2 / pixelsPerMeter, world.camera.y + height / 2 / pixelsPerMeter]
    for (let y = 0; y < height; y += job.height) {
      for (let x = 0; x < width; x += job.width) {
        const [across, down] = [(x + job.width / 2) / pixelsPerMeter, (y + job.height / 2) / pixelsPerMeter]
        world.setCamera({ x: left + across, y: top - down, height: job.height / pixelsPerMeter })
        renderer.draw()
        whole.getContext('2d')?.drawImage(canvas, x, y)
      }
    }
    return whole
  }
  for (const tick of job.ticks) {
    if (job.features) wetlight.restoreWorld(await get('frame.snapshot'), { into: world })
    while (tick - world.tick > 600) {
      world.step(600)
      await post('tick', String(world.tick))
    }
    world.step(tick - world.tick)
    if (!job.whole) renderer.draw()
    const picture = job.whole ? drawInParts(job.whole) : canvas
    const png = await new Promise<Blob | null>((resolve) => picture.toBlob(resolve))
    if (!png || canvas.getContext('webgl2')?.isContextLost()) throw new Error('The GPU gave up. Try a smaller --size.')
    await post('frame', png)
  }
}
