// A log hut with a shingled roof, seen from its long side. Its door is 2 m high.
import { cobbles, hash } from './platformer-noise'
import { INK, IRON, LAMPLIGHT, SHINGLES, type Season, WOOD } from './platformer-palette'
import { Pixels, type Ramp, tone } from './platformer-pixels'
import { drawBeam } from './platformer-woodwork'

const PAINT: Ramp = [0x1f3a4c, 0x2c5a68, 0x3f7f84, 0x65a79c]
const masonry = cobbles(40, 60)

function drawMasonry(art: Pixels, { stone }: Season, left: number, top: number, width: number, height: number): void {
  art.box(left, top, width, height, (x, y) => tone(stone, 4.3 + masonry(x, y).bevel - Number(x > width - 4)))
}

function drawLogs(art: Pixels): void {
  art.box(10, 44, 92, 40, (x, y) => {
    const grain = hash((x + 5 * y) >> 3, y) < 0.18
    return tone(WOOD, [4, 3, 3, 2, 1][y % 5] - Number(grain) - (y < 3 ? 2 : y < 6 ? 1 : 0))
  })
  for (let y = 49; y < 84; y += 5) {
    for (const x of [8, 99])
      art.stamp(x, y, ['.aaa.', 'aabac', 'abbbc', 'aabcc', '.ccc.'], { a: WOOD[4], b: WOOD[3], c: WOOD[1] })
  }
}

function drawRoof(art: Pixels): void {
  art.box(1, 16, 110, 30, (x, y) => {
    const inset = Math.min(x, 109 - x) - (29 - y) / 2
    if (inset < 0) return undefined
    if (y > 27 || y < 2 || inset < 2) return WOOD[y === 29 || y === 1 ? 1 : x > 100 ? 2 : 4]
    const [course, down] = [Math.floor((y - 2) / 5), (y - 2) % 5]
    const along = x + 3 * course
    if (down === 4 || (along % 6 === 0 && down > 1)) return SHINGLES[down === 4 ? 0 : 1]
    return tone(SHINGLES, 1.6 + 1.3 * hash(Math.floor(along / 6), course) + down * 0.3 - x / 200)
  })
}

function drawWindow(art: Pixels, left: number): void {
  art.box(left - 1, 56, 15, 16, WOOD[0])
  art.box(left, 57, 13, 14, (x, y) =>
    x === 6 || y === 6 ? WOOD[1] : tone(LAMPLIGHT, 3.2 - Math.hypot(x - 6, y - 9) / 3.6),
  )
  for (const x of [left - 5, left + 14])
    art.box(x, 56, 4, 16, (across, y) => PAINT[across === 3 ? 0 : y % 3 === 2 ? 1 : 2])
  drawBeam(art, left - 3, 72, 19, 3, 4)
}

function drawDoor(art: Pixels): void {
  art.box(46, 54, 20, 34, WOOD[0]).box(48, 56, 16, 32, (x, y) => PAINT[x % 4 === 3 || y < 2 ? 1 : x % 4 === 0 ? 3 : 2])
  for (const y of [62, 80]) art.box(48, y, 7, 2, IRON[0])
  art.box(60, 72, 2, 2, WOOD[5])
  drawBeam(art, 44, 52, 24, 3, 4)
}

export function drawHut(season: Season): Pixels {
  const art = new Pixels(112, 88)
  drawMasonry(art, season, 78, 4, 12, 16)
  art.box(76, 1, 16, 3, (_, y) => season.stone[5 - y])
  drawLogs(art)
  drawMasonry(art, season, 8, 81, 96, 7)
  drawRoof(art)
  for (const left of [22, 77]) drawWindow(art, left)
  drawDoor(art)
  return art.outline(INK, 0.7)
}
