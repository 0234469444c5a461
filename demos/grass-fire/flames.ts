// How a burning tuft looks: an emitter, and for some of them a light.
import type { Description } from 'wetlight'

type Layer = NonNullable<NonNullable<Description['emitter']>['layers']>[number]

/** The share of the tufts that carry a light. Each shines for its neighbours too. */
const LIT = 0.25

const SMOKE: Layer = {
  ...{ style: 'smoke', rate: 0.55, life: 7, lifeJitter: 0.3, speed: 1.5, shape: 'disc', radius: 0.3, coneDeg: 25 },
  ...{ drag: 0.9, wind: 0.7, buoyancy: 1.9, cooling: 0.15, wobble: 0.7, wobbleHz: 0.2, size: 0.6, endSize: 2.6 },
  ...{ ragged: 1, opacity: 0.4, fadeIn: 0.3, fadeOut: 0.7 },
  colors: [
    { color: '#988070', nits: 24 },
    { at: 0.3, color: '#807870', nits: 0 },
    { at: 1, color: '#a8a4a8', nits: 0 },
  ],
}

const TONGUES: Layer = {
  ...{ rate: 60, life: 0.8, lifeJitter: 0.6, speed: 1.3, speedJitter: 0.7, shape: 'disc', radius: 0.36, coneDeg: 20 },
  ...{ drag: 1.3, wind: 0.55, buoyancy: 3.4, wobble: 0.14, wobbleHz: 2.2, size: 0.2, endSize: 0.06, stretch: 0.2 },
  ...{ ragged: 1, opacity: 0.55, soot: 0.18, fadeIn: 0.3, fadeOut: 0.7 },
  colors: [
    { color: '#ffc860', nits: 4400 },
    { at: 0.35, color: '#ff8418', nits: 3800 },
    { at: 0.7, color: '#ff500c', nits: 2000 },
    { at: 1, color: '#c01e00', nits: 800 },
  ],
}

/** A soft heart, which joins the tongues into one sheet. */
const HEART: Layer = {
  ...{ rate: 7, life: 0.8, speed: 0.7, shape: 'disc', radius: 0.25, drag: 1, wind: 0.4, size: 0.8, endSize: 0.6 },
  ...{ stretch: 0.3, opacity: 0.22, fadeIn: 0.4, fadeOut: 0.6 },
  colors: [{ color: '#ff6a10', nits: 1500 }],
}

const SPARKS: Layer = {
  ...{ style: 'ribbon', rate: 4, life: 2.8, lifeJitter: 0.7, speed: 2.4, speedJitter: 0.6, coneDeg: 50 },
  ...{ drag: 1.2, buoyancy: 3.8, cooling: 0.6, wobble: 0.5, wobbleHz: 0.8, size: 0.011, stretch: 0.035, fadeOut: 0.5 },
  colors: [
    { color: '#ffb347', nits: 16_000 },
    { at: 1, color: '#e02a00', nits: 5000 },
  ],
}

/** `chance` is from 0 to 1, and makes one tuft's flames differ from the next one's. */
export function flamesAt(x: number, z: number, seconds: number, chance: number): Description {
  const emitter = {
    layers: [SMOKE, HEART, TONGUES, SPARKS],
    once: true,
    stop: seconds * (1 - 0.35 * chance),
    lightY: 0.8,
  }
  const light = { lumens: 4400, kelvin: 2100, range: 7, sourceRadius: 0.5, flicker: 0.4, glow: 0.15 }
  return { position: { x, y: 0.05, z: z + 0.05, scale: 1.3 - 0.7 * chance }, emitter, ...(chance < LIT && { light }) }
}
