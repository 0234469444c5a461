// A Phaser scene in pixel art, with Arcade physics. Only addWeather knows of wetlight.
import Phaser from 'phaser'
import { type PhaserAttachment, attach } from 'wetlight/phaser'
import { watchArrowKeys } from '../shell/keys'
import { type Strip, drawLevel } from '../town/level'
import { pageOptions } from '../town/page'
import { STREET } from '../town/plans'

const level = drawLevel(STREET, 27, true)
const FLOOR = level.lanternRow + 2
const WALK_SPEED = 60
const JUMP_SPEED = 175

export class Street extends Phaser.Scene {
  wet!: PhaserAttachment
  player!: Phaser.Types.Physics.Arcade.SpriteWithDynamicBody
  private lanterns!: Phaser.GameObjects.Layer
  private readonly keys = watchArrowKeys(['Left', 'Right', 'Up'])

  create(): void {
    const scenery = new Map([level.road, ...level.strips].map((strip) => [strip, this.addStrip(strip, strip.color)]))
    this.addPlayer()
    this.addLanterns()
    this.physics.world.setBounds(0, 0, level.width, FLOOR)
    this.cameras.main.setBounds(0, 0, level.width, level.height).startFollow(this.player, true)
    this.addWeather(scenery)
  }

  override update(): void {
    const { player, keys } = this
    const pointer = this.input.activePointer
    const held = pointer.isDown ? Math.sign(pointer.x - this.scale.width / 2) : 0
    const along = keys.x || held
    const wantsJump = keys.z < 0 || (pointer.isDown && pointer.y < this.scale.height / 2)
    player.setVelocityX(along * WALK_SPEED)
    if (wantsJump && player.body.blocked.down) player.setVelocityY(-JUMP_SPEED)
    if (along) player.setFlipX(along < 0)
    player.play(along ? 'walk' : 'stand', true)
  }

  private addStrip({ top, parallax }: Strip, canvas: HTMLCanvasElement): Phaser.GameObjects.Image {
    return this.add.image(0, top, this.keyOf(canvas)).setOrigin(0).setScrollFactor(parallax, 1)
  }

  private keyOf(canvas: HTMLCanvasElement): string {
    const key = Phaser.Utils.String.UUID()
    this.textures.addCanvas(key, canvas)
    return key
  }

  private addPlayer(): void {
    const frames = level.walker.map((frame) => ({ key: this.keyOf(frame) }))
    this.anims.create({ key: 'walk', frames: frames.slice(0, -1), frameRate: 32, repeat: -1 })
    this.anims.create({ key: 'stand', frames: frames.slice(-1) })
    this.player = this.physics.add.sprite(513, FLOOR, frames[0].key).setOrigin(0.5, 1).setCollideWorldBounds(true)
  }

  private addLanterns(): void {
    const key = this.keyOf(level.lantern)
    const icons = level.lanterns.map((_, i) =>
      this.add
        .image(12 + 14 * i, 14, key)
        .setScrollFactor(0)
        .setAlpha(0.35),
    )
    const lanterns = level.lanterns.map(({ x, y }, i) => this.physics.add.staticImage(x, y - 38 * (i % 2), key))
    this.lanterns = this.add.layer(lanterns)
    this.physics.add.overlap(this.player, lanterns, (_, lantern) => {
      ;(lantern as Phaser.GameObjects.Image).destroy()
      icons.shift()?.setAlpha(1)
      if (icons.length === 0) this.events.emit('won')
    })
  }

  private addWeather(scenery: Map<Strip, Phaser.GameObjects.Image>): void {
    const { player, lanterns } = this
    const wet = (this.wet = attach(this, { ...level.scale, pixelArt: true, ...pageOptions }))
    wet.world.setWeather({ rainMmPerHour: 7, humidity: 0.96, cloudCover: 1, windX: 3 })
    wet.world.setSky({ sunAltitudeDeg: -18, townLux: 4, townColor: '#9a86ea' })

    for (const [strip, image] of scenery) {
      const normals = this.addStrip(strip, strip.normals)
      if (strip === level.road) wet.ground(image, { normals })
      else wet.layer(image, { ...strip.look, normals, emissive: this.addStrip(strip, strip.glow) })
    }
    wet.layer(lanterns, { baseY: level.lanternRow, emissiveNits: 45 })
    wet.layer(player, { baseY: FLOOR, roundness: 0.9, shadow: 'outline' })

    level.lamps.forEach(wet.light)
    level.puddles.forEach(wet.puddle)
    level.awnings.forEach(wet.shelter)
    for (const lantern of lanterns.getChildren() as Phaser.GameObjects.Image[]) {
      wet.light({ ...level.candle, follow: lantern })
    }
    wet.light({ ...level.fill, follow: player })
    wet.caster({ follow: player, height: 46, radius: 5 })
    wet.shelter({ follow: player, y: -53, shape: 'dome', width: 36, height: 7 })
    this.events.once('won', () => wet.world.setWeather('clear', { over: 8 }))
  }
}
