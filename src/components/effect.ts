import { defineComponent, inner, number, text, whole } from '../ecs/fields'
import { Position } from './position'

const DIRECTION = { min: -1e6, max: 1e6 }
const VELOCITY = { unit: 'm/s', min: -1000, max: 1000 }

/** As a number of seconds. */
export const UNTIL_STOPPED = 1e9

const { x, y, z } = Position.fields

const PLAYING_FIELDS = {
  x,
  y,
  z,
  directionX: number('The way that it throws things, at any length. With none, it is up.', DIRECTION),
  directionY: number('See `directionX`.', DIRECTION),
  directionZ: number('See `directionX`.', DIRECTION),
  velocityX: number('Of whatever blew up. All that is thrown inherits it.', VELOCITY),
  velocityY: number('See `velocityX`.', VELOCITY),
  velocityZ: number('See `velocityX`.', VELOCITY),
  scale: number('Multiplies its lengths and speeds.', { default: 1, min: 0.01, max: 100 }),
  seed: whole('The same seed looks the same. With 0, each effect gets its own.'),
  seconds: number('When its lasting layers stop.', { unit: 's', default: UNTIL_STOPPED, min: 0, max: UNTIL_STOPPED }),
  id: text('A label to stop it by. Several may share one.'),
}

export const RECIPE_NAME = text("A recipe's name.")
export const Playing = defineComponent('playing', 'Where and how an effect plays.', PLAYING_FIELDS)

export const Effect = defineComponent('effect', 'An effect that is under way. Rows are oldest first.', {
  serial: inner(number('Its place among all that were ever played, from 1.')),
  tick: inner(number('How many ticks had run when it began.')),
  name: inner(RECIPE_NAME),
  recipe: inner(text('The JSON that its name stood for when it began; empty for a preset.')),
  ...PLAYING_FIELDS,
})

export const Recipe = defineComponent('recipe', 'A recipe that the game has defined.', {
  name: inner(RECIPE_NAME),
  recipe: inner(text('As JSON.')),
})

export const EffectTally = defineComponent('effectTally', 'Counts of effects.', {
  played: inner(number('How many there have ever been.')),
  cutShort: inner(number('How many were ended early to make room.')),
})
