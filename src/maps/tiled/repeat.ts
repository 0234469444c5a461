// An image that is laid side by side with itself.
import { fail } from '../../errors'
import { MOST_CELLS } from '../../components/tile-cells'
import { cellSizeFor } from '../geometry'
import { type Frame, type Layer, type Rect, newStamp, newTile } from '../model'

/** The first copy's place, and how many there are, to cover a span. */
function copiesOver(from: number, length: number, side: number): [first: number, count: number] {
  const first = Math.floor(from / side) * side
  return [first, Math.ceil((from + length - first) / side)]
}

/** One copy is at the layer's own place. Along the axes on which it repeats, the others cover `area`. */
export function repeated(frame: Frame, area: Rect, [alongX, alongY]: boolean[], label: string): Partial<Layer> {
  const { width, height } = frame
  const stamp = newStamp(newTile({ frames: [frame] }), { width, height })
  const [left, columns] = alongX ? copiesOver(area.x, area.width, width) : [0, 1]
  const [top, rows] = alongY ? copiesOver(area.y, area.height, height) : [0, 1]
  if (columns * rows > MOST_CELLS)
    fail('too-large', label, `its image comes ${columns * rows} times. Use a larger one.`)
  return {
    ...((alongX || alongY) && { cellSize: cellSizeFor(alongX ? width : height, alongY ? height : width) }),
    eachStamp(visit) {
      for (let row = 0; row < rows; row++)
        for (let column = 0; column < columns; column++) visit(stamp, left + column * width, top + row * height)
    },
  }
}
