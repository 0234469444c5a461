import { attach } from 'wetlight/canvas'
import { drawScene } from './scene'

onmessage = ({ data: { canvas, level } }) => {
  drawScene(attach(canvas, level))
  postMessage(canvas.transferToImageBitmap())
}
