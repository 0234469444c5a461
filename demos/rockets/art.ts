import type { Renderer } from 'wetlight/render'
import { createContext } from '../art/sheet'
import { setImages as setHarbourImages } from '../day-and-night/art'

type Context = OffscreenCanvasRenderingContext2D

function fillPath(context: Context, fillStyle: string | CanvasGradient, path: string): void {
  Object.assign(context, { fillStyle }).fill(new Path2D(path))
}

function drawFlame(context: Context): OffscreenCanvas {
  const heat = context.createLinearGradient(0, 84, 0, 128)
  heat.addColorStop(0, '#fff6dc')
  heat.addColorStop(0.4, '#ffb040')
  heat.addColorStop(1, '#c0300800')
  fillPath(context, heat, 'M12 84 Q6 98 16 128 Q26 98 20 84 Z')
  return context.canvas
}

function drawRocket(): OffscreenCanvas {
  const context = createContext(32, 128)
  fillPath(context, '#b8281e', 'M10 58 L1 78 V90 L10 82 H22 L31 90 V78 L22 58 Z')
  fillPath(context, '#ece6d8', 'M9 24 H23 V84 H9 Z')
  fillPath(context, '#b8281e', 'M9 25 Q10 10 16 1 Q22 10 23 25 Z M9 44 H23 V50 H9 Z')
  fillPath(context, '#00000030', 'M19 24 H23 V84 H19 Z')
  return drawFlame(context)
}

function drawPot(): OffscreenCanvas {
  const context = createContext(26, 34)
  fillPath(context, '#4a5048', 'M2 4 H24 V34 H2 Z')
  fillPath(context, '#e07a28', 'M2 13 H24 V23 H2 Z')
  fillPath(context, '#262826', 'M0 3 H9 V0 H17 V3 H26 V7 H0 Z M0 31 H26 V34 H0 Z')
  return context.canvas
}

export function setImages(renderer: Renderer): void {
  setHarbourImages(renderer)
  renderer.setImage('rocket', drawRocket())
  renderer.setImage('rocket-glow', drawFlame(createContext(32, 128)))
  renderer.setImage('pot', drawPot())
}
