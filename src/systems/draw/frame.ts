// Puts the base, the features and a game's passes together into the passes of one frame.
import type { Pass } from '../../gpu/pass'
import { lens } from './compose/lens'
import { staysWithinWhite } from './compose/painted'
import type { DrawManifest, DrawParts } from './feature'
import { GamePasses } from './game-pass'
import type { CheckedPass } from './game-pass/source'
import { type Gathered, createGathered } from './gather/gathered'
import { type DrawPass, planFrame } from './graph'
import type { DrawHooks } from './hooks'
import { createScene } from './scene'
import { basePasses } from './schedule'
import type { Setting } from './setting'
import { bitOf, casesOf, withBaseSwitches } from './switches'

interface Built extends DrawParts {
  manifest: DrawManifest
  /** Those that it made at once. */
  programs: Pass[]
}

/** What every draw asks of a feature. Manifests differ in shape, and V8 makes garbage to look up a key that one lacks. */
interface Use {
  bit: number
  glows: boolean
  leavesAir: boolean
  isInUse: DrawManifest['isInUse']
}

function useOf({ switch: name, glows = false, leavesAir = false, isInUse }: DrawManifest): Use {
  return { bit: name ? bitOf(name) : 0, glows, leavesAir, isInUse }
}

export class Frame {
  readonly scene: Gathered
  passes: DrawPass[] = []
  private readonly fixed: DrawPass[]
  private readonly features: Built[]
  private readonly uses: Use[]
  private games: GamePasses | undefined

  /** `drop` is told of a game's pass that has failed in a draw. */
  constructor(
    setting: Setting,
    manifests: readonly DrawManifest[],
    private readonly drop: (pass: CheckedPass, error: unknown) => void,
  ) {
    const scene = (this.scene = createGathered(createScene(setting)))
    const drawLens = lens(scene)
    const run = (): void => drawLens(this.games?.lensTarget ?? scene.device.output, this.mayBloom())
    this.features = manifests.map((manifest) => this.build(manifest))
    this.uses = manifests.map(useOf)
    const usesAir = (use: Use): boolean => !use.leavesAir && use.isInUse(scene)
    this.fixed = [
      ...basePasses(scene, this.features, {
        switches: () => withBaseSwitches(scene, this.switchesInUse()),
        air: () => this.uses.some(usesAir),
        // Only what glows refracts.
        readsPicture: (isWithinWhite) => !isWithinWhite || this.hasGlow() || scene.state.eye.glassWetness > 0,
      }),
      { name: 'lens', reads: ['u_scene'], writes: ['output'], run },
    ]
    this.plan()
  }

  /** Throws, and changes nothing, if its shader does not compile. */
  addGamePass(pass: CheckedPass): void {
    this.games ??= new GamePasses(this.scene, this.drop)
    this.games.add(pass)
    this.plan()
  }

  removeGamePass(pass: CheckedPass): void {
    this.games?.remove(pass)
    this.plan()
  }

  /** Starts compiling all that the world uses, in sight or not, and the same with any of the features named `later`. */
  prepare(later: readonly string[]): void {
    const { scene, features } = this
    const { device } = scene
    const wanted = features.filter(({ manifest }) => later.includes(manifest.name) || manifest.isInUse(scene))
    for (const feature of wanted) feature.prepare?.()
    const unwanted = features.flatMap((feature) => (wanted.includes(feature) ? [] : feature.programs))
    const programs = device.passes.filter((pass) => !unwanted.includes(pass))
    let cases = [this.switchesInUse()]
    for (const { manifest } of wanted) {
      const bit = manifest.switch ? bitOf(manifest.switch) : 0
      cases = [...new Set(cases.flatMap((bits) => [bits, bits | bit]))]
    }
    // The present case comes last, so that each pass is left with it.
    for (const bits of cases.reverse().flatMap((each) => casesOf(scene, each))) {
      device.features = bits
      for (const pass of programs) pass.prepare()
    }
  }

  private build(manifest: DrawManifest): Built {
    const { device, hooks } = this.scene
    const first = device.passes.length
    const parts = manifest.create(this.scene)
    for (const [name, hook] of Object.entries(parts.hooks ?? {}))
      (hooks[name as keyof DrawHooks] as unknown[]).push(hook)
    return { ...parts, manifest, programs: device.passes.slice(first) }
  }

  private mayBloom(): boolean {
    const { sight, style, sprites } = this.scene
    // From above, bulbs have halos of their own, which cost far less.
    const isBright = sight.showsPlan && style.isPainted ? sprites.hasEmission : !staysWithinWhite(this.scene)
    return isBright || this.hasGlow()
  }

  /** Of a feature, or perhaps of a game's pass. */
  private hasGlow(): boolean {
    if (this.games) return true
    for (let i = 0; i < this.uses.length; i++) if (this.uses[i].glows && this.uses[i].isInUse(this.scene)) return true
    return false
  }

  private switchesInUse(): number {
    let bits = 0
    for (let i = 0; i < this.uses.length; i++)
      if (this.uses[i].bit && this.uses[i].isInUse(this.scene)) bits |= this.uses[i].bit
    return bits
  }

  private plan(): void {
    const ofFeatures = this.features.flatMap(({ passes = [] }) => passes)
    this.passes = planFrame(this.fixed, [...ofFeatures, ...(this.games?.plan() ?? [])])
  }
}
