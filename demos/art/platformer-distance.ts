// The far layers, from the sky to the tree line. Each is paler and bluer than the one before it.
import { Dice } from './dice'
import { dither, hash, wave } from './platformer-noise'
import type { Season } from './platformer-palette'
import { Pixels, type Ramp, mix, tone } from './platformer-pixels'
import { drawClump, drawSkirts } from './platformer-trees'

/** Each layer is this tall, and is drawn for a view whose middle is on its row `EYE`. */
export const FAR_HEIGHT = 576
export const EYE = 288

/** Flat bands, dithered where they meet. */
function band(value: number, bands: number, x: number, y: number): number {
  return Math.max(0, Math.min(1, Math.floor(value * bands + 0.5 + (dither(x, y) - 0.5) * 0.45) / bands))
}

function drawSky({ sky }: Season, width: number): Pixels {
  const strip = new Pixels(4, FAR_HEIGHT).fill((x, y) => {
    const step = band((EYE + 30 - y) / 230, 20, x, y) * (sky.length - 1)
    return mix(tone(sky, Math.floor(step)), tone(sky, Math.ceil(step)), step % 1)
  })
  return new Pixels(width, FAR_HEIGHT).fill((x, y) => strip.get(x & 3, y))
}

/** A heap of billows on a flat base. Each is lit from the top left. */
function drawCloud(dice: Dice, ramp: Ramp, width: number, height: number): Pixels {
  const art = new Pixels(width + 40, height + 16)
  const billows = Array.from({ length: width / 2 }, () => {
    const along = dice.next()
    const heap = Math.sin(Math.PI * along) ** 2
    const radius = 2 + heap * height * dice.between(0.06, 0.22)
    return { x: 20 + along * width, y: art.height - 1 - dice.next() * heap * (height - 1.5 * radius), radius }
  }).sort((a, b) => a.y - b.y)
  for (const { x, y, radius } of billows) {
    const top = y > art.height - height * 0.1 ? 2 : 3
    const shade = (out: number): number => (out > 1.3 ? 2 : Number(out > 0.82))
    art.oval(x, y, radius * 1.35, radius, (u, v) => ramp[top - shade(Math.hypot(u + 0.3, v + 0.45))])
  }
  return art
}

function drawClouds({ clouds }: Season, width: number): Pixels {
  const art = new Pixels(width, FAR_HEIGHT)
  const dice = new Dice('clouds')
  for (let x = -40; x < width; x += dice.between(190, 260)) {
    art.draw(drawCloud(dice, clouds, 220, 84), Math.round(x), EYE - Math.round(dice.between(84, 110)))
  }
  for (let x = 0; x < width; x += dice.between(60, 110)) {
    const size = Math.round(dice.between(10, 22))
    art.draw(drawCloud(dice, clouds, 5 * size, size), Math.round(x), EYE - Math.round(dice.between(104, 170)))
  }
  return art
}

/** Its left is in the sun, as far as a spur that wanders down from the summit. */
function drawPeak(art: Pixels, season: Season, middle: number, top: number, haze: number): void {
  const seed = Math.round(middle)
  const rough = (at: number, salt: number): number =>
    9 * wave(at / 17, seed + salt) + 4 * wave(at / 5, seed + salt + 1) - 6.5
  for (let x = Math.max(0, seed - 220); x < Math.min(art.width, seed + 220); x++) {
    const out = Math.abs(x - middle)
    const ridge = Math.round(top + 1.5 * out ** 0.86 + rough(x, 0) * Math.min(1, out / 14))
    art.box(x, ridge, 1, EYE + 90 - ridge, (_, down) => {
      const [y, below] = [ridge + down, ridge + down - top]
      const spur = middle + below * 0.22 + 1.8 * rough(y, 2) * Math.min(1, below / 16)
      const gully = wave(((x - middle) * 9) / (below + 14) + rough(y, 4) / 9, seed) > 0.76 && down > 3
      const isLit = x < spur ? !gully : gully && below < 50 && down < 16
      const isSummit = below < (season.isWinter ? 44 : 26) + 2 * rough(2 * x, 6)
      const mist = haze + (1 - haze) * 0.8 * band((y - EYE + 36) / 90, 7, x, y)
      return mix(season.peaks[Number(isLit) + 2 * Number(isSummit)], season.sky[1], mist)
    })
  }
}

function drawMountains(season: Season, width: number): Pixels {
  const art = new Pixels(width, FAR_HEIGHT)
  const dice = new Dice('mountains')
  for (let x = 10; x < width + 80; x += dice.between(70, 120))
    drawPeak(art, season, x, EYE - dice.between(25, 55), 0.45)
  for (let x = 60; x < width + 80; x += dice.between(130, 200)) drawPeak(art, season, x, EYE - dice.between(40, 88), 0)
  return art
}

function drawHills({ hills, sky }: Season, width: number): Pixels {
  const art = new Pixels(width, FAR_HEIGHT)
  const dice = new Dice('hills')
  for (const [i, haze] of [0.4, 0].entries()) {
    const ramp = hills.map((color) => mix(color, sky[1], haze))
    const crest = (x: number): number => Math.round(EYE - 6 + 22 * i + 36 * wave(x / 95, 20 + i) + 7 * wave(x / 31, i))
    for (let x = 0; x < width; x++) {
      const lit = 7 + 1.1 * (crest(x - 12) - crest(x + 12))
      art.box(
        x,
        crest(x),
        1,
        FAR_HEIGHT - crest(x),
        (_, y) => ramp[y < 1 || y < lit ? 3 : y < lit + 14 + 4 * dither(x, y) ? 2 : 1],
      )
    }
    for (let x = 0; x < width; x += 2) {
      if (wave(x / 34, 30 + i) < 0.52) continue
      const [y, tall] = [crest(x) + Math.round(14 * hash(x, i) ** 2), Math.round(dice.between(5, 9 + 3 * i))]
      art.box(x - 3, y + 2 - tall, 7, tall, (u, v) => (Math.abs(u - 3) > v / 3 ? undefined : ramp[Number(u < 3)]))
    }
  }
  return art
}

function drawWoods({ woods, hills, isWinter }: Season, width: number): Pixels {
  const art = new Pixels(width, FAR_HEIGHT)
  const dice = new Dice('woods')
  for (const [i, haze] of [0.5, 0].entries()) {
    const ramp = woods.map((color) => mix(color, hills[1], haze))
    const floor = (x: number): number => Math.round(EYE + 66 + 18 * i + 18 * wave(x / 70, 40 + i))
    for (let x = 0; x < width; x++) art.box(x, floor(x), 1, FAR_HEIGHT - floor(x), ramp[0])
    for (let x = 0; x < width; x += Math.round(dice.between(6, 15))) {
      if (isWinter || wave(x / 50, 50 + i) > 0.55)
        drawSkirts(art, dice, [x, floor(x) + 6], dice.between(24, 50), ramp.slice(0, 3))
      else drawClump(art, dice, [x, floor(x) - dice.between(0, 9)], dice.between(9, 15), ramp, 1.5)
    }
  }
  return art
}

/** From the farthest. `parallax` is the share of the camera's movement that each follows. */
export const FAR_LAYERS = [
  { name: 'sky', parallax: 0.02, draw: drawSky },
  { name: 'clouds', parallax: 0.06, draw: drawClouds },
  { name: 'mountains', parallax: 0.12, draw: drawMountains },
  { name: 'hills', parallax: 0.26, draw: drawHills },
  { name: 'woods', parallax: 0.5, draw: drawWoods },
]
