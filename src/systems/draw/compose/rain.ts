import { Records } from '../../../gpu/records'
import dropsShader from '../../../shaders/rain-drops.glsl'
import type { Pools } from '../../../state/state'
import { LAYOUT, LOOK } from '../constants'
import type { Sight } from '../gather/sight'
import type { DrawSystem } from '../scene'
import { createFineRain } from './fine-rain'

/** In m², from a diameter in mm squared. A drop takes twice its outline out of a beam, half of it by diffraction. */
const CROSS_SECTION = (2 * Math.PI) / 4e6

/** Splashes are far too small to see one by one. Each simulated droplet stands for this many. */
const DROPLET_CROWD = 130

/** The eye follows a splash, so it is smeared less than a falling drop. */
const DROPLET_SHUTTER_SECONDS = 1 / 45

/** In the order that shaders/rain-drops.glsl reads. */
function writeParticles(records: Records, sight: Sight, pool: Pools['drop'] | Pools['droplet']): void {
  const { x, y, z, velocityX, velocityY, velocityZ, diameterMm, count } = pool
  const crowds = 'crowd' in pool ? pool.crowd : undefined
  const shutter = crowds ? LOOK.SHUTTER_SECONDS : DROPLET_SHUTTER_SECONDS
  const back = sight.rewindSeconds
  const cameraX = sight.x
  const nearestZ = (1 - 2 * LAYOUT.NEAREST_SPREAD) / sight.projection.convergence
  let at = records.claim(2 * count)
  const { data } = records
  for (let row = 0; row < count; row++, at += 8) {
    const size = diameterMm[row]
    data[at] = x[row] - velocityX[row] * back - cameraX
    data[at + 1] = y[row] - velocityY[row] * back
    data[at + 2] = Math.min(z[row] - velocityZ[row] * back, nearestZ)
    data[at + 3] = CROSS_SECTION * size * size * (crowds ? crowds[row] : DROPLET_CROWD)
    data[at + 4] = velocityX[row] * shutter
    data[at + 5] = velocityY[row] * shutter
    data[at + 6] = velocityZ[row] * shutter
    data[at + 7] = size * 1000 - Math.floor(size * 1000) // a chance that stays with the drop
  }
}

/** The rain, lit where it falls and hidden by what stands before it. */
export const rain: DrawSystem = (scene) => {
  const { device, state, sight, picture } = scene
  const records = new Records(device, 'u_drops')
  const drops = device.pass(dropsShader, { depth: 'test', blend: 'over' })
  const drawFineRain = createFineRain(scene)

  return () => {
    drawFineRain()
    records.size = 0
    writeParticles(records, sight, state.pools.drop)
    writeParticles(records, sight, state.pools.droplet)
    records.upload()
    drops(picture, records.size / 2)
  }
}
