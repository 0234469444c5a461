declare module '*.glsl' {
  const source: string
  export default source
}

declare module 'seedrandom/lib/alea.js' {
  interface AleaState {
    c: number
    s0: number
    s1: number
    s2: number
  }
  export default function alea(seed: string, options: { state: true | AleaState }): { (): number; state(): AleaState }
}

declare module 'regl/dist/regl.min.js' {
  import createRegl from 'regl'
  export default createRegl
}

declare module '*?raw' {
  const text: string
  export default text
}
