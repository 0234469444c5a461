// A heap of charred logs, and the embers in their cracks.
import type { Renderer } from 'wetlight/render'
import { Dice } from '../art/dice'

const WIDTH = 512
const HEIGHT = 256

/** Each from its foot to its top, with its thickness, in pixels. Later ones lie in front. */
const LOGS = [
  [120, 246, 232, 60, 24],
  [398, 246, 286, 44, 26],
  [40, 240, 215, 140, 28],
  [474, 242, 300, 130, 28],
  [215, 250, 268, 96, 26],
  [335, 250, 240, 120, 22],
  [84, 240, 280, 222, 30],
  [440, 244, 262, 238, 24],
]

function drawLog(context: OffscreenCanvasRenderingContext2D, log: number[], isGlow: boolean): void {
  const [footX, footY, topX, topY, thickness] = log
  const length = Math.hypot(topX - footX, topY - footY)
  const dice = new Dice(`log ${footX}`)
  context.save()
  context.translate(footX, footY)
  context.rotate(Math.atan2(topY - footY, topX - footX))
  context.beginPath()
  context.roundRect(0, -thickness / 2, length, thickness, 6)
  context.clip()
  const bark = context.createLinearGradient(0, 0, length, 0)
  bark.addColorStop(0, isGlow ? '#000' : '#3e2e22')
  bark.addColorStop(0.45, isGlow ? '#100200' : '#120e0c')
  bark.addColorStop(1, isGlow ? '#380a00' : '#080707')
  context.fillStyle = bark
  context.fill()
  for (let crack = 0; crack < 70; crack++) {
    const [along, across, size] = [dice.next(), dice.next(), dice.next()]
    context.fillStyle = isGlow ? `rgb(255 ${60 + 90 * size} 10 / ${along ** 2})` : '#0007'
    const [width, height] = crack % 3 ? [6 + 16 * size, 1.5] : [2, 4 + 8 * size]
    context.fillRect(along * length, (across - 0.5) * thickness, width, height)
  }
  context.restore()
}

export function setPyreImages(renderer: Renderer): void {
  for (const isGlow of [false, true]) {
    const canvas = new OffscreenCanvas(WIDTH, HEIGHT)
    for (const log of LOGS) drawLog(canvas.getContext('2d') as OffscreenCanvasRenderingContext2D, log, isGlow)
    renderer.setImage(isGlow ? 'pyre-glow' : 'pyre', canvas)
  }
}
