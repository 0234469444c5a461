import { compose } from './compose'
import { Translucent } from './compose/translucent'
import type { DrawParts } from './feature'
import { gather } from './gather'
import type { Gathered } from './gather/gathered'
import type { DrawPass, Resource } from './graph'
import { runAll } from './hooks'
import { lightBuffer } from './light-buffer'
import { Mirror } from './mirror'
import { surfaces } from './surfaces'
import { waveStep } from './wave-step'

export const LEVEL_LIGHT = ['u_levelLight', 'u_shadowRows', 'u_faces', 'u_planRows'] as const
export const PLAN = ['u_plan', 'u_roofs', 'u_planSky', 'u_relief', 'u_reliefWet', 'u_marks', 'u_art'] as const
const VOLUME = ['u_volumeLight', 'u_volumeDirection'] as const
const LIGHT = ['u_irradiance', 'u_direction', 'u_glow', 'u_outlines', ...VOLUME] as const
const SURFACES = ['u_surfaces', 'u_floorPlanes'] as const
const MIRRORS = ['u_mirror', 'u_mirrorHeight', 'u_mirrorRough', 'u_paneMirror'] as const

/** What the world uses now. */
interface InUse {
  switches: () => number
  /** Whether a feature may read the light volume away from sprites and floors. */
  air: () => boolean
  /** Whether a later pass looks at the sprites, and does not only draw over them. Bloom skips those that stay within white. */
  readsPicture: (isWithinWhite: boolean) => boolean
}

/** A pass that draws over the picture, among its surfaces and in its light. */
export function overPicture(name: string, reads: readonly Resource[], run: () => void): DrawPass {
  return {
    name,
    reads: ['u_scene', 'u_glow', 'u_levelLight', ...PLAN, ...SURFACES, ...VOLUME, ...reads],
    writes: ['u_scene'],
    run,
  }
}

/** The base's passes up to the lens, in order. Those that call the hooks of features may read whatever these have drawn. */
export function basePasses(scene: Gathered, features: readonly DrawParts[], inUse: InUse): DrawPass[] {
  const translucent = new Translucent(scene)
  const mirror = new Mirror(scene, translucent)
  const maps = features.flatMap((feature) => feature.maps ?? [])
  const stepped = features.flatMap(({ passes = [] }) =>
    passes.flatMap(({ writes }) => writes.filter((name) => name !== 'u_scene')),
  )
  const world = ['u_sprites', 'u_cover', ...SURFACES, ...maps, ...stepped] as const
  return [
    // The one place where the world becomes GPU data.
    { name: 'gather', reads: [], writes: ['u_sprites', 'u_lights', 'u_cover'], run: gather(scene, inUse.switches) },
    { name: 'waveStep', reads: [], writes: ['u_waves'], run: waveStep(scene) },
    {
      name: 'surfaces',
      reads: ['u_sprites', 'u_waves', ...PLAN],
      writes: [...SURFACES, 'u_wetMap', ...maps],
      run: surfaces(scene),
    },
    {
      name: 'lightBuffer',
      reads: ['u_lights', ...SURFACES, ...LEVEL_LIGHT, ...PLAN],
      writes: LIGHT,
      run: lightBuffer(scene, inUse.air),
    },
    { name: 'mirror', reads: [...world, ...VOLUME], writes: MIRRORS, run: () => mirror.drawFirst() },
    {
      name: 'compose',
      reads: [...world, ...LIGHT, ...MIRRORS, 'u_wetMap'],
      writes: ['u_scene'],
      run: compose(scene, mirror, inUse.readsPicture),
    },
    overPicture('farFire', stepped, () => translucent.drawBehindSmoke()),
    overPicture('nearFire', stepped, () => translucent.drawBeforeSmoke()),
    overPicture('rain', ['u_cover'], () => scene.rain.draw()),
    overPicture('refraction', [], () => runAll(scene.hooks.refract)),
  ]
}
