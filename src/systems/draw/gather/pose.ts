/** A place as it is drawn: between the last two ticks, with x from the camera and y from the ground under it. */
export class Pose {
  x = 0
  y = 0
  z = 0
  scale = 1
  rotationDeg = 0
}
