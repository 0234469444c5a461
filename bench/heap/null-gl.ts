// A WebGL2 context that draws nothing, so that Node can run the renderer's own code for thousands of frames.

const IDLE = `activeTexture bindBuffer bindFramebuffer bindRenderbuffer bindSampler bindTexture bindVertexArray
  blendEquation blendEquationSeparate blendFunc blendFuncSeparate clear clearColor clearDepth colorMask compileShader
  deleteBuffer deleteFramebuffer deleteProgram deleteRenderbuffer deleteShader deleteTexture deleteVertexArray depthFunc
  depthMask depthRange disable drawArrays drawBuffers enable flush framebufferRenderbuffer framebufferTexture2D
  generateMipmap getError hint isContextLost linkProgram pixelStorei readPixels renderbufferStorage scissor texImage2D
  texParameteri texStorage2D texSubImage2D uniform1f uniform1i uniform2f uniform3f uniform4f useProgram viewport`

const MAKERS = 'createBuffer createFramebuffer createRenderbuffer createTexture createVertexArray getUniformLocation'

const UNIFORM_TYPES: Record<string, number> = { float: 5126, vec2: 35664, vec3: 35665, vec4: 35666, sampler2D: 35678 }
const ACTIVE_UNIFORMS = 35718
const MAX_TEXTURE_SIZE = 3379
const FRAMEBUFFER_COMPLETE = 36053
const NUMBERS = { FLOAT: 5126, LINK_STATUS: 35714, RENDERER: 7937, RGBA16F: 34842, RGBA32F: 34836 }

interface Program {
  uniforms: { name: string; type: number; size: number }[]
}

function uniformsOf(source: string): Program['uniforms'] {
  const declarations = source.matchAll(/\buniform (\w+) (\w+);/g)
  return Array.from(declarations, ([, type, name]) => ({ name, type: UNIFORM_TYPES[type], size: 1 }))
}

function each(names: string, call: () => unknown): object {
  return Object.fromEntries(names.split(/\s+/).map((name) => [name, call]))
}

export function nullCanvas(width: number, height: number): HTMLCanvasElement {
  const canvas = Object.assign(new EventTarget(), { width, height, getContext: () => gl })
  const gl: object = {
    ...NUMBERS,
    ...each(IDLE, () => 0),
    ...each(MAKERS, () => ({})),
    canvas,
    drawingBufferWidth: width,
    drawingBufferHeight: height,
    getExtension: (name: string) => (name === 'EXT_color_buffer_float' ? {} : null),
    getParameter: (name: number) => (name === NUMBERS.RENDERER ? 'none' : name === MAX_TEXTURE_SIZE ? 16_384 : 32),
    getContextAttributes: () => ({}),
    checkFramebufferStatus: () => FRAMEBUFFER_COMPLETE,
    createShader: () => ({ uniforms: [] }),
    createProgram: () => ({ uniforms: [] }),
    shaderSource: (shader: Program, source: string) => (shader.uniforms = uniformsOf(source)),
    attachShader: (program: Program, shader: Program) => (program.uniforms = shader.uniforms),
    getActiveUniform: (program: Program, index: number) => program.uniforms[index],
    getProgramParameter: (program: Program, name: number) =>
      name === ACTIVE_UNIFORMS ? program.uniforms.length : Number(name === NUMBERS.LINK_STATUS),
  }
  return canvas as unknown as HTMLCanvasElement
}
