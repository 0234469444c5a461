import type { EmitterLayerPatch } from './emitter-layer'
import type { FireSound } from './fire'

interface Preset {
  layers: EmitterLayerPatch[]
  sound: FireSound
  haze: number
  once: boolean
  age?: number
}

function preset(layers: EmitterLayerPatch[], more: Partial<Preset> = {}): Preset {
  return { layers, sound: 'none', haze: 0, once: false, ...more }
}

/** Its buoyancy balances its drag, so it goes on rising at about the speed that it left with. */
const CHIMNEY_SMOKE: EmitterLayerPatch = {
  style: 'smoke',
  rate: 6,
  life: 8,
  speed: 0.9,
  shape: 'disc',
  radius: 0.05,
  coneDeg: 14,
  drag: 1.1,
  buoyancy: 0.99,
  cooling: 0.1,
  wobble: 0.55,
  wobbleHz: 0.16,
  size: 0.26,
  endSize: 1.5,
  ragged: 0.8,
  opacity: 0.6,
  fadeIn: 0.015,
  fadeOut: 0.85,
  colors: [{ color: '#b9b6b3' }, { at: 1, color: '#d4d4d6' }],
}

const EMBERS: EmitterLayerPatch = {
  style: 'ribbon',
  rate: 14,
  life: 2.4,
  lifeJitter: 0.7,
  speed: 1.8,
  speedJitter: 0.6,
  shape: 'disc',
  radius: 0.18,
  coneDeg: 45,
  drag: 1.4,
  buoyancy: 3.4,
  cooling: 0.8,
  wobble: 0.4,
  wobbleHz: 0.9,
  size: 0.012,
  stretch: 0.045,
  fadeOut: 0.5,
  colors: [
    { color: '#ffb347', nits: 22_000 },
    { at: 0.5, color: '#ff6a14', nits: 14_000 },
    { at: 1, color: '#e02a00', nits: 5000 },
  ],
}

const TONGUES: EmitterLayerPatch = {
  rate: 42,
  life: 0.85,
  lifeJitter: 0.5,
  speed: 0.35,
  speedJitter: 0.6,
  shape: 'disc',
  radius: 0.22,
  coneDeg: 20,
  drag: 1.3,
  wind: 0.7,
  buoyancy: 3.4,
  wobble: 0.07,
  wobbleHz: 1.6,
  size: 0.36,
  endSize: 0.13,
  stretch: 0.3,
  ragged: 1,
  soot: 0.15,
  fadeIn: 0.18,
  fadeOut: 0.45,
  colors: [
    { color: '#ffc060', nits: 2600 },
    { at: 0.35, color: '#ff8c24', nits: 3000 },
    { at: 0.7, color: '#ff540c', nits: 2200 },
    { at: 1, color: '#c01e00', nits: 800 },
  ],
}

const BLUE_CORE: EmitterLayerPatch = {
  rate: 110,
  life: 0.16,
  lifeJitter: 0.3,
  speed: 5,
  speedJitter: 0.3,
  coneDeg: 9,
  drag: 1,
  size: 0.09,
  endSize: 0.24,
  stretch: 0.035,
  fadeIn: 0.1,
  fadeOut: 0.6,
  colors: [
    { color: '#3f74ff', nits: 3500 },
    { at: 0.6, color: '#bcd4ff', nits: 2200 },
    { at: 1, color: '#fff0d8', nits: 1600 },
  ],
}

const SPARKS: EmitterLayerPatch = {
  style: 'ribbon',
  rate: 150,
  life: 1.3,
  lifeJitter: 0.65,
  speed: 6,
  speedJitter: 0.7,
  coneDeg: 70,
  drag: 0.8,
  gravity: 9.81,
  size: 0.012,
  stretch: 0.06,
  colors: [
    { color: '#fff3d6', nits: 30_000 },
    { at: 0.3, color: '#ffc257', nits: 18_000 },
    { at: 0.7, color: '#ff7518', nits: 10_000 },
    { at: 1, color: '#d82600', nits: 4000 },
  ],
}

const ARCS: EmitterLayerPatch = {
  style: 'ribbon',
  burst: 7,
  life: 0.2,
  lifeJitter: 0.4,
  speed: 24,
  speedJitter: 0.6,
  coneDeg: 360,
  drag: 22,
  wind: 0,
  wobble: 0.12,
  wobbleHz: 70,
  size: 0.018,
  stretch: 0.2,
  fadeOut: 0.6,
  colors: [
    { color: '#e6f0ff', nits: 40_000 },
    { at: 1, color: '#6a78ff', nits: 12_000 },
  ],
}

const FLASH: EmitterLayerPatch = { burst: 1, life: 0.15, speed: 0, size: 0.9, fadeOut: 1 }

export const EMITTER_PRESETS = {
  chimney: preset([CHIMNEY_SMOKE]),
  burner: preset(
    [
      {
        ...TONGUES,
        ...{ rate: 120, life: 0.62, lifeJitter: 0.4, speed: 5.5, speedJitter: 0.25, radius: 0.03, coneDeg: 11 },
        ...{ drag: 1.6, wobble: 0.14, size: 0.14, endSize: 0.6, stretch: 0.09, fadeIn: 0.35 },
      },
      BLUE_CORE,
      { ...EMBERS, rate: 16, life: 1.2, speed: 6, radius: 0.04, coneDeg: 22 },
      { ...BLUE_CORE, pilot: true, rate: 40, life: 0.2, speed: 0.9, size: 0.05, endSize: 0.04 },
    ],
    { sound: 'roar', haze: 1 },
  ),
  campfire: preset(
    [
      {
        ...CHIMNEY_SMOKE,
        ...{ life: 5, speed: 1.2, radius: 0.15, buoyancy: 1.3, size: 0.35, endSize: 1.7, opacity: 0.3, fadeIn: 0.25 },
        ...{ fadeOut: 0.7, colors: [{ color: '#55504b' }, { at: 1, color: '#9a9896' }] },
      },
      TONGUES,
      EMBERS,
    ],
    { sound: 'fire', haze: 1 },
  ),
  sparks: preset([SPARKS], { sound: 'crackle' }),
  steam: preset(
    [
      {
        ...CHIMNEY_SMOKE,
        ...{
          rate: 22,
          life: 2.4,
          lifeJitter: 0.4,
          speed: 2.2,
          speedJitter: 0.4,
          coneDeg: 20,
          drag: 1.8,
          buoyancy: 1.5,
        },
        ...{ cooling: 0.4, wobble: 0.3, wobbleHz: 0.4, size: 0.1, endSize: 1.2, opacity: 0.4, fadeIn: 0.06 },
        colors: [{ color: '#ffffff' }],
      },
    ],
    { sound: 'hiss' },
  ),
  zap: preset(
    [
      { ...FLASH, colors: [{ color: '#8fa8ff', nits: 9000 }] },
      ARCS,
      { ...SPARKS, rate: 0, burst: 26, life: 0.7, speed: 5, coneDeg: 360 },
    ],
    { sound: 'crackle', once: true, age: 0 },
  ),
} satisfies Record<string, Preset>
