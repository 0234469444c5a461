/** A red box under a lamp in the rain. It needs no DOM. */
export function drawScene(wet) {
  const layer = new OffscreenCanvas(120, 80)
  Object.assign(layer.getContext('2d'), { fillStyle: '#f00' }).fillRect(40, 30, 20, 30)
  wet.world.setWeather('drizzle')
  wet.layer(layer)
  wet.light({ x: 70, y: 30, lumens: 3000 })
  wet.world.step(5)
  wet.draw()
}
