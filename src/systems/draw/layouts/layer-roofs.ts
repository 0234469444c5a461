import { defineLayout } from '../../../gpu/layout'

/** Heads the samples of the roofs over a layer. `lean` is the rain's, along x for each metre up. */
export const ROOF_ROW = defineLayout('roofRow', { firstX: 1, samplesPerMeter: 1, lean: 1 }, { hasOffset: true })

/** The highest roof on one line of rain, and how dry it is under that. */
export const ROOF = defineLayout('roof', { height: 1, dryness: 1 }, { hasOffset: true })
