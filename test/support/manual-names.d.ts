// What the manual's samples take as given, where a page has introduced it in words or in an earlier sample.
import type * as pixi from 'pixi.js'
import type * as wetlight from 'wetlight'
import type * as audio from 'wetlight/audio'
import type * as pixiHost from 'wetlight/pixi'
import type * as render from 'wetlight/render'
import type * as fire from '../../demos/grass-fire/fire'

declare global {
  const world: wetlight.World, a: wetlight.World, b: wetlight.World
  const replay: wetlight.Replay
  const renderer: render.Renderer
  const sound: audio.Sound
  const canvas: HTMLCanvasElement, image: HTMLImageElement, atlas: HTMLImageElement
  const context: AudioContext
  const app: pixi.Application, houses: pixi.Container, hero: pixi.Container
  const x: number, y: number, seconds: number
  const wet: pixiHost.PixiAttachment

  const { createPlayer, diffWorlds, loadImages, loadScenario, restoreWorld, verifyReplay }: typeof wetlight
  const { features }: typeof fire
  const { createRenderer }: typeof render
  const { createSound }: typeof audio
  const { attach }: typeof pixiHost
}
