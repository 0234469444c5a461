// The kinds of layer that a recipe is made of, one field table each.
import { type Patch, type Singleton, color, defineComponent, flag, multiplier } from '../ecs/fields'
import { number, share, text, whole } from '../ecs/fields'

type NumberField = ReturnType<typeof number>

const seconds = (meaning: string, initial: number, min = 0.01, max = 60): NumberField =>
  number(meaning, { unit: 's', default: initial, min, max })
const meters = (meaning: string, initial: number, min = 0.001, max = 100): NumberField =>
  number(meaning, { unit: 'm', default: initial, min, max })

const delay = seconds('From the start of the effect to that of this layer.', 0, 0)
const lasts = flag('It goes on until the effect is stopped.')
const offset = meters("How far along the effect's direction it stands.", 0, -100)
const fire = color('Of its fire at the hottest. It deepens as it cools.', 0xffb45a)
const brightness = multiplier('Scales its glow.')

const PARTICLES = {
  delay,
  lasts,
  offset,
  count: whole('How many there are; of a layer that lasts, how many at once.', { default: 32, min: 1, max: 4096 }),
  over: seconds('Their births are spread over this time.', 0, 0),
  life: seconds('Of the longest lived.', 1.5),
  speed: number('Of the fastest, at birth.', { unit: 'm/s', default: 4, min: 0, max: 300 }),
  jitter: share('The most that chance takes from the speed; it takes half as much from life and size.', 0.6),
  coneDeg: number("The full opening about the effect's direction.", { unit: '°', default: 180, min: 0, max: 360 }),
  jets: whole('They leave in this many fingers; 0 for each its own way.', { max: 64 }),
  radius: meters('They are born within this distance.', 0, 0),
  drag: number('How fast they take up the wind.', { unit: '1/s', default: 0.5, min: 0, max: 100 }),
  weight: number('1 falls like a stone, and below 0 rises.', { default: 1, min: -10, max: 10 }),
  swirl: number('The speed of the eddies that drag them.', { unit: 'm/s', min: 0, max: 100 }),
  bounce: share('The share of its speed into a surface that one keeps.', 0.4),
}

const PUFFS = {
  ...PARTICLES,
  count: { ...PARTICLES.count, default: 12, max: 256 },
  drag: { ...PARTICLES.drag, default: 3 },
  weight: { ...PARTICLES.weight, default: -0.3 },
  bounce: { ...PARTICLES.bounce, default: 0 },
  size: meters('Across a puff at birth.', 0.8),
  growth: number('How many times as wide it ends.', { default: 3, min: 0.1, max: 100 }),
  opacity: share('Of a puff at its thickest.', 1),
}

export const LAYERS = {
  sparks: defineComponent('sparks', 'Glowing specks, drawn as streaks.', {
    ...PARTICLES,
    size: meters('Across one.', 0.015),
    fire,
    brightness,
  }),
  smoke: defineComponent('smoke', 'Lit puffs.', { ...PUFFS, color: color('By daylight.', 0x77736e) }),
  fireball: defineComponent('fireball', 'Puffs that burn, and cool into soot.', {
    ...PUFFS,
    color: color('Of the soot, by daylight.', 0x3a3633),
    fire,
    brightness,
    burn: share('The share of its life for which a puff burns.', 0.5),
  }),
  fragments: defineComponent('fragments', 'Lit chips that tumble and come to rest.', {
    ...PARTICLES,
    size: meters('Across the largest.', 0.1),
    color: color('By daylight.', 0x55504a),
    fire,
    burn: share('The share of its life for which one glows.', 0),
  }),
  flame: defineComponent('flame', 'Rolling flame, solved as a fluid.', {
    delay,
    lasts,
    offset,
    seconds: seconds('How long it is fed.', 1),
    width: meters('Of its bed.', 1, 0.05),
    height: meters('Of its tongues, about.', 2, 0.05),
    fire,
    brightness,
    soot: share('How much smoke it leaves.', 0.3),
  }),
  haze: defineComponent('haze', 'A column of hot air.', {
    delay,
    lasts,
    offset,
    seconds: seconds('It fades over this time.', 2),
    width: meters('Of the column.', 1.5),
    height: meters('Of the column.', 3),
    strength: multiplier("1 is a campfire's."),
  }),
  shock: defineComponent('shock', 'A shell of compressed air.', {
    delay,
    offset,
    seconds: seconds('How long it takes to reach its radius.', 0.4),
    radius: meters('Where it dies.', 8),
    thickness: meters('Of the shell.', 1),
    shift: meters('The most that it moves what is behind it.', 0.2, 0),
  }),
  flash: defineComponent('flash', 'A light.', {
    delay,
    lasts,
    offset,
    seconds: seconds('It fades over this time.', 0.3),
    lumens: number('At its brightest.', { unit: 'lm', default: 20_000, min: 0, max: 1e9 }),
    kelvin: number('Its colour temperature.', { unit: 'K', default: 2200, min: 1000, max: 40_000 }),
    color: color('A filter over it.', 0xffffff),
    radius: meters('Of the source. Larger is softer.', 0.5),
    range: meters('Its light ends here.', 12, 0.1, 1000),
    flicker: share('The most of its light that flickering takes.', 0),
  }),
  scorch: defineComponent('scorch', 'Soot on the ground, or on the wall that was hit.', {
    delay,
    lasts,
    seconds: seconds('It stays this long, and fades in the last third.', 20, 0.01, 3600),
    radius: meters('Of the mark.', 1.5),
    opacity: share('At its heart.', 0.9),
    glowSeconds: seconds('How long its embers take to cool.', 0, 0),
  }),
  jolt: defineComponent('jolt', 'A shake of the picture.', {
    delay,
    seconds: seconds('It dies away over this time.', 0.5),
    shift: meters('The most that it moves the frame.', 0.1, 0),
    hz: number('How fast it shakes.', { unit: 'Hz', default: 13, min: 0.1, max: 60 }),
    range: meters('It is half as strong this far from the camera.', 15, 0.1, 10_000),
  }),
  sound: defineComponent('sound', 'A sound, which loops if it lasts.', {
    delay,
    lasts,
    sound: { ...text('"blast", "crack", "fire", "thunder", or the name of a sample.'), default: 'blast' },
    seconds: seconds('It is cut off after this time.', 4),
    gain: multiplier('Scales it.'),
    radius: meters('Within this it has its full gain.', 8, 0.01, 10_000),
    range: meters('It has faded to nothing here.', 300, 0.01, 10_000),
  }),
}

type Layers = typeof LAYERS
export type LayerKind = keyof Layers
export const EFFECT_LAYER_KINDS = Object.keys(LAYERS) as LayerKind[]

/** A layer as a game writes it. */
export type LayerPatch = { [Kind in LayerKind]: { kind: Kind } & Patch<Layers[Kind]> }[LayerKind]

/** A layer with every field, as arrays would hold them. */
export type Layer<Kinds extends LayerKind = LayerKind> = { [K in Kinds]: { kind: K } & Singleton<Layers[K]> }[Kinds]

export type ParticleLayer = Layer<'sparks' | 'smoke' | 'fireball' | 'fragments'>

export interface EffectRecipe {
  /** At most 12. Later ones are drawn over earlier ones. */
  layers: LayerPatch[]
}
