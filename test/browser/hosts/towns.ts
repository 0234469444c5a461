// Small scenes from above, for the tests of the top view.
import { paint } from './pictures'
import { HEIGHT, WIDTH } from './rigs'

export const SIZE = 20
export const TOP = { view: 'top', pixelsPerMeter: SIZE, groundY: undefined, slope: undefined }
export const KINDS = {
  p: { height: 0 },
  '#': { height: 3 * SIZE },
  i: { height: 0, roof: 2.5 * SIZE, substance: 'wood' },
  '~': { water: 1 },
}
const COLORS = { '#': '#a06040', '~': '#203850' }

/** Paints each cell where its footprint is. PixiJS and Phaser hand over their whole picture, and the others are given it as a layer. */
export function begin(rig, rows, ground = '#707070') {
  const art = paint(WIDTH, HEIGHT, (context) =>
    rows.forEach((cells, row) =>
      [...cells].forEach((cell, column) =>
        Object.assign(context, { fillStyle: COLORS[cell] ?? ground }).fillRect(SIZE * column, SIZE * row, SIZE, SIZE),
      ),
    ),
  )
  const picture = rig.sprite(art, WIDTH / 2, HEIGHT / 2)
  const hasTree = !!(rig.app ?? rig.scene)
  return function attach(options) {
    const wet = rig.attach({ ...TOP, ...options })
    if (!hasTree) wet.layer(picture.source)
    const level = wet.tiles({ x: 0, y: rig.row(0), size: SIZE, kinds: KINDS, rows })
    const actor = ({ object, source }, more) => wet.actor(object, hasTree ? more : { source, ...more })
    return { wet, level, actor }
  }
}

export const meanOf = (picture, area, channel) =>
  picture.crop(...area).reduce((sum, byte, i) => sum + (i % 4 === channel ? byte : 0), 0) / (area[2] * area[3])
