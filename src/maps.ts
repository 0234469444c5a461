// The entry `wetlight/maps`: Tiled and LDtk maps as scenarios.
export { type MapOptions, loadMap } from './maps/load'
