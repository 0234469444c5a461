// A plain Phaser scene. It knows nothing of wetlight: weather.ts adds that.
import Phaser from 'phaser'
import { TILE, solid } from '../art/platformer-cells'
import { POSES, drawHeroFrames } from '../art/platformer-hero'
import { WOOD } from '../art/platformer-palette'
import { drawLift } from '../art/platformer-woodwork'
import { watchArrowKeys } from '../shell/keys'
import { DIG_TICKS, Hero, type Intent, type Surroundings, TICK } from './hero'
import { addFarLayers, addPicture, addProps, alignFarLayers, liftTop } from './scenery'
import { Stroll } from './stroll'
import { Terrain } from './terrain'
import type { Level } from './types'

const TICKS_A_FRAME = { idle: 16, walk: 6, run: 4, jump: 6, fall: 6, dig: DIG_TICKS / POSES.dig.length }
const PULLEY_Y = 10 * TILE + 2

/** The hero may stray this far from the middle of the view, as a share of its size, before the camera follows. */
const SLACK = { x: 0.13, up: 0.27, down: 0.33 }

export class Platformer extends Phaser.Scene {
  readonly hero: Hero
  readonly stroll = new Stroll()
  /** The clock, and the middle of the view. */
  readonly state: { tick: number; x: number; y: number }
  terrain!: Terrain
  farLayers!: Phaser.GameObjects.Image[]
  props!: Phaser.GameObjects.Layer
  lift?: Phaser.GameObjects.Image
  player!: Phaser.GameObjects.Image
  /** Of a point. Weather replaces it. */
  surroundingsAt: (x: number, y: number) => Surroundings = () => ({ friction: 0.85, depth: 0, flowX: 0 })
  /** False for a still, which calls `play` itself. */
  keepsTime = true
  private rope?: Phaser.GameObjects.Rectangle
  private readonly keys = watchArrowKeys()
  private secondsOwed = 0

  constructor(readonly level: Level) {
    super('platformer')
    this.hero = new Hero(level.start)
    this.state = { tick: 0, x: level.opening.x * TILE, y: level.opening.y * TILE }
  }

  create(): void {
    const { plan, lift } = this.level
    this.terrain = new Terrain(this, plan)
    const { walls, ground, grid } = this.terrain
    this.farLayers = addFarLayers(this, ground.width)
    this.children.bringToTop(walls)
    this.props = addProps(this, grid, this.level)
    this.rope = lift && this.add.rectangle(lift.x * TILE, PULLEY_Y, 1, 1, WOOD[5]).setOrigin(0)
    this.children.bringToTop(ground)
    this.lift =
      lift &&
      addPicture(this, 'lift', drawLift)
        .setOrigin(0.5, 0)
        .setX(lift.x * TILE)
    for (const [name, art] of drawHeroFrames()) this.textures.addCanvas(name, art.toCanvas())
    this.player = this.add.image(0, 0, 'idle-0').setOrigin(0.5, 1)
    this.watchDigging()
    this.show()
  }

  override update(_: number, ms: number): void {
    if (!this.keepsTime) return
    this.secondsOwed += Math.min(0.25, ms / 1000)
    const ticks = Math.round(this.secondsOwed / TICK)
    this.secondsOwed -= ticks * TICK
    this.play(ticks)
  }

  play(ticks: number): void {
    const { hero, state } = this
    const { lift } = this.level
    for (let i = 0; i < ticks; i++) {
      const intent = this.intent()
      const y = lift ? liftTop(lift, (state.tick + 1) * TICK) : 0
      const deck = lift && { left: (lift.x - lift.width / 2) * TILE, right: (lift.x + lift.width / 2) * TILE, y }
      state.tick++
      hero.step(this.terrain.grid, intent, deck, this.surroundingsAt(hero.x, hero.y - 1))
      if (intent.digs && this.terrain.grid.at(...intent.digs)) this.edit(...intent.digs)
      if (this.keys.wereUsed || !this.level.staysInView) this.follow()
    }
    this.show()
  }

  /** Puts the pictures where the game's state has them. */
  show(): void {
    const { hero, state, terrain } = this
    const { move } = hero
    const ticks = move === 'dig' ? DIG_TICKS - hero.digTicks : state.tick
    this.player.setTexture(`${move}-${Math.floor(ticks / TICKS_A_FRAME[move]) % POSES[move].length}`)
    this.player.setPosition(Math.round(hero.x), Math.round(hero.y)).setFlipX(hero.facing < 0)
    const liftY = this.level.lift && liftTop(this.level.lift, state.tick * TICK)
    this.lift?.setY(liftY)
    this.rope?.setScale(1, (liftY ?? 0) - PULLEY_Y)
    const { width, height } = this.scale
    const scroll = (corner: number, most: number): number => Math.round(Phaser.Math.Clamp(corner, 0, most))
    this.cameras.main.scrollX = scroll(state.x - width / 2, terrain.ground.width - width)
    this.cameras.main.scrollY = scroll(state.y - height / 2, terrain.ground.height - height)
    alignFarLayers(this.farLayers, height, this.level)
  }

  private intent(): Intent {
    const { x, z, wereUsed } = this.keys
    return wereUsed ? { along: x, jumps: z < 0, drops: z > 0 } : this.stroll.next(this.hero, this.level.legs)
  }

  private follow(): void {
    const { hero, state } = this
    const { width, height } = this.scale
    const { Clamp } = Phaser.Math
    const down = hero.y > 22 * TILE ? 0.15 : SLACK.down
    state.x += 0.12 * (Clamp(state.x, hero.x - SLACK.x * width, hero.x + SLACK.x * width) - state.x)
    state.y += 0.08 * (Clamp(state.y, hero.y - down * height, hero.y - 2 * TILE + SLACK.up * height) - state.y)
  }

  private watchDigging(): void {
    this.input.on('pointerdown', ({ x, y }: Phaser.Input.Pointer) => {
      const at = this.cameras.main.getWorldPoint(x, y)
      this.toggle(Math.floor(at.x / TILE), Math.floor(at.y / TILE))
    })
    this.input.keyboard?.on('keydown-X', () => this.toggle(...this.cellInReach(true)))
    this.input.keyboard?.on('keydown-C', () => this.toggle(...this.cellInReach(false)))
  }

  /** The first full or empty cell before her, or under her while Down is held. Without one, a cell off the map. */
  private cellInReach(isFull: boolean): [column: number, row: number] {
    const { x, y, facing } = this.hero
    const [ahead, row] = [Math.floor((x + facing * 14) / TILE), Math.floor((y - 1) / TILE)]
    const rows = isFull ? [row - 1, row, row + 1] : [row + 1, row, row - 1]
    const cells = this.keys.z > 0 ? [[Math.floor(x / TILE), row + 1]] : rows.map((each) => [ahead, each])
    const [column, found] = cells.find(([c, r]) => Boolean(this.terrain.grid.at(c, r)) === isFull) ?? [-1, -1]
    return [column, found]
  }

  private toggle(column: number, row: number): void {
    this.keys.wereUsed ||= this.terrain.canEdit(column, row)
    this.edit(column, row)
  }

  /** Digs a cell out, or fills it with stone. */
  private edit(column: number, row: number): void {
    const { hero, terrain } = this
    const isFull = terrain.grid.at(column, row) !== undefined
    if (!terrain.canEdit(column, row) || (!isFull && hero.covers(column, row))) return
    hero.digTicks = DIG_TICKS
    // Or one foot would keep her on the rim of a hole that she has dug beneath herself.
    if (column === Math.floor(hero.x / TILE) && row * TILE === hero.y) hero.x = (column + 0.5) * TILE
    terrain.edit(column, row, isFull ? undefined : solid('stone'))
    const held = this.props.getChildren().filter((prop) => prop.getData('cell') === [column, row].join())
    for (const prop of held) prop.destroy()
  }
}
