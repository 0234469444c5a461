// The page's own picture: roofs at night, painted once, with a wire for the lanterns.
import type { Point } from 'wetlight/canvas'
import { type Painter, type Placing, newContext } from '../town/pictures'

export const SCENE = { width: 16, height: 9 }

/** From far to near, each with the light that falls on it and the haze before it. */
const ROWS: { pieces: Placing[]; light: string; haze: string }[] = [
  { pieces: [['skyline', 7.4, 1.5, 0.15]], light: '#59628c', haze: '#3a3c62c8' },
  { pieces: [['terrace', 8, 0, 0.46]], light: '#4c5480', haze: '#2a2f5270' },
  {
    pieces: [
      ['tree', 6.4, -3.3, 0.8],
      ['tree', 10.6, -3.6, 0.8],
    ],
    light: '#3c4a70',
    haze: '#181e3830',
  },
  {
    pieces: [
      ['cafe', 1.5, -3.3],
      ['bookshop', 14.9, -3.1],
      ['hotelNeon', 12.1, 0.1],
    ],
    light: '#56567c',
    haze: '#0000',
  },
]

/** A place on the wire, as shares of the scene from its top left. */
export function onWire(share: number): Point {
  return { x: 0.094 + 0.7 * share, y: 0.535 + 0.035 * share + 0.42 * share * (1 - share) }
}

function drawRow(onto: CanvasRenderingContext2D, painter: Painter, { pieces, light, haze }: (typeof ROWS)[0]): void {
  const { color, glow } = painter.paint(SCENE.width, SCENE.height, pieces)
  const row = newContext(color.width, color.height)
  const wash = (mode: GlobalCompositeOperation, fillStyle: string): void =>
    Object.assign(row, { globalCompositeOperation: mode, fillStyle }).fillRect(0, 0, color.width, color.height)
  const lay = (mode: GlobalCompositeOperation, image: HTMLCanvasElement): void =>
    Object.assign(row, { globalCompositeOperation: mode }).drawImage(image, 0, 0)
  lay('source-over', color)
  wash('multiply', light)
  wash('source-over', haze)
  lay('screen', glow)
  lay('destination-in', color)
  onto.drawImage(row.canvas, 0, 0)
}

export function drawBackdrop(painter: Painter): HTMLCanvasElement {
  const [width, height] = [SCENE.width * painter.pixelsPerMeter, SCENE.height * painter.pixelsPerMeter]
  const context = newContext(width, height)
  const sky = context.createLinearGradient(0, 0, 0, 0.7 * height)
  for (const [i, color] of ['#0d1228', '#1e2548', '#5c4c70'].entries()) sky.addColorStop(i / 2, color)
  Object.assign(context, { fillStyle: sky }).fillRect(0, 0, width, height)
  for (const row of ROWS) drawRow(context, painter, row)
  for (let step = 0; step <= 60; step++) context.lineTo(onWire(step / 60).x * width, onWire(step / 60).y * height)
  Object.assign(context, { strokeStyle: '#0a0c14', lineWidth: 3 }).stroke()
  return context.canvas
}
