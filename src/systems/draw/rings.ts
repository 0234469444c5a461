import { Records } from '../../gpu/records'
import ringsShader from '../../shaders/surfaces-rings.glsl'
import { ANY_WATER, DENT_CAPACITY } from '../../state/dents'
import { LAYOUT, LOOK } from './constants'
import type { Gathered } from './gather/gathered'
import { RING } from './layouts/ring'

/** The latest so many are drawn. */
const MOST_RINGS = 160

/** Adds the slopes of feet's and pushes' rings to the waters that have no wave field. */
export function rings(scene: Gathered): () => void {
  const { device, state, sight, waters } = scene
  const records = new Records(device, 'u_rings')
  const draw = device.pass(ringsShader, { depth: 'test', blend: 'add' })

  function addRing(at: number, age: number): void {
    const { water, x, z, depthMm, radius } = state.dents
    for (let i = 0; i < waters.standing; i++) {
      const { handle, cell, staged, row } = waters.seen.items[i]
      if (cell > 0 || state.tables.water.iceMm[row] > 0 || (water[at] !== handle && water[at] !== ANY_WATER)) continue
      if (Math.abs(x[at] - staged.x) > staged.halfWidth || Math.abs(z[at] - staged.z) > staged.halfLength) continue
      const ring = records.begin(RING)
      records.put2(ring + RING.at.center, x[at] - sight.x, z[at])
      records.data[ring + RING.at.depthMm] = depthMm[at]
      records.data[ring + RING.at.wavelength] = 1.5 * LOOK.RING_WAVELENGTH + 2 * radius[at]
      records.data[ring + RING.at.water] = i
      records.data[ring + RING.at.age] = age
    }
  }

  return () => {
    if (waters.standing === waters.fields.used) return
    const { dents, clock } = state
    records.size = 0
    const mostTexels = MOST_RINGS * RING.texels
    for (let n = dents.total - 1; n >= Math.max(0, dents.total - DENT_CAPACITY) && records.size < mostTexels; n--) {
      const at = n % DENT_CAPACITY
      const age = sight.seconds - (dents.tick[at] - 1) / clock.tickRate
      if (age >= LAYOUT.RING_LIFE_SECONDS) break
      if (age > 0 && dents.radius[at] > 0) addRing(at, age)
    }
    records.upload()
    draw(scene.surfaces, records.size / RING.texels)
  }
}
