// Rain, smoke and panes read the light volume anywhere. Without them only sprites and floors do, and most of the air
// needs no shadows, which are most of the volume's cost.
import { Records } from '../../gpu/records'
import { clamp, mix } from '../../math/scalar'
import { LAYOUT } from './constants'
import type { Gathered } from './gather/gathered'
import { SLICE } from './layouts/slice'
import { SPRITE } from './layouts/sprite'

/** Stands for any distance, and fits a float. */
export const FAR_OFF = 1e9

/** In metres, for a cap of snow and for what a mirror draws past a sprite's foot. */
const SLACK = 0.3

const { FOG_FOREGROUND } = LAYOUT
const LAST_SLICE = LAYOUT.VOLUME_SLICES - 1

function readsAnywhere({ state, sprites, floors, waters, rain }: Gathered): boolean {
  const hasDrops = rain.mmPerHour > 0 || state.pools.drop.count + state.pools.droplet.count > 0
  return hasDrops || sprites.paneZ !== undefined || floors.hasPlanes || waters.hasPlanes
}

/** Widens the boxes of the two slices that the sprite's record at `at` lies between. Below `lowest` it reads the first row. */
function addSprite({ data }: Records, sprites: Float32Array, at: number, slice: number, lowest: number): void {
  const foot = at + SPRITE.at.foot
  const axes = at + SPRITE.at.axes
  // A bent quad is sheared to its tip, and widened for its curve.
  const halfWidth = 0.5 + 1.25 * Math.abs(sprites[at + SPRITE.at.bend])
  const x = sprites[foot] + sprites[axes + 2] / 2
  const reach = halfWidth * Math.abs(sprites[axes]) + Math.abs(sprites[axes + 2]) / 2 + SLACK
  const top = sprites[foot + 1] + halfWidth * Math.abs(sprites[axes + 1]) + Math.max(sprites[axes + 3], 0) + SLACK
  for (let i = slice; i <= slice + 1; i++) {
    const box = 4 * SLICE.texels * i
    data[box + SLICE.at.left] = Math.min(data[box + SLICE.at.left], x - reach)
    data[box + SLICE.at.right] = Math.max(data[box + SLICE.at.right], x + reach)
    data[box + SLICE.at.top] = Math.max(data[box + SLICE.at.top], top, lowest)
    data[box + SLICE.at.isRead] = 1
  }
}

function addWholeSlices({ data }: Records, slice: number): void {
  for (let i = slice; i <= slice + 1; i++) {
    data[4 * SLICE.texels * i + SLICE.at.allBelow] = FAR_OFF
    data[4 * SLICE.texels * i + SLICE.at.isRead] = 1
  }
}

/** Returns what tells the volume's passes where it is read. `sliceAt` gives a slice, or a fraction between two. */
export function volumeReaders(scene: Gathered, sliceAt: (z: number) => number): (isAirUsed: boolean) => void {
  const { device, sight, sprites, floors, waters, snowCover } = scene
  const records = new Records(device, 'u_sliceReaders')
  const sliceBehind = (z: number): number => Math.floor(clamp(sliceAt(z), 0, LAST_SLICE - 1))
  let wasAll = false

  function begin(allBelow: number, isRead: boolean): void {
    records.size = 0
    for (let i = 0; i <= LAST_SLICE; i++) {
      const at = records.begin(SLICE)
      records.data[at + SLICE.at.left] = FAR_OFF
      records.data[at + SLICE.at.right] = records.data[at + SLICE.at.top] = -FAR_OFF
      records.data[at + SLICE.at.allBelow] = allBelow
      records.data[at + SLICE.at.isRead] = Number(isRead)
    }
  }

  function addSprites(): void {
    const { data } = sprites.records
    const { u_airZ, u_volume } = device.uniforms
    const foregroundZ = device.shows('HAS_BANKS') && !sight.projection.isTop ? FOG_FOREGROUND * sight.eyeZ : Infinity
    for (let i = 0, count = sprites.batches.quads; i < count; i++) {
      const at = 4 * SPRITE.texels * i
      const z = data[at + SPRITE.at.foot + 2]
      addSprite(records, data, at, sliceBehind(z), u_volume[0])
      if (z >= foregroundZ) addWholeSlices(records, sliceBehind(mix(z, Math.max(z, u_airZ), FOG_FOREGROUND)))
    }
  }

  return (isAirUsed) => {
    const isAll = isAirUsed || readsAnywhere(scene)
    if (isAll && wasAll) return
    wasAll = isAll
    const hasFloors = floors.count + waters.standing > 0
    begin(isAll ? FAR_OFF : hasFloors ? snowCover.deepest : -FAR_OFF, isAll || hasFloors)
    if (!isAll) addSprites()
    records.upload()
  }
}
