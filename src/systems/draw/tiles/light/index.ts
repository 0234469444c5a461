// The light of a side level: each light's shadows, and the sky and the bounce at each place. The light buffer takes the
// first, and whatever is lit takes the second. Nothing is carried from frame to frame but what the tiles alone decide.

import { vec2, vec3 } from 'gl-matrix'
import { rowOf } from '../../../../ecs/entities'
import { type Pass, prepareAll } from '../../../../gpu/pass'
import { Records } from '../../../../gpu/records'
import { ByteTarget, Target } from '../../../../gpu/target'
import type { TileLevel } from '../../../../queries/tiles/level'
import directShader from '../../../../shaders/level-direct.glsl'
import facesShader from '../../../../shaders/level-faces.glsl'
import lightShader from '../../../../shaders/level-light.glsl'
import matterShader from '../../../../shaders/level-matter.glsl'
import probesShader from '../../../../shaders/level-probes.glsl'
import raysShader from '../../../../shaders/level-rays.glsl'
import rowsShader from '../../../../shaders/level-rows.glsl'
import type { TileState } from '../../../../state/features'
import { MEETS } from '../../../../state/level'
import type { TileMap } from '../../../../state/tile-map'
import { LAYOUT } from '../../constants'
import type { Gathered } from '../../gather/gathered'
import { Stamp } from '../../stamp'
import { writeBeams } from './beams'
import { LATTICE, Lattice } from './lattice'
import { Matter } from './matter'
import { writeSkyBeyond } from './sky-beyond'

const { PROBE_TEXELS, RAY_COLUMNS, RAY_ROWS } = LATTICE
/** Lamplight bounces so many times, and the sky's light once less. */
const BOUNCES = 4
/** Light shows no deeper into rock, in texels. */
const DEEPEST_LIGHT = 48
/** The target of rows grows by so many lights at a time. */
const ROWS_STEP = 32

export class LevelLight {
  private readonly passes: Record<'matter' | 'faces' | 'rays' | 'rows' | 'direct' | 'probes' | 'blur' | 'light', Pass>
  private readonly targets: Record<'faces' | 'rays' | 'rows' | 'direct' | 'light', Target>
  /** Each run reads the one and draws the other. */
  private readonly probes: Target[]
  private readonly lattice: Lattice
  private readonly matter: Matter
  private readonly skyBeyond: Records
  private readonly beams: Records
  private readonly vectors: Record<'gains' | 'rowCount' | 'probeStep', Float32Array>
  /** What the sky beyond the lattice, and the rays, were last followed for. */
  private readonly place = new Stamp()
  private readonly contents = new Stamp()
  private widest: TileMap | undefined = undefined

  constructor(private readonly scene: Gathered<TileState>) {
    const { device } = scene
    this.passes = {
      matter: device.pass(matterShader),
      faces: device.pass(facesShader),
      rays: device.pass(raysShader),
      rows: device.pass(rowsShader),
      direct: device.pass(directShader),
      probes: device.pass(probesShader),
      blur: device.pass(probesShader, { variant: 'BLUR' }),
      light: device.pass(lightShader),
    }
    this.targets = {
      faces: new ByteTarget(device, ['u_faces']),
      rays: new ByteTarget(device, ['u_rayEnds', 'u_rayColors']),
      rows: new ByteTarget(device, ['u_shadowRows']),
      direct: new Target(device, ['u_wallLight']),
      light: new Target(device, ['u_levelLight']),
    }
    this.probes = [0, 1].map(() => new Target(device, ['u_probeSky', 'u_probeLight']))
    this.lattice = new Lattice(scene)
    this.matter = new Matter(scene, this.lattice)
    this.skyBeyond = new Records(device, 'u_skyBeyond')
    this.beams = new Records(device, 'u_beams')
    this.vectors = {
      gains: device.vector('u_levelGains', 3),
      rowCount: device.vector('u_rowCount', 2),
      probeStep: device.vector('u_probeStep', 2),
    }
  }

  draw(level: TileLevel, widest: TileMap): void {
    const { lattice, targets, passes } = this
    const { state, exposure } = this.scene
    const row = rowOf(state.tables.tiles, widest.handle)
    const glow = Math.PI * level.emissiveNits * exposure.lamps
    lattice.update(widest)
    vec3.set(this.vectors.gains, level.skyLight, state.tables.tiles.bounce[row], glow)
    targets.light.resize(lattice.width, lattice.height)
    if (!prepareAll(passes)) return this.leaveOpen()
    this.survey(level, widest, state.tables.tiles.lightDepth[row])
    this.drawRows(level)
    this.drawProbes()
    passes.light(targets.light)
  }

  /** While the shaders compile, light passes every tile. */
  private leaveOpen(): void {
    this.targets.light.clear([0, 0, 0, 1])
    this.vectors.gains[0] = 1
  }

  private survey(level: TileLevel, widest: TileMap, lightDepth: number): void {
    const { lattice, matter, targets, passes, place, contents } = this
    const { width, height, texel, column, row } = lattice
    place.add(widest.revision, widest.size, texel)
    place.add(width, height)
    place.add(column, row)
    contents.add(lightDepth, level.emissiveNits)
    matter.find(contents)
    const hasMoved = place.hasChanged() || widest !== this.widest
    this.widest = widest
    if (!contents.hasChanged() && !hasMoved) return
    if (hasMoved) writeSkyBeyond(this.skyBeyond, widest, lattice)
    matter.draw(passes.matter, level.emissiveNits)
    this.scene.device.uniforms.u_lightDepth = Math.min(Math.max(lightDepth / texel, 1), DEEPEST_LIGHT)
    targets.faces.resize(width, height)
    passes.faces(targets.faces)
    targets.rays.resize((width / PROBE_TEXELS) * RAY_COLUMNS, (height / PROBE_TEXELS) * RAY_ROWS)
    passes.rays(targets.rays)
  }

  private drawRows(level: TileLevel): void {
    const { device, lights, counts } = this.scene
    const { rows } = this.targets
    const wanted = ROWS_STEP * Math.ceil((lights.count + 1) / ROWS_STEP)
    rows.resize(2 * LAYOUT.SHADOW_LINES, Math.min(Math.max(rows.height, wanted), device.largestSide))
    counts.shadowsOverLimit += Math.max(lights.count - rows.height, 0)
    vec2.set(this.vectors.rowCount, Math.min(lights.count, rows.height), rows.height)
    device.uniforms.u_hasGlass = level.meets & MEETS.TINTS
    writeBeams(this.beams, level, this.lattice, lights)
    this.passes.rows(rows)
  }

  private drawProbes(): void {
    const { passes, probes, targets, lattice } = this
    const columns = lattice.width / PROBE_TEXELS
    const rows = lattice.height / PROBE_TEXELS
    targets.direct.resize(columns, rows)
    probes[0].resize(columns, rows)
    probes[1].resize(columns, rows)
    passes.direct(targets.direct)
    const runs = this.vectors.gains[1] > 0 ? BOUNCES : 1
    for (let run = 0; run < runs; run++) this.runProbes(passes.probes, Number(run > 0), Number(run < runs - 1))
    this.runProbes(passes.blur, 1, 0)
    this.runProbes(passes.blur, 0, 1)
  }

  private runProbes(pass: Pass, stepX: number, stepY: number): void {
    const { uniforms } = this.scene.device
    const next = this.probes[0]
    vec2.set(this.vectors.probeStep, stepX, stepY)
    pass(next)
    uniforms.u_probeSky = next.textures[0]
    uniforms.u_probeLight = next.textures[1]
    this.probes.reverse()
  }
}
