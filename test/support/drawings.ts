// What a browser without a test runner draws. Each function returns what it saw, for Node to judge.
import { createWorld } from 'wetlight'
import { attach } from 'wetlight/canvas'
import { createRenderer } from 'wetlight/render'
import { HEIGHT, STREAKS, WIDTH, compare, pictureOf } from '../browser/goldens/compare'
import { SCENES } from '../browser/goldens/scenes'
import { setImages } from './everything'

const GOLDENS = import.meta.glob('../browser/goldens/llvmpipe/*.png', {
  eager: true,
  query: '?inline',
  import: 'default',
})

const newCanvas = (width, height) => Object.assign(document.createElement('canvas'), { width, height })

const goldenOf = (name) => GOLDENS[`../browser/goldens/llvmpipe/${name}.png`]

/** Returns what draws a golden scene, and says how far that is from Chromium's picture of it and of another scene. */
export function goldenStage() {
  const [world, canvas] = [createWorld(), newCanvas(WIDTH, HEIGHT)]
  const renderer = createRenderer(world, { canvas, waitForShaders: true, streaks: STREAKS })
  const gl = canvas.getContext('webgl2')
  setImages(renderer)
  return async (name) => {
    const url = pictureOf(SCENES[name], { world, gl, shoot: () => renderer.draw() })
    const other = goldenOf(name === 'snow' ? 'rain' : 'snow')
    return { url, glError: gl.getError(), own: await compare(url, goldenOf(name)), other: await compare(url, other) }
  }
}

function layerOf(fillStyle, ...rectangle) {
  const context = newCanvas(320, 180).getContext('2d')
  Object.assign(context, { fillStyle }).fillRect(...rectangle)
  return context.canvas
}

/** A Canvas 2D game at night: a red hero before a grey wall and over a puddle, with a lamp and then without. */
export function canvasGame() {
  const screen = newCanvas(320, 180).getContext('2d')
  const wet = attach(screen, { pixelsPerMeter: 20, groundY: 110 })
  wet.world.setSky({ sunAltitudeDeg: -90, townLux: 0 })
  wet.world.setCamera({ exposureLux: 50 })
  wet.layer(layerOf('#888', 40, 30, 240, 80), { static: true })
  wet.layer(layerOf('#e33', 154, 91, 12, 34), { baseY: 125 })
  wet.puddle({ x: 160, y: 147, width: 400, height: 64, waterMm: 20 })
  const lamp = wet.light({ x: 190, y: 85, baseY: 140, lumens: 9000, bulb: 0, glow: 0 })
  function look() {
    wet.world.step()
    wet.draw()
    const at = (x, y) => [...screen.getImageData(x, y, 1, 1).data]
    return { hero: at(160, 110), wall: at(210, 70), under: at(160, 140), beside: at(135, 140) }
  }
  const lit = look()
  lamp.remove()
  return { lit, dark: look() }
}
