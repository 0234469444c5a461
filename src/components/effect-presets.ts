import type { EffectRecipe } from './effect-layers'

// prettier-ignore
export const EFFECT_PRESETS: Record<string, EffectRecipe> = {
  explosion: {
    layers: [
      { kind: 'scorch', radius: 2.4, seconds: 30, glowSeconds: 5 },
      { kind: 'smoke', count: 22, delay: 0.12, over: 1.3, life: 5.5, speed: 4.5, coneDeg: 70, radius: 0.5, offset: 0.7,
        drag: 1.6, weight: -0.26, swirl: 0.9, size: 1.3, growth: 3, opacity: 0.8, color: '#4d4946' },
      { kind: 'smoke', count: 48, life: 2.6, speed: 17, jitter: 0.4, coneDeg: 360, offset: 0.2, drag: 4.5, weight: 0.7,
        swirl: 0.6, size: 0.5, growth: 3.6, opacity: 0.22, color: '#8a8178' },
      { kind: 'fireball', count: 112, jets: 8, life: 1.5, speed: 27, jitter: 0.4, coneDeg: 150, offset: 0.3, drag: 6,
        weight: 0.15, swirl: 0.7, size: 0.42, growth: 2.6, burn: 0.3, opacity: 0.7 },
      { kind: 'fireball', count: 26, over: 0.14, life: 3.2, speed: 11, jitter: 0.7, coneDeg: 150, radius: 0.35,
        offset: 0.6, drag: 5, weight: -0.85, swirl: 0.8, size: 1.2, growth: 2.9, burn: 0.48 },
      { kind: 'fragments', count: 60, life: 6, speed: 15, coneDeg: 150, offset: 0.3, drag: 0.4, bounce: 0.35,
        size: 0.16, burn: 0.3 },
      { kind: 'sparks', count: 520, over: 0.12, life: 2.6, speed: 24, jitter: 0.9, coneDeg: 190, offset: 0.4,
        drag: 1.2, weight: 0.8, swirl: 2, bounce: 0.45 },
      { kind: 'flash', lumens: 60_000, kelvin: 2100, seconds: 1.5, offset: 1.5, radius: 1.4, range: 18, flicker: 0.2 },
      { kind: 'shock', radius: 11, thickness: 1.4, shift: 0.22, seconds: 0.42, offset: 0.6 },
      { kind: 'haze', width: 5, height: 7, strength: 1.6, seconds: 4 },
      { kind: 'jolt', shift: 0.16, seconds: 0.7 },
      { kind: 'sound', sound: 'blast' },
    ],
  },
  impact: {
    layers: [
      { kind: 'scorch', radius: 0.24, seconds: 12, glowSeconds: 1.2 },
      { kind: 'smoke', count: 10, life: 1.6, speed: 5, jitter: 0.9, coneDeg: 50, drag: 6, weight: -0.08, swirl: 0.4,
        size: 0.2, growth: 4.5, opacity: 0.35, color: '#a39a8e' },
      { kind: 'fireball', count: 15, jets: 5, life: 0.22, speed: 11, coneDeg: 100, drag: 18, size: 0.2, growth: 2,
        burn: 1, opacity: 0.6, brightness: 1.5 },
      { kind: 'fragments', count: 12, life: 2.5, speed: 6, coneDeg: 110, offset: 0.03, size: 0.05, color: '#7a6f64' },
      { kind: 'sparks', count: 90, over: 0.04, life: 1.1, speed: 12, jitter: 0.85, coneDeg: 140, offset: 0.03, drag: 1,
        bounce: 0.5, size: 0.01, fire: '#ffcb80' },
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
        drag: 1.2, weight: -0.16, swirl: 0.7, size: 0.8, growth: 3.6, opacity: 0.22, color: '#5e5955' },
      { kind: 'flame', lasts: true, width: 1.3, height: 2.3 },
      { kind: 'sparks', lasts: true, count: 110, life: 2.8, speed: 3.5, jitter: 0.9, coneDeg: 70, radius: 0.45,
        offset: 0.6, drag: 2, weight: -0.4, swirl: 3, size: 0.011, fire: '#ff9a40' },
      { kind: 'flash', lasts: true, lumens: 3800, kelvin: 1900, seconds: 1, offset: 0.9, radius: 0.7, range: 11,
        flicker: 0.4 },
      { kind: 'haze', lasts: true, width: 2.2, height: 4, offset: 0.6, strength: 1.2 },
      { kind: 'sound', lasts: true, sound: 'fire', seconds: 1, radius: 3, range: 40 },
    ],
  },
}
