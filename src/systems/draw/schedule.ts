import { compose } from './compose'
import { Translucent } from './compose/translucent'
import { gather } from './gather'
import type { Gathered } from './gather/gathered'
import type { DrawPass } from './graph'
import { lightBuffer } from './light-buffer'
import { Mirror } from './mirror'
import { surfaces } from './surfaces'
import { waveStep } from './wave-step'

const LIGHT = ['u_irradiance', 'u_direction', 'u_glow', 'u_volumeLight'] as const

/** The base's passes up to the lens, in order. */
export function basePasses(scene: Gathered, switchesNow: () => number): DrawPass[] {
  const translucent = new Translucent(scene)
  const mirror = new Mirror(scene, translucent)
  const over = (name: string, reads: DrawPass['reads'], run: () => void): DrawPass => ({
    name,
    reads: ['u_scene', 'u_surfaces', ...reads],
    writes: ['u_scene'],
    run,
  })
  return [
    // The one place where the world becomes GPU data.
    { name: 'gather', reads: [], writes: ['u_sprites', 'u_lights', 'u_level'], run: gather(scene, switchesNow) },
    { name: 'waveStep', reads: [], writes: ['u_waves'], run: waveStep(scene) },
    {
      name: 'surfaces',
      reads: ['u_sprites', 'u_level', 'u_waves'],
      writes: ['u_surfaces', 'u_floorPlanes', 'u_wetMap'],
      run: surfaces(scene),
    },
    { name: 'lightBuffer', reads: ['u_lights', 'u_surfaces', 'u_floorPlanes'], writes: LIGHT, run: lightBuffer(scene) },
    {
      name: 'mirror',
      reads: ['u_sprites', 'u_volumeLight', 'u_smoke', 'u_poolPlaces'],
      writes: ['u_mirror', 'u_paneMirror'],
      run: () => mirror.drawFirst(),
    },
    {
      name: 'compose',
      reads: ['u_sprites', 'u_surfaces', 'u_wetMap', 'u_mirror', 'u_paneMirror', ...LIGHT],
      writes: ['u_scene'],
      run: compose(scene, mirror),
    },
    over('farFire', ['u_volumeLight', 'u_poolPlaces'], () => translucent.drawBehindSmoke()),
    over('nearFire', ['u_volumeLight', 'u_poolPlaces'], () => translucent.drawBeforeSmoke()),
    over('rain', ['u_volumeLight'], () => scene.rain.draw()),
    over('refraction', [], () => scene.refraction.draw()),
  ]
}
