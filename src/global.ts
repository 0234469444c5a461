// The script-tag bundle: everything for the browser, as the global `wetlight`.
export * as canvas from './canvas'
export * from './index'
export * as phaser from './phaser'
export * as pixi from './pixi'
export * from './render'
export * as three from './three'
