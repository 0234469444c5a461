import { defineLayout } from '../../../gpu/layout'

/** A bank of fog: what is past a plane and under a height. */
export const BANK = defineLayout('bank', { edge: 4, top: 1, softness: 1, extinction: 1 })

/** A room's box, by its least and greatest corners. */
export const ROOM = defineLayout('room', { low: 3, skyLight: 1, high: 3 }, { hasOffset: true })

/** The open ground at one x. */
export const LEVEL_SAMPLE = defineLayout(
  'level',
  {
    height: 1,
    slope: 1,
    rainShare: 1, // of the heaviest rain
    pooling: 1, // how readily water gathers
    wetness: 3, // gloss, darkening and share in puddles, as in u_groundWet
    overcast: 1, // how far a cloud of limited extent covers the sky
  },
  { restFrom: 'wetness', hasOffset: true, blended: ['Record', 'Rest'] },
)
