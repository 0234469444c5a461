// Black smoke before a bright wall, where a pixel's darkness gives the optical depth.
import { darkWorld } from './studio'

export const SIZE = { width: 240, height: 160 }

/** The frame is 12 m by 8 m, round the point (0, 10). */
export function backlitWorld(options = {}, camera = {}) {
  const world = darkWorld({ y: 10, projection: 'oblique', ...camera }, options)
  world.setWeather({ hazeVisibility: 1e9, gustiness: 0 })
  world.spawn({ position: { z: -2 }, sprite: { width: 400, height: 100, color: '#d0d0d0', unlit: true } })
  return world
}

export const SOOT = { color: '#000', width: 0.8, density: 2, pressure: 0, exhaust: 0 }

/** Draws a straight trail in 12 ticks, and takes its source away. */
export function drawTrail(world, from, to, smoke = {}) {
  const source = world.spawn({ position: from, smoke: { ...SOOT, ...smoke } })
  world.step()
  world.set(source, { position: to }, { over: 12 / world.tickRate })
  world.step(12)
  world.despawn(source)
  world.step()
}

export function play(world, view, seconds, beforeFrame) {
  const frames = Math.round(seconds * 10)
  for (let frame = 1; frame <= frames; frame++) {
    beforeFrame?.(frame / frames)
    world.step(world.tickRate / 10)
    view.renderer.draw()
  }
  return view.shoot()
}

/** By Beer and Lambert, against the wall as it shows in the corner. What the bloom darkens is left out. */
export function opticalDepths(picture) {
  const wall = (picture.light(0, 0) + picture.light(1, 0) + picture.light(0, 1) + picture.light(1, 1)) / 4
  return Array.from({ length: picture.width * picture.height }, (_, i) => {
    const depth = -Math.log(picture.light(i % picture.width, Math.floor(i / picture.width)) / wall)
    return depth > 0.05 ? depth : 0
  })
}

/** The smoke in a picture, in m² of optical depth, and its centre in the world. */
export function cloudOf(picture) {
  const { width, height, camera } = picture
  const pixel = camera.height / height
  let [amount, x, y] = [0, 0, 0]
  opticalDepths(picture).forEach((depth, i) => {
    amount += depth
    x += depth * ((i % width) + 0.5 - width / 2)
    y += depth * (Math.floor(i / width) + 0.5 - height / 2)
  })
  return { amount: amount * pixel * pixel, x: camera.x + (pixel * x) / amount, y: camera.y + (pixel * y) / amount }
}

/** The share of their smoke that two pictures do not have in the same place. */
export function unlikeness(one, other) {
  const [a, b] = [opticalDepths(one), opticalDepths(other)]
  return (
    a.reduce((sum, depth, i) => sum + Math.abs(depth - b[i]), 0) / a.reduce((sum, depth, i) => sum + depth + b[i], 0)
  )
}
