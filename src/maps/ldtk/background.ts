// The colour and the image behind a level of LDtk.
import { type Frame, type Layer, type Rect, type Stamp, newLayer, newStamp, newTile } from '../model'
import type { Entry } from '../read/entry'
import type { Files } from '../read/files'

const MOST_COPIES = 50_000

/** The last copies are cut short at the level's edges. */
function copiesOf(frame: Frame, bounds: Rect, level: Entry): Stamp[] {
  const [columns, rows] = [Math.ceil(bounds.width / frame.width), Math.ceil(bounds.height / frame.height)]
  if (!(columns > 0 && rows > 0 && columns * rows <= MOST_COPIES))
    level.fail('too-large', `its background comes over ${MOST_COPIES} times. Use a larger image.`)
  return Array.from({ length: columns * rows }, (_, i) => {
    const [x, y] = [(i % columns) * frame.width, Math.floor(i / columns) * frame.height]
    const size = { width: Math.min(frame.width, bounds.width - x), height: Math.min(frame.height, bounds.height - y) }
    return newStamp(newTile({ frames: [{ ...frame, ...size }] }), { x, y, ...size })
  })
}

function imageOf(level: Entry, bounds: Rect, files: Files): Stamp[] {
  if (!level.has('bgRelPath') || !level.has('__bgPos')) return []
  const place = level.child('__bgPos')
  const [x, y, width, height] = place.numbers('cropRect', 4)
  const [scaleX, scaleY] = place.numbers('scale', 2)
  const [left, top] = place.numbers('topLeftPx', 2)
  const frame = { image: files.imageOf(level, 'bgRelPath'), x, y, width, height, seconds: 0 }
  if (level.text('bgPos') === 'Repeat') return copiesOf(frame, bounds, level)
  return [newStamp(newTile({ frames: [frame] }), { x: left, y: top, width: width * scaleX, height: height * scaleY })]
}

/** `level` is as the project lists it, since an image's path counts from the project's folder. */
export function backgroundOf(level: Entry, bounds: Rect, files: Files): Layer {
  const { x, y, width, height } = bounds
  const [color] = level.color('__bgColor') ?? []
  const stamps = [...(color ? [newStamp(newTile({ color }), { width, height })] : []), ...imageOf(level, bounds, files)]
  const eachStamp: Layer['eachStamp'] = (visit) => stamps.forEach((stamp) => visit(stamp, 0, 0))
  return newLayer({ label: `the background of ${level.label}`, names: ['background'], role: 'decor', x, y, eachStamp })
}
