// A page of ordinary elements, with wetlight laid over it.
import { overlay } from 'wetlight/canvas'
import { isStill, offerStill, onSwitch, pageOptions, runGame } from '../town/page'
import { Painter, newContext } from '../town/pictures'
import { SCENE, drawBackdrop, onWire } from './backdrop'

const painter = new Painter(120)
const scene = document.querySelector('#scene') as HTMLElement
const score = document.querySelector('output') as HTMLOutputElement
scene.append(drawBackdrop(painter))

// The scene is given as 1600 by 900, and the camera's zoom fits that to the element.
const [WIDTH, HEIGHT] = [100 * SCENE.width, 100 * SCENE.height]
export const wet = overlay(scene, { pixelsPerMeter: 100, groundY: HEIGHT + 20, ...pageOptions })
wet.world.setWeather({ rainMmPerHour: 20, humidity: 0.96, cloudCover: 1, windX: 3 })
// The page's picture does not adapt to the light, so neither does the eye.
wet.world.setCamera({ exposureLux: 11 })
wet.world.setSky({ sunAltitudeDeg: -18, townLux: 4, townColor: '#8c96ea' })
wet.light({ x: 1210, y: 750, color: '#28c8ff', lumens: 500, sourceRadius: 50, bulb: 0, glow: 2 })
const flame = wet.light({ x: 700, y: 400, kelvin: 2300, lumens: 1200, sourceRadius: 4, glow: 1 })
onSwitch((isOn) => (wet.canvas.style.visibility = isOn ? '' : 'hidden'))

function addLantern(share: number): () => void {
  const { x, y } = onWire(share)
  const element = scene.appendChild(Object.assign(painter.lantern(), { className: 'lantern' }))
  Object.assign(element.style, { left: `${100 * x}%`, top: `${100 * y}%` })
  const place = { x: x * WIDTH, y: y * HEIGHT + 26, baseY: HEIGHT + 55 }
  wet.shelter({ ...place, shape: 'dome', width: 50, height: 24 })

  function kindle(): void {
    if (element.classList.contains('alight')) return
    element.classList.add('alight')
    score.value = String(scene.querySelectorAll('.alight').length)
    wet.light({ ...place, color: '#ff8c46', lumens: 420, sourceRadius: 20, range: 600, bulb: 0, glow: 2 })
  }
  element.addEventListener('pointerenter', kindle)
  return kindle
}

const kindlers = Array.from({ length: 9 }, (_, i) => addLantern(0.2 + 0.084 * i))
for (const kindle of kindlers.slice(0, 4)) kindle()

/** For those who have no pointer, or a screen too narrow to show them all. */
function kindleNext(): void {
  kindlers[[...scene.querySelectorAll('.lantern')].findIndex((lantern) => !lantern.matches('.alight'))]?.()
}

scene.addEventListener('pointermove', ({ clientX, clientY }) => {
  const { left, top, width } = scene.getBoundingClientRect()
  flame.set({ x: ((clientX - left) * WIDTH) / width, y: ((clientY - top) * WIDTH) / width })
})

function frame(seconds: number): void {
  if (wet.canvas.style.visibility) return
  wet.camera.zoom = scene.offsetWidth / WIDTH
  wet.world.advance(seconds)
  wet.draw()
}

/** A page cannot photograph itself, so this stacks its canvases as it shows them. The text is left out. */
function drawStill(ticks: number, width: number, height: number): HTMLCanvasElement {
  scene.style.width = `${Math.max(width, (height * WIDTH) / HEIGHT)}px`
  frame(0)
  wet.world.step(ticks)
  frame(0)
  const context = newContext(width, height)
  context.translate((width - innerWidth) / 2, (height - innerHeight) / 2)
  for (const canvas of document.querySelectorAll('canvas')) {
    const box = canvas.getBoundingClientRect()
    context.filter = getComputedStyle(canvas).filter
    if (!canvas.style.visibility) context.drawImage(canvas, box.x, box.y, box.width, box.height)
  }
  return context.canvas
}

if (isStill) offerStill(drawStill)
else runGame(wet, frame, [{ name: 'light', label: 'Light a lantern', run: kindleNext }])
