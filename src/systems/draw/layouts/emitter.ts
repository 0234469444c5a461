import { defineLayout } from '../../../gpu/layout'

/** What the particles of one layer share. Most fields are those of `EmitterLayer`. */
export const LAYER = defineLayout(
  'layer',
  {
    life: 1,
    lifeJitter: 1,
    speed: 1,
    speedJitter: 1,
    aim: 3, // of length 1
    cosCone: 1, // of half the cone's angle
    shape: 1,
    radius: 1,
    wobble: 1,
    wobbleHz: 1,
    size: 1,
    endSize: 1,
    stretch: 1,
    wind: 1,
    style: 1,
    ragged: 1,
    frames: 2, // the columns and rows of its image; no columns without one
    drag: 1,
    gravity: 1,
    buoyancy: 1,
    cooling: 1,
    opacity: 1,
    fadeIn: 1,
    fadeOut: 1,
    soot: 1,
    colorTimes: 4, // the share of life at each colour key
  },
  { carried: ['style'], restFrom: 'drag', hasOffset: true },
)

/** A keyframe of an emitter. Counters and drift are counted from the present. */
export const KEY = defineLayout(
  'key',
  {
    counters: 3, // seconds, amount emitted, events
    eventNumber: 1, // wrapped; it seeds a burst
    position: 3,
    scale: 1,
    drift: 2, // how far the air has moved since, along x and z
    rotation: 1,
    speed: 1,
    size: 1,
    opacity: 1,
  },
  { restFrom: 'position', hasOffset: true, blended: ['Rest'] },
)

/** The living particles of one layer of one emitter, oldest first. */
export const RUN = defineLayout(
  'run',
  {
    firstKey: 1, // a texel
    keys: 1,
    layer: 1, // a texel
    counter: 1, // which of a key's counters its births follow
    oldest: 1, // that particle's number, wrapped
    firstBirth: 1, // the counter at its birth
    birthStep: 1, // the counter's rise from one birth to the next
    seed: 1,
    bornBetween: 2, // only those born in these seconds are drawn
    count: 1,
    groundY: 1,
  },
  { hasOffset: true },
)

/** What the vertex stage finds out about one particle. */
export const PUFF = defineLayout('puff', { seed: 1, lived: 1, size: 1, mirrorY: 1 }, { isComputed: true })
