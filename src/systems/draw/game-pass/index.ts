// A game's passes in the frame, with the pictures that they may ask for and the copies that take their results back.
import { type Pass, prepareAll } from '../../../gpu/pass'
import { Target, red } from '../../../gpu/target'
import type { SamplerName } from '../../../gpu/uniforms'
import copyShader from '../../../shaders/game-copy.glsl'
import probeShader from '../../../shaders/probe.glsl'
import spriteShader from '../../../shaders/surfaces-sprite.glsl'
import { aimAt } from '../compose/lens'
import type { Gathered } from '../gather/gathered'
import type { DrawPass } from '../graph'
import { Shading } from './shading'
import { type CheckedPass, timedAs } from './source'

/** Each function that a game's shader may call, and the picture behind it. */
const PROBES = [
  { call: /\blightAt\b/, name: 'probeLight', variant: 'LIGHT', sampler: 'u_probedLight' },
  { call: /\bwetnessAt\b/, name: 'probeWetness', variant: 'WETNESS', sampler: 'u_probedWetness' },
  { call: /\bworldAt\b/, name: 'probePlace', variant: 'PLACE', sampler: 'u_probedPlace' },
] as const

function createProbe(scene: Gathered, { name, variant, sampler }: (typeof PROBES)[number]): DrawPass {
  const { device, sight, sprites } = scene
  const target = new Target(device, [variant === 'LIGHT' ? sampler : red(sampler)], scene.depth)
  const probe = device.pass(probeShader, { variant })
  const ofSprites =
    variant === 'WETNESS' && device.pass(spriteShader, { variant: 'WETNESS NEAREST_FIRST', depth: 'test' })
  const run = (): void => {
    target.resize(sight.width, sight.height)
    probe(target)
    if (ofSprites) sprites.batches.drawNearestFirst(ofSprites, target)
  }
  return { name, after: 'lightBuffer', reads: ['u_surfaces', 'u_irradiance', 'u_wetMap'], writes: [sampler], run }
}

/** It is made with the first pass that a game adds. */
export class GamePasses {
  readonly probes: DrawPass[]
  /** The finished picture, for the passes after the lens. The two take turns. */
  private readonly finished: Target[]
  private readonly shaded: Target
  private readonly shadings = new Map<CheckedPass, Shading>()
  private readonly copies: Record<'back' | 'keepingAlpha' | 'out', Pass>
  private hasLensPass = false

  /** `drop` is told of a pass whose functions have thrown. */
  constructor(
    private readonly scene: Gathered,
    private readonly drop: (pass: CheckedPass, error: unknown) => void,
  ) {
    const { device } = scene
    this.probes = PROBES.map((probe) => createProbe(scene, probe))
    this.shaded = new Target(device, ['u_shaded'])
    this.finished = [new Target(device, ['u_shaded']), new Target(device, ['u_shaded'])]
    this.copies = {
      back: device.pass(copyShader),
      keepingAlpha: device.pass(copyShader, { blend: 'replaceKeepingAlpha' }),
      out: device.pass(copyShader, { variant: 'OUTPUT' }),
    }
    // Without them, a frame with a pass after the lens would be empty.
    device.backlog.waitFor(() => prepareAll(this.copies))
  }

  /** Throws if its shader does not compile. */
  add(pass: CheckedPass): void {
    this.shadings.set(pass, new Shading(this.scene, pass))
  }

  remove(pass: CheckedPass): void {
    this.shadings.get(pass)?.destroy()
    this.shadings.delete(pass)
  }

  /** Where the lens draws, if a pass comes after it. */
  get lensTarget(): Target | undefined {
    if (!this.hasLensPass) return undefined
    const { width, height } = this.scene.device.output
    for (const target of this.finished) target.resize(width, height)
    return this.finished[0]
  }

  /** The passes for the frame's graph. */
  plan(): DrawPass[] {
    const last = [...this.shadings.keys()].filter(({ after }) => after === 'lens').at(-1)
    this.hasLensPass = !!last
    const own = [...this.shadings].map(([pass, shading]): DrawPass => {
      const probed = PROBES.filter(({ call }) => call.test(pass.fragment)).map(({ sampler }): SamplerName => sampler)
      const picture = pass.after === 'lens' ? 'output' : 'u_scene'
      const run =
        pass.after === 'lens' ? () => this.afterLens(pass, shading, pass === last) : () => this.inPicture(pass, shading)
      return { name: timedAs(pass), after: pass.after, reads: [picture, ...probed], writes: [picture], run }
    })
    return [...this.probes, ...own]
  }

  private hasValues(pass: CheckedPass, shading: Shading): boolean {
    try {
      shading.readValues()
      return true
    } catch (error) {
      this.drop(pass, error)
      return false
    }
  }

  private inPicture(pass: CheckedPass, shading: Shading): void {
    if (!this.hasValues(pass, shading)) return
    const { device, picture, style, sight } = this.scene
    // Where sprites are finer than the picture, its alpha says what has been drawn over them.
    const isOpaque = (style.hasSky && !style.isTransparent) || sight.fineWidth > 0
    this.shaded.resize(picture.width, picture.height)
    shading.draw(picture.textures[0], this.shaded, isOpaque)
    device.uniforms.u_shaded = this.shaded.textures[0]
    this.copies[isOpaque ? 'keepingAlpha' : 'back'](picture)
  }

  private afterLens(pass: CheckedPass, shading: Shading, isLast: boolean): void {
    const { scene, finished } = this
    if (this.hasValues(pass, shading)) {
      shading.draw(finished[0].textures[0], finished[1], false)
      finished.reverse()
    }
    if (!isLast) return
    scene.device.uniforms.u_shaded = finished[0].textures[0]
    aimAt(scene, true)
    this.copies.out(scene.device.output)
  }
}
