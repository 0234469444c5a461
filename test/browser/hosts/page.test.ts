// Living in a page: the overlay, React and a worker.
import { StrictMode, act, createElement, useEffect, useRef } from 'react'
import { createRoot } from 'react-dom/client'
import { expect, onTestFinished, test, vi } from 'vitest'
import { attach, overlay } from 'wetlight/canvas'
import { distance, snap } from './pictures'
import { drawScene } from './scene'

const LEVEL = { pixelsPerMeter: 25, groundY: 60, waitForShaders: true }

function addElement(css) {
  const element = document.body.appendChild(document.createElement('div'))
  element.style.cssText = css
  onTestFinished(() => element.remove())
  return element
}

test('the overlay keeps over its element and its light on its place, at any pixel ratio', () => {
  const element = addElement('margin: 13px 21px; width: 120px; height: 80px')
  const wet = overlay(element, LEVEL)
  onTestFinished(() => vi.unstubAllGlobals())
  wet.world.setSky({ sunAltitudeDeg: -90, townLux: 0 })
  wet.world.setCamera({ exposureLux: 50 })
  wet.light({ follow: { x: 540, y: 20 }, color: '#0f0', lumens: 4, range: 1, sourceRadius: 2, glow: 0 })
  for (const [i, ratio] of [1, 1.5, 2, 3].entries()) {
    vi.stubGlobal('devicePixelRatio', ratio)
    Object.assign(element.style, { width: `${120 + 10 * i}px`, marginTop: `${5 * i}px` })
    Object.assign(wet.camera, { x: 500 + i, zoom: 1 + i / 4 })
    wet.draw()
    const picture = snap(wet.canvas)
    const scale = picture.width / element.offsetWidth
    const place = [40 - i, 20].map((offset) => offset * wet.camera.zoom * scale)
    const most = picture.data.reduce((high, byte, at) => (at % 4 === 3 ? Math.max(high, byte) : high), 0)
    expect(
      distance(
        picture.middleOf((...rgba) => rgba[3] > 0.8 * most),
        place,
      ),
    ).toBeLessThanOrEqual(1)
    expect(wet.canvas.getBoundingClientRect().toJSON()).toEqual(element.getBoundingClientRect().toJSON())
  }
  const { x, y } = element.getBoundingClientRect()
  expect(document.elementFromPoint(x + 5, y + 5)).toBe(element)
  wet.dispose()
  expect(wet.canvas.isConnected).toBe(false)
})

test("the overlay's glow keeps its hue out to its faintest edge, with no dark fringe", () => {
  const wet = overlay(addElement('width: 120px; height: 80px'), LEVEL)
  onTestFinished(wet.dispose)
  wet.world.setSky({ sunAltitudeDeg: -90, townLux: 0 })
  wet.world.setCamera({ exposureLux: 50 })
  wet.light({ x: 60, y: 30, color: '#0f0', lumens: 300 })
  wet.draw()
  const { data } = snap(wet.canvas) // not premultiplied
  const edge = data.filter((_, i) => i % 4 === 1 && data[i + 2] > 8 && data[i + 2] < 128)
  expect(edge.length).toBeGreaterThan(50)
  expect(Math.min(...edge)).toBeGreaterThan(150)
})

test.each([
  [-90, 'a lamp', [0, 1, 0]],
  [40, 'the day', [1, 1, 1]],
])('with the sun at %i°, waist-high fog covers the page below its top, lit by %s', (sunAltitudeDeg, _, hue) => {
  const wet = overlay(addElement('width: 120px; height: 80px'), LEVEL)
  onTestFinished(wet.dispose)
  wet.world.setSky({ sunAltitudeDeg, townLux: 0 })
  wet.world.spawn({ fog: { visibility: 4, top: 1, softness: 0.2 } })
  wet.light({ x: 60, y: 45, color: '#0f0', lumens: 300 })
  wet.world.step(1)
  wet.draw()
  const { data, width } = snap(wet.canvas)
  const [inFog, above] = [55 * width + 45, 5 * width + 5].map((pixel) => [...data.slice(4 * pixel, 4 * pixel + 4)])
  expect(inFog[3]).toBeGreaterThan(180)
  expect(above[3]).toBeLessThan(20)
  expect(inFog.slice(0, 3).map((byte) => Number(byte > 0.7 * inFog[1]))).toEqual(hue)
})

test("React's mount, unmount, mount draws the same picture on the same canvas", async () => {
  vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', true)
  onTestFinished(() => vi.unstubAllGlobals())
  const pictures = []
  function Weather() {
    const canvas = useRef(null)
    useEffect(() => {
      const wet = attach(canvas.current, LEVEL)
      drawScene(wet)
      pictures.push(snap(canvas.current))
      return wet.dispose
    }, [])
    return createElement('canvas', { ref: canvas, width: 120, height: 80 })
  }
  const root = createRoot(addElement(''))
  await act(() => root.render(createElement(StrictMode, null, createElement(Weather))))
  await act(() => root.unmount())
  expect(pictures).toHaveLength(2)
  expect(pictures[0].at(50, 45)[0]).toBeGreaterThan(100)
  expect(pictures[1].data).toEqual(pictures[0].data)
})

test('a worker draws the same picture on an OffscreenCanvas', async () => {
  const [ours, theirs] = [0, 1].map(() => Object.assign(document.createElement('canvas'), { width: 120, height: 80 }))
  const wet = attach(ours, LEVEL)
  onTestFinished(wet.dispose)
  drawScene(wet)
  const expected = snap(ours)

  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })
  onTestFinished(() => worker.terminate())
  const canvas = theirs.transferControlToOffscreen()
  worker.postMessage({ canvas, level: LEVEL }, [canvas])
  const { data } = await new Promise((onmessage, onerror) => Object.assign(worker, { onmessage, onerror }))
  expect(expected.at(50, 45)[0]).toBeGreaterThan(100)
  expect(snap(data).data).toEqual(expected.data)
})
