// What a draft has beside its text. It lives in the editor's state, so that one undo serves both.
import { invertedEffects } from '@codemirror/commands'
import { StateEffect, StateField } from '@codemirror/state'
import type { Drawing } from '../shell/hand-over'

export interface Framing {
  x: number
  y: number
  z: number
  height: number
}

export interface Extras {
  /** The files that were dropped, by their paths. */
  images: ReadonlyMap<string, Blob>
  drawing: Drawing
  /** By digit. */
  bookmarks: Readonly<Record<string, Framing>>
  /** Of the bar, if it has been set. */
  seconds?: number
}

export const NO_EXTRAS: Extras = { images: new Map(), drawing: {}, bookmarks: {} }

export const setExtras = StateEffect.define<Extras>()

export const extrasField = StateField.define<Extras>({
  create: () => NO_EXTRAS,
  update: (extras, { effects }) => effects.filter((effect) => effect.is(setExtras)).at(-1)?.value ?? extras,
  provide: (field) =>
    invertedEffects.of(({ effects, startState }) =>
      effects.some((effect) => effect.is(setExtras)) ? [setExtras.of(startState.field(field))] : [],
    ),
})
