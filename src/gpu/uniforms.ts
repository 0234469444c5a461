import type { Texture2D } from 'regl'
import type { UniformTypes as Declared } from './uniform-types'

/** With the pictures that only the shaders of games read, and one that is written and never read. */
type UniformTypes = Declared & Record<`u_probed${'Light' | 'Wetness' | 'Place'}` | 'u_paneHeight', 'sampler2D'>

interface Values {
  float: number
  vec2: Float32Array
  vec3: Float32Array
  vec4: Float32Array
  sampler2D: Texture2D
}

export type Uniform = Values[keyof Values]

/** Every uniform that a shader declares, with its type. */
export type Uniforms = { [Name in keyof UniformTypes]: Values[UniformTypes[Name]] }

export type NameOf<Type> = {
  [Name in keyof UniformTypes]: UniformTypes[Name] extends Type ? Name : never
}[keyof UniformTypes]

export type SamplerName = NameOf<'sampler2D'>

/** A size and its reciprocals. In a pixel's shader, `textureSize` costs as much as two fetches, and a division as eight sums. */
export function setSize(out: Float32Array, width: number, height: number): void {
  out[0] = width
  out[1] = height
  out[2] = width && 1 / width
  out[3] = height && 1 / height
}
