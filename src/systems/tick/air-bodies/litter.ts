// What a strong wind raises by itself. It is local: it lives in the rain's box, and writes no shared state.
import { addRow, removeRow } from '../../../ecs/table'
import { chanceOf } from '../../../math/noise'
import { cosDeg, log, sinDeg } from '../../../math/portable'
import { clamp, length2, mix, wrap } from '../../../math/scalar'
import { Wetness } from '../../../physics/balance'
import { snowCover } from '../../../physics/snow'
import { isIndoors } from '../../../queries/cover'
import { openWetnessAt } from '../../../queries/ground'
import type { WindblownState } from '../../../state/features'
import { Body, LOWEST_HEIGHT, feelWind, wind } from './flight'
import { isAsleep, moveBody } from './life'

/** Litter begins at a fresh breeze, and there is no more to raise past a storm. In m/s. */
const FIRST_WIND = 8
const LAST_WIND = 28

/** Pieces in sight for each m/s between those. */
const PIECES_PER_WIND = 10
/** A view from above holds far more ground, and no sky for a leaf to stand out against. */
const PIECES_FROM_ABOVE = 30
const DUST_SHARE = 0.25

/** Ground with this much water on or in it gives no dust, and half the leaves. */
const DAMP_MM = 0.1

const MEAN_SECONDS = 4
const MEAN_LEAF_HEIGHT = 1.5
const MEAN_DUST_HEIGHT = 0.3

const body = new Body()
const wet = new Wetness()

function raise(state: WindblownState, key: number): void {
  const { rainBox: box, pools, stage } = state
  const { litter } = pools
  const x = box.x + box.halfWidth * (2 * chanceOf(key, 1) - 1)
  const z = mix(box.farZ, box.nearZ, chanceOf(key, 2))
  const isDust = chanceOf(key, 3) < DUST_SHARE
  const height = LOWEST_HEIGHT - (isDust ? MEAN_DUST_HEIGHT : MEAN_LEAF_HEIGHT) * log(1 - chanceOf(key, 4))
  const y = Math.max(stage.groundUnder(x, box.top), stage.plan?.coverY(x, z) ?? -Infinity) + height
  if (stage.level && (y < box.bottom || stage.level.isCovered(x, y, 0))) return
  const { waterMm, soakedMm, snowMm } = openWetnessAt(state, x, wet)
  const damp = Math.min(1, (waterMm + soakedMm) / DAMP_MM)
  if (chanceOf(key, 5) >= (1 - snowCover(snowMm)) * (1 - (isDust ? 1 : 0.5) * damp)) return
  if (isIndoors(state, x, y, z)) return
  const row = addRow(litter)
  litter.key[row] = key
  litter.isDust[row] = Number(isDust)
  litter.x[row] = x
  litter.y[row] = y
  litter.z[row] = z
  litter.rotationDeg[row] = 360 * chanceOf(key, 6)
  litter.secondsLeft[row] = MEAN_SECONDS * (0.5 + chanceOf(key, 7))
  litter.width[row] = mix(0.05, 0.11, chanceOf(key, 8))
  litter.wetness[row] = damp
}

function raiseSome(state: WindblownState): void {
  const { weather, tables, clock, air } = state
  const excess = clamp(length2(weather.windX, weather.windZ), FIRST_WIND, LAST_WIND) - FIRST_WIND
  const pieces = state.view.projection.isTop ? PIECES_FROM_ABOVE : PIECES_PER_WIND
  const expected = (excess * pieces * tables.ground.litter[0]) / (MEAN_SECONDS * clock.tickRate)
  if (expected === 0) return
  const count = Math.floor(expected + chanceOf(clock.tick, air.key))
  for (let i = 1; i <= count; i++) raise(state, Math.floor(chanceOf(clock.tick, air.key + i) * 0x3fffffff))
}

function blowDust(state: WindblownState, seconds: number): void {
  const { litter } = state.pools
  feelWind(state, litter, body, seconds)
  body.x += (litter.velocityX[body.row] = wind.x) * seconds
  body.z += (litter.velocityZ[body.row] = wind.z) * seconds
  body.y += (litter.velocityY[body.row] = wind.y) * seconds
  body.y = Math.max(body.y, state.stage.groundUnder(body.x, body.y + MEAN_DUST_HEIGHT) + LOWEST_HEIGHT)
}

/** Of the piece that comes in again at x. In a level that is in the open, and never in rock or a cave. */
function heightOfReturn({ stage: { level, terrain } }: WindblownState, x: number): number {
  if (level) return Math.max(body.y, level.floorY(x, Infinity) + LOWEST_HEIGHT)
  return body.y + terrain.heightAt(x) - terrain.heightAt(body.x)
}

function movePiece(state: WindblownState, row: number, seconds: number): void {
  const { pools, rainBox: box } = state
  const { litter } = pools
  const { plan } = state.stage
  body.row = row
  body.key = litter.key[row]
  body.x = litter.x[row]
  body.y = litter.y[row]
  body.z = litter.z[row]
  body.rotationDeg = litter.rotationDeg[row]
  body.cos = cosDeg(body.rotationDeg)
  body.sin = sinDeg(body.rotationDeg)
  if (litter.isDust[row]) blowDust(state, seconds)
  else moveBody(state, litter, body)
  // What leaves at one side comes in at the other, or the upwind side would be bare.
  const left = box.x - box.halfWidth
  const x = Math.abs(body.x - box.x) > box.halfWidth ? left + wrap(body.x - left, 2 * box.halfWidth) : body.x
  litter.x[row] = x
  litter.y[row] = x === body.x ? body.y : heightOfReturn(state, x)
  const depth = box.nearZ - box.farZ
  litter.z[row] = state.view.projection.isTop ? box.farZ + wrap(body.z - box.farZ, depth) : body.z
  if (plan && (x !== body.x || Math.abs(litter.z[row] - body.z) > depth / 2))
    litter.y[row] = Math.max(litter.y[row], plan.coverY(x, litter.z[row]))
  litter.rotationDeg[row] = body.rotationDeg
}

export function blowLitter(state: WindblownState): void {
  const { litter } = state.pools
  const seconds = 1 / state.clock.tickRate
  raiseSome(state)
  for (let row = litter.count - 1; row >= 0; row--) {
    litter.age[row] += seconds
    litter.secondsLeft[row] -= seconds
    if (litter.secondsLeft[row] <= 0) removeRow(litter, row)
    else if (!isAsleep(state, litter, row, litter.key[row])) movePiece(state, row, seconds)
  }
}
