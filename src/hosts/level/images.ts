/** The names of the two pictures that a side view takes of a host's tree. */
export const GAME_IMAGE = 'picture of the game'
export const ACTORS_IMAGE = 'picture of the actors'
