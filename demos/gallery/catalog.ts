// Every demo, in the gallery's order. The cards and `npm run thumbnails` both come from this list.

export interface Entry {
  /** Its folder in `demos`. */
  name: string
  title: string
  blurb: string
  /** The game second at which its thumbnail is taken. Without one, that is a screenshot of the page. */
  at?: number
}

function entry(name: string, title: string, at: number | undefined, blurb: string): Entry {
  return { name, title, at, blurb }
}

// prettier-ignore
export const SHELVES: Record<string, Entry[]> = {
  Weather: [
    entry('rainy-night', 'A rainy night', 3, 'Lit rain, a shining road, and a walker to steer through it.'),
    entry('thunderstorm', 'A thunderstorm', 2.1, 'Lightning over the bay, thunder after it, and rain on the lens.'),
    entry('autumn-wind', 'Autumn wind', 14, 'One wind bends the maples, strips them and sails their leaves.'),
    entry('winter', 'Winter', 30, 'Sleet, drifts, footprints, frost and the thaw.'),
    entry('winter-level', 'A winter level', 12, 'Snow on ledges and slopes, in pixel art from the side.'),
    entry('cave', 'A cave', 3, 'Tiles stop light, tint it and bounce it.'),
    entry('umbrella', 'Umbrella', 6, 'Shelters keep a dry column, and drip from the rim.'),
    entry('hills', 'Hills', 8, 'One cloud rains on one stretch, and the hollows fill.'),
    entry('fog', 'Fog', 3, 'Waist-high fog, and shafts of light through a ruin.'),
    entry('showpiece', 'A day and a year', 104, 'The street above, with knobs and a bar to scrub the year by.'),
  ],
  Water: [
    entry('mirror-puddle', 'A mirror in a puddle', 3, 'Each thing is mirrored from its own foot.'),
    entry('ripples', 'Ripples', 4, 'Waves that cross, meet the rim and bend the tiles beneath.'),
    entry('pond', 'A pond', 4, 'Ducks and their wakes, and wind on the water at sunrise.'),
    entry('after-the-rain', 'After the rain', 13, 'A yard dries in the sun, each substance at its own rate.'),
  ],
  Light: [
    entry('day-and-night', 'Day and night', 2, 'The true sun and moon, for any place and date.'),
    entry('many-lights', 'Many lights', 2, 'A canal with a hundred thousand lanterns.'),
    entry('shadows', 'Shadows', 1, 'Five kinds of light, and soft shadows to drag about.'),
    entry('night-sky', 'The night sky', 2, 'Stars, the Milky Way and a moon that waxes and wanes.'),
  ],
  'Fire and smoke': [
    entry('torches', 'Torches', 3, 'Flames that bend in the wind, and light that flickers with them.'),
    entry('explosions', 'Explosions', 2.45, 'Blasts, ricochets and a bonfire on a wet street.'),
    entry('rockets', 'Rockets', 7, 'Coloured trails, stirred into one field of smoke.'),
    entry('chimneys', 'Chimneys', 3, 'Plumes in the dawn wind, and a balloon over a lake.'),
  ],
  'In your game': [
    entry('pixi', 'In PixiJS', 2, 'Your containers, lit and rained on. Switch it off to compare.'),
    entry('phaser', 'In Phaser', 2, 'Pixel art and Arcade physics, with effects on the same grid.'),
    entry('platformer', 'A platformer', 2, 'A Phaser tile level in the rain, with a cave, a lift and digging.'),
    entry('village', 'A village', 2, 'A PixiJS village from above: puddles, a pond, a winter and a house to enter.'),
    entry('flood', 'A flood', 12, 'A storm fills a basin, which spills into a cave. Swim, and dig through the dam.'),
    entry('three', 'In three.js', 2, 'Render targets as layers, at a fair at sunset.'),
    entry('canvas', 'In Canvas 2D', 2, 'No engine at all: plain canvases under a rainbow.'),
    entry('overlay', 'Over a page', 2, 'Rain and glow laid over ordinary elements.'),
    entry('grass-fire', 'A grass fire', 14, 'A feature of your own: a component, a system and a pass.'),
    entry('playground', 'Playground', undefined, 'Build a scene in its picture or its text, or drop in your own map.'),
  ],
}

export const ENTRIES = Object.values(SHELVES).flat()

/** The front page's frames of the platformer: the query of each, by its name. The first is without wetlight. */
export const COMPARED = { plain: 'off', rain: '', night: 'night', snow: 'celsius=-6&rain=5&hour=13' }
