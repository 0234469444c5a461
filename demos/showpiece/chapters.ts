/** The year takes this long, and then begins again. */
export const YEAR_SECONDS = 120

/** Each begins at the game second `at`, and is at its best at `best`. */
export const CHAPTERS = [
  { at: 0, best: 4, title: 'Sunset', caption: 'August. The sun goes down over the bay.' },
  { at: 8, best: 16, title: 'Lamps', caption: 'September. Each lamp has a sensor, and comes on by itself.' },
  { at: 20, best: 33.12, title: 'Storm', caption: 'October. A gale strips the trees, and the street shines.' },
  { at: 43, best: 53, title: 'Fog', caption: 'November. Fog rolls in, and light stands in the air.' },
  { at: 59, best: 75, title: 'Snow', caption: 'January. The same rain, six degrees colder.' },
  { at: 84, best: 93, title: 'Thaw', caption: 'March. The snow melts and runs into the puddles.' },
  { at: 96, best: 104, title: 'Dawn', caption: 'May. The sun rises behind you, through a last shower.' },
  { at: 109, best: 113, title: 'Noon', caption: 'July. The street dries.' },
]
