import { defineComponent, inner, number, whole } from '../ecs/fields'
import { Position } from './position'
import { BALANCE_FIELDS } from './wettable'

export const Spring = defineComponent('spring', 'Pours water into the side map at its position.', {
  litersPerSecond: number('In game time. Below 0 it is a drain.', { unit: 'l/s', default: 40, min: -1e6, max: 1e6 }),
})

export const Pour = defineComponent('pour', 'Water that is put into a side map, which counts as 1 m thick.', {
  x: Position.fields.x,
  y: Position.fields.y,
  cubicMeters: number('Below 0, it is bailed out.', { unit: 'm³', default: 1, min: -1e6, max: 1e6 }),
})

/** Lengths are in cells, so a map that moves or grows takes its water along. */
export const WaterRun = defineComponent('waterRun', 'The water in one open run of cells in a column of a map.', {
  target: inner(whole("The map's handle.")),
  column: inner(whole('Of the run.')),
  floor: inner(whole('The row under its lowest cell.')),
  amount: inner(number('In cells, ice included.')),
  ice: inner(number('How much of that is ice.')),
  head: inner(number('The pressure that it bears when it is just full, as a height over its ceiling.')),
  leftSpeed: inner(number('Through the opening at its floor, to the right, in cells a second.')),
  rightSpeed: inner(number('See `leftSpeed`.')),
  leftFlux: inner(number('Through that opening, in cells a second.')),
  rightFlux: inner(number('See `leftFlux`.')),
  wakefulTicks: inner(whole('It sleeps if nothing stirs it for so long. 0 while it sleeps.')),
  unnoticed: inner(number('What the weather has added or taken while it slept.')),
  ...BALANCE_FIELDS,
})
