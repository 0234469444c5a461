// What each synthesised loop is made of. Levels are root mean squares, where 1 is full scale.
import type { FireSound } from '../components/fire'
import type { Layer } from './types'

/** A band of noise. `swell` is how far its level wanders, from 0 to 1. */
export interface Hiss {
  level: number
  hz: [low: number, high: number]
  swell: number
}

/** Impacts at random times, each a tone that dies away. `rise` raises its pitch meanwhile, as a bubble's does. */
export interface Patter {
  level: number
  hz: [low: number, high: number]
  perSecond: number
  decayMs: number
  rise?: number
}

export interface Recipe {
  /** They differ, so that loops which play together do not repeat together. */
  seconds: number
  parts: (Hiss | Patter)[]
}

export const RECIPES: Record<Layer | Exclude<FireSound, 'none'> | 'waterfall' | 'splash', Recipe> = {
  waterfall: {
    seconds: 5.9,
    parts: [
      { level: 0.1, hz: [80, 700], swell: 0.3 },
      { level: 0.08, hz: [600, 5000], swell: 0.2 },
      { level: 0.05, hz: [400, 1600], perSecond: 140, decayMs: 9, rise: 0.12 },
    ],
  },
  splash: {
    seconds: 1.1,
    parts: [
      { level: 0.12, hz: [500, 6000], swell: 0.4 },
      { level: 0.1, hz: [250, 1400], perSecond: 70, decayMs: 16, rise: 0.2 },
    ],
  },
  lightRain: {
    seconds: 5.3,
    parts: [
      { level: 0.075, hz: [1500, 8000], swell: 0.15 },
      { level: 0.085, hz: [1200, 7000], perSecond: 260, decayMs: 0.5 },
      { level: 0.025, hz: [1800, 4500], perSecond: 12, decayMs: 5, rise: 0.06 },
    ],
  },
  heavyRain: {
    seconds: 6.1,
    parts: [
      { level: 0.1, hz: [600, 6500], swell: 0.15 },
      { level: 0.06, hz: [120, 900], swell: 0.25 },
      { level: 0.07, hz: [700, 6000], perSecond: 1500, decayMs: 0.5 },
    ],
  },
  wind: {
    seconds: 7.9,
    parts: [
      { level: 0.12, hz: [50, 220], swell: 0.5 },
      { level: 0.09, hz: [380, 520], swell: 0.7 },
      { level: 0.025, hz: [900, 2500], swell: 0.7 },
    ],
  },
  snow: {
    seconds: 4.7,
    parts: [
      { level: 0.014, hz: [150, 1100], swell: 0.3 },
      { level: 0.003, hz: [3000, 8000], perSecond: 90, decayMs: 0.3 },
    ],
  },
  drips: {
    seconds: 8.3,
    parts: [
      { level: 0.018, hz: [700, 1900], perSecond: 3, decayMs: 14, rise: 0.14 },
      { level: 0.012, hz: [1200, 4000], perSecond: 6, decayMs: 1 },
    ],
  },
  roofMetal: {
    seconds: 4.3,
    parts: [
      { level: 0.11, hz: [600, 3200], perSecond: 160, decayMs: 12 },
      { level: 0.07, hz: [160, 520], perSecond: 70, decayMs: 30 },
      { level: 0.05, hz: [1500, 5000], perSecond: 400, decayMs: 0.5 },
    ],
  },
  roofGlass: {
    seconds: 4.1,
    parts: [
      { level: 0.11, hz: [1800, 4500], perSecond: 200, decayMs: 2 },
      { level: 0.07, hz: [400, 900], perSecond: 120, decayMs: 4 },
    ],
  },
  roofCanvas: {
    seconds: 4.9,
    parts: [
      { level: 0.11, hz: [170, 520], perSecond: 130, decayMs: 6 },
      { level: 0.08, hz: [700, 2600], perSecond: 220, decayMs: 0.9 },
    ],
  },
  roofWood: {
    seconds: 4.5,
    parts: [
      { level: 0.12, hz: [300, 1100], perSecond: 220, decayMs: 4 },
      { level: 0.06, hz: [150, 1200], swell: 0.2 },
    ],
  },
  roofStone: {
    seconds: 3.7,
    parts: [
      { level: 0.11, hz: [120, 900], swell: 0.2 },
      { level: 0.06, hz: [500, 1800], perSecond: 500, decayMs: 1 },
    ],
  },
  roar: {
    seconds: 3.1,
    parts: [
      { level: 0.13, hz: [60, 700], swell: 0.25 },
      { level: 0.04, hz: [700, 5000], swell: 0.15 },
    ],
  },
  hiss: { seconds: 2.9, parts: [{ level: 0.06, hz: [2200, 9000], swell: 0.2 }] },
  crackle: {
    seconds: 2.3,
    parts: [
      { level: 0.07, hz: [1500, 8000], perSecond: 420, decayMs: 0.3 },
      { level: 0.04, hz: [300, 1500], perSecond: 100, decayMs: 1 },
    ],
  },
  fire: {
    seconds: 7.1,
    parts: [
      { level: 0.08, hz: [40, 260], swell: 0.6 },
      { level: 0.012, hz: [1500, 6000], swell: 0.8 },
      { level: 0.025, hz: [1200, 7000], perSecond: 35, decayMs: 0.4 },
      { level: 0.018, hz: [400, 1800], perSecond: 3, decayMs: 2.5 },
    ],
  },
}
