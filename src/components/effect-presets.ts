import type { EffectRecipe } from './effect-layers'

// prettier-ignore
export const EFFECT_PRESETS: Record<string, EffectRecipe> = {
  explosion: {
    layers: [
      { kind: 'scorch', radius: 2.4, seconds: 30, glowSeconds: 5 },
      { kind: 'smoke', count: 40, delay: 0.15, over: 3, life: 5, speed: 2.5, coneDeg: 50, radius: 0.4, offset: 0.3,
        drag: 1.6, weight: -0.3, swirl: 0.9, size: 1, growth: 4, opacity: 0.6, color: '#5a5652' },
      { kind: 'smoke', count: 48, life: 2.8, speed: 22, jitter: 0.4, coneDeg: 360, offset: 0.2, drag: 4.5, weight: 0.8,
        swirl: 0.6, size: 0.6, growth: 3.2, opacity: 0.2, color: '#8a8178' },
      { kind: 'fireball', count: 243, jets: 9, life: 1.7, speed: 44, jitter: 0.4, coneDeg: 150, offset: 0.3, drag: 7,
        weight: 0.3, swirl: 0.7, size: 0.6, growth: 2.8, burn: 0.5, opacity: 0.65, color: '#55504b' },
      { kind: 'fireball', count: 30, over: 0.2, life: 3.4, speed: 23, jitter: 0.85, coneDeg: 125, radius: 0.45,
        offset: 0.5, drag: 7.5, weight: -1, swirl: 0.9, size: 1.2, growth: 2.9, burn: 0.55, color: '#55504b' },
      { kind: 'fragments', count: 70, life: 6, speed: 14, coneDeg: 150, offset: 0.3, drag: 0.4, bounce: 0.35,
        size: 0.24, burn: 0.3, color: '#37332f' },
      { kind: 'sparks', count: 480, over: 0.08, life: 2.8, speed: 28, jitter: 0.9, coneDeg: 190, offset: 0.4,
        drag: 1.4, weight: 0.8, swirl: 2, bounce: 0.45 },
      { kind: 'flash', lumens: 32_000, kelvin: 2100, seconds: 2, offset: 1.5, radius: 1.4, range: 18, flicker: 0.2 },
      { kind: 'shock', radius: 11, thickness: 1.2, shift: 0.15, seconds: 0.42, offset: 0.6 },
      { kind: 'haze', width: 5, height: 7, strength: 1.6, seconds: 4 },
      { kind: 'jolt', shift: 0.16, seconds: 0.7 },
      { kind: 'sound', sound: 'blast' },
    ],
  },
  impact: {
    layers: [
      { kind: 'scorch', radius: 0.3, seconds: 12, glowSeconds: 1.2 },
      { kind: 'smoke', count: 10, life: 1.6, speed: 5, jitter: 0.9, coneDeg: 50, drag: 6, weight: -0.08, swirl: 0.4,
        size: 0.3, growth: 4, opacity: 0.35, color: '#a39a8e' },
      { kind: 'fireball', count: 30, jets: 6, life: 0.25, speed: 16, coneDeg: 140, drag: 22, size: 0.3, growth: 2,
        burn: 1, opacity: 0.6, brightness: 1.5 },
      { kind: 'fragments', count: 12, life: 2.5, speed: 6, coneDeg: 110, offset: 0.03, size: 0.05, color: '#7a6f64' },
      { kind: 'sparks', count: 90, over: 0.04, life: 1.1, speed: 12, jitter: 0.85, coneDeg: 140, offset: 0.03, drag: 1,
        bounce: 0.5, size: 0.016, fire: '#ffc070' },
      { kind: 'flash', lumens: 1600, kelvin: 2800, seconds: 0.2, offset: 0.3, radius: 0.25, range: 3.5 },
      { kind: 'shock', radius: 1.1, thickness: 0.3, shift: 0.04, seconds: 0.16 },
      { kind: 'jolt', shift: 0.015, seconds: 0.15, hz: 20, range: 8 },
      { kind: 'sound', sound: 'crack', seconds: 1, radius: 3, range: 80, gain: 0.7 },
    ],
  },
  bonfire: {
    layers: [
      { kind: 'scorch', lasts: true, radius: 1.3, seconds: 20, glowSeconds: 8 },
      { kind: 'smoke', lasts: true, count: 36, life: 5, speed: 1.6, jitter: 0.4, coneDeg: 30, radius: 0.25, offset: 1.5,
        drag: 1.2, weight: -0.16, swirl: 0.7, size: 0.8, growth: 3.6, opacity: 0.3, color: '#6e6964' },
      { kind: 'flame', lasts: true, width: 1.6, height: 2.5 },
      { kind: 'sparks', lasts: true, count: 110, life: 2.8, speed: 3.5, jitter: 0.9, coneDeg: 70, radius: 0.45,
        offset: 0.6, drag: 2, weight: -0.4, swirl: 3, size: 0.011, fire: '#ff9a40' },
      { kind: 'flash', lasts: true, lumens: 3800, kelvin: 1900, seconds: 1, offset: 0.9, radius: 0.7, range: 11,
        flicker: 0.4 },
      { kind: 'haze', lasts: true, width: 2.2, height: 4, offset: 0.6, strength: 0.8 },
      { kind: 'sound', lasts: true, sound: 'fire', seconds: 1, radius: 3, range: 40 },
    ],
  },
}
