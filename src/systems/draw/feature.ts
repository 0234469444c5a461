import type { State } from '../../state/state'
import type { Gathered } from './gather/gathered'
import type { DrawPass, Resource } from './graph'
import type { DrawHooks, ShaderHook } from './hooks'
import type { Scene } from './scene'
import type { FeatureSwitch } from './switches'

/** A feature's drawing half. It has the name of its simulation half, and draws only a world that has that. */
export interface DrawManifest<S extends State = State> {
  name: string
  /** Where two draw at one place and one depth, the lower goes first. */
  rank: number
  /** Each becomes a macro in every shader. */
  constants?: Record<string, number>
  /** Its code in the shared shaders. */
  glsl?: Partial<Record<ShaderHook, string>>
  /** The part of the shared shaders that it switches on while it is in use. */
  switch?: FeatureSwitch
  /** It can draw what is brighter than white, with no lamp. */
  glows?: boolean
  /** It reads the light volume only where sprites and floors are, if at all. */
  leavesAir?: boolean
  /** Of the whole level and not of the view, so that a pan compiles nothing. */
  isInUse(scene: Scene<S>): boolean
  create(scene: Gathered<S>): DrawParts
}

export interface DrawParts {
  hooks?: Partial<DrawHooks>
  passes?: DrawPass[]
  /** What its hook `drawMaps` writes. */
  maps?: Resource[]
  /** Makes what is otherwise made on first use, so that `renderer.prepare` can compile it. */
  prepare?(): void
}
