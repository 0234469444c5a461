// A PixiJS game that knows nothing of wetlight: weather.ts adds that.
import { type Application, Container, type Sprite } from 'pixi.js'
import { TILE } from '../art/platformer-cells'
import { Figure } from './figure'
import { watchKeys } from './keys'
import { isIndoors } from './obstacles'
import { Person, TICK } from './person'
import { BAKER_ROUTE, FARMER_ROUTE, HERO_ROUTE } from './routes'
import { Scenery } from './scenery'

/** The middle of the opening view, in tiles. */
const OPENING = { x: 28, y: 16.1 }

/** In pixels a second. */
const PACE = { villager: 24, stroll: 40, played: 60 }

/**
 * The hero may stray this far from the middle of the view, as a share of its size, before the camera follows. It is
 * more while she strolls, so that the opening view holds.
 */
const SLACK = { stroll: 0.24, played: 0.08 }

/** In pixels a tick. */
const FASTEST_PAN = 3

function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value))
}

/** The camera moves by whole pixels and in step with her sprite, or she would shiver against the screen. */
function toward(middle: number, place: number, slack: number): number {
  const [pixel, reach] = [Math.round(place), Math.round(slack)]
  const wanted = clamp(middle, pixel - reach, pixel + reach)
  return middle + clamp(wanted - middle, -FASTEST_PAN, FASTEST_PAN)
}

export class Village {
  readonly camera = new Container({ label: 'camera' })
  /** Everything that stands on the ground, sorted by its foot. */
  readonly standing = new Container({ label: 'standing', sortableChildren: true })
  readonly scenery = new Scenery()
  readonly hero = new Person(HERO_ROUTE, PACE.stroll)
  readonly villagers = [new Person(FARMER_ROUTE, PACE.villager), new Person(BAKER_ROUTE, PACE.villager)]
  /** The clock, and the middle of the view. */
  readonly state = { tick: 0, x: OPENING.x * TILE, y: Math.round(OPENING.y * TILE) }
  private readonly figures = [
    new Figure('hero', this.hero),
    new Figure('farmer', this.villagers[0]),
    new Figure('baker', this.villagers[1]),
  ]
  /** The hero's is the first. */
  readonly people: Sprite[] = this.figures.map(({ sprite }) => sprite)
  readonly player: Sprite = this.people[0]
  private readonly keys = watchKeys()
  private secondsOwed = 0

  constructor(private readonly app: Application) {
    this.standing.addChild(...this.scenery.standing, ...this.people)
    this.camera.addChild(this.scenery.ground, this.standing)
    app.stage.addChild(this.camera)
    this.show()
  }

  get isIndoors(): boolean {
    return isIndoors(this.hero.x, this.hero.y)
  }

  update(seconds: number): void {
    this.secondsOwed += seconds
    const ticks = Math.round(this.secondsOwed / TICK)
    this.secondsOwed -= ticks * TICK
    this.play(ticks)
  }

  play(ticks: number): void {
    const { hero, keys } = this
    for (let i = 0; i < ticks; i++) {
      this.state.tick++
      if (keys.wereUsed) hero.walk(keys.x, keys.z, PACE.played)
      else hero.stroll()
      for (const villager of this.villagers) villager.stroll()
      this.follow(keys.wereUsed ? SLACK.played : SLACK.stroll)
    }
    this.show()
  }

  /** Puts the pictures where the game's state has them. */
  private show(): void {
    const { state, scenery } = this
    const { width, height } = this.app.screen
    for (const figure of this.figures) figure.show()
    scenery.show(state.tick, this.isIndoors)
    this.camera.x = -Math.round(clamp(state.x - width / 2, 0, scenery.ground.width - width))
    this.camera.y = -Math.round(clamp(state.y - height / 2, 0, scenery.ground.height - height))
  }

  private follow(slack: number): void {
    const { hero, state } = this
    const { width, height } = this.app.screen
    state.x = toward(state.x, hero.x, slack * width)
    // Indoors it looks higher, to take in the back wall.
    state.y = toward(state.y, hero.y - (this.isIndoors ? 2 : 0.5) * TILE, slack * height)
  }
}
