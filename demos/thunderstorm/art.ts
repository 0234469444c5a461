export { setImages } from '../day-and-night/art'
