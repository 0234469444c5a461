// A drop and a bar in the corner of the screen.
import type Phaser from 'phaser'
import { ICE, INK, WOOD } from '../art/platformer-palette'
import { Pixels } from '../art/platformer-pixels'
import { addPicture } from './scenery'

const LENGTH = 40
const DROP = ['...a...', '...a...', '..aab..', '.aaaab.', 'awaaaab', 'awaaaab', 'aaaaabb', '.abbbb.']

function drawFrame(): Pixels {
  const art = new Pixels(LENGTH + 15, 11).stamp(1, 1, DROP, { a: ICE[3], b: ICE[2], w: ICE[5] })
  art.box(10, 2, LENGTH + 4, 7, (_, y) => WOOD[y === 0 ? 5 : y === 6 ? 2 : 4]).box(11, 3, LENGTH + 2, 5, INK)
  return art.outline(INK, 0.9)
}

/** `share` is asked in every frame, and gives 0 to 1. */
export function addMeter(scene: Phaser.Scene, share: () => number): Phaser.GameObjects.Container {
  const frame = addPicture(scene, 'meter', drawFrame).setOrigin(0)
  const bar = scene.add.rectangle(12, 4, 1, 3, ICE[3]).setOrigin(0)
  scene.events.on('prerender', () => (bar.scaleX = Math.round(LENGTH * share())))
  return scene.add.container(6, 6, [frame, bar]).setScrollFactor(0)
}
