import { checkKeys, checkList, checkValue, checked, isInRange } from '../ecs/check'
import { type Field, choice, color, flag, number, whole } from '../ecs/fields'
import { decode, encode } from '../ecs/values'
import { type Canvas, checkContext, contextOf } from '../gpu/context'
import { linearFromPacked } from '../physics/color'
import type { Hosting } from '../systems/draw/hosting'
import { type Quality, TIERS } from '../systems/draw/quality'
import { FLASHES, type Style } from '../systems/draw/setting'
import type { DrawTarget, RendererOptions } from './types'

const FIELDS: Record<string, Field> = {
  restoreState: flag("Whether to put a borrowed context's state back.", true),
  quality: choice('How much detail to draw.', [...(Object.keys(TIERS) as Quality[]), 'auto'], 'high'),
  frameBudgetMs: number('The frame time that auto holds.', { unit: 'ms', default: 1000 / 60, min: 1, max: 1000 }),
  maxEffectPixels: number('Effects get no finer above this.', { unit: 'px', default: 1920 * 1080, min: 10_000 }),
  waitForShaders: flag('Whether every draw waits for its shaders.'),
  streaks: whole('How many streaks of rain to draw.', { max: 4_000_000 }),
  transparent: flag('Whether to leave out the sky and the ground.'),
  look: choice('How colours are shown.', ['physical', 'painted']),
  ambient: color('The least light anywhere.', 0x000000),
  sky: flag('Whether to draw the sky.', true),
  pixelGrid: number('Pixels of art to a metre; 0 for none.', { min: 0, max: 100_000 }),
  flashes: choice('How many flashes to show.', FLASHES),
  timing: flag('Whether to time each draw system.'),
}

const PAINTED_DEFAULTS = { ambient: '#56608a', sky: false }

const PIXELS = whole('A size in pixels.', { max: 65_536 })

export type Settings = Required<Omit<RendererOptions, 'canvas' | 'streaks'>> & { streaks?: number; isBorrowed: boolean }

export function checkOptions(options: RendererOptions): Settings {
  const settings = checked((faults) => {
    const given = checkKeys(options, ['canvas', 'gl', ...Object.keys(FIELDS)], '', faults)
    if (globalThis.matchMedia?.('(prefers-reduced-motion: reduce)').matches) given.flashes ??= 'none'
    if (given.look === 'painted') {
      given.ambient ??= PAINTED_DEFAULTS.ambient
      given.sky ??= PAINTED_DEFAULTS.sky
    }
    const entries = Object.entries(FIELDS).map(([name, field]) => [
      name,
      checkValue(field, given[name] ?? decode(field, field.default), name, faults),
    ])
    return Object.fromEntries(entries) as Settings
  })
  const hasAlpha = settings.transparent || !settings.sky
  const gl = options.gl ? checkContext(options.gl) : contextOf(options.canvas as Canvas, hasAlpha)
  if (options.streaks === undefined) settings.streaks = undefined
  return { ...settings, gl, isBorrowed: !!options.gl }
}

export function checkFeatureNames(input: unknown, features: readonly { name: string }[]): string[] {
  const known = choice(
    'A feature that this renderer draws.',
    features.map(({ name }) => name),
  )
  return checked((faults) =>
    checkList(input, 100, (name, path) => checkValue(known, name, path, faults), 'prepare', faults),
  )
}

function isSize(value: unknown): boolean {
  return isInRange(PIXELS, value) && Number.isInteger(value)
}

function refuseTarget(target: DrawTarget): void {
  checked((faults) => {
    checkValue(PIXELS, target?.width, 'target.width', faults)
    checkValue(PIXELS, target?.height, 'target.height', faults)
  })
}

/** It runs in every draw, so it allocates only to complain. */
export function checkTarget(target: DrawTarget): void {
  if (!isSize(target?.width) || !isSize(target.height)) refuseTarget(target)
}

export function styleOf(settings: Settings, mostPixels: number, hosting: Hosting | undefined): Style {
  const { quality, streaks, maxEffectPixels, pixelGrid, flashes, isBorrowed } = settings
  return {
    tier: TIERS[quality === 'auto' ? 'high' : quality],
    isTransparent: settings.transparent,
    isPainted: settings.look === 'painted',
    ambient: linearFromPacked(encode(FIELDS.ambient, settings.ambient) as number, [0, 0, 0]),
    hasSky: settings.sky,
    ...{ streaks, maxEffectPixels, mostPixels, pixelGrid, flashes, isBorrowed, hosting },
  }
}
