import { defineComponent, flag, number, size } from '../ecs/fields'

export const Fog = defineComponent('fog', 'A bank of fog. It lies on the ground, and a world can have eight.', {
  visibility: number('How far one sees inside it.', { unit: 'm', default: 40, min: 0.5, max: 100_000 }),
  top: size('How far above the ground, and its own y, it ends.', 30),
  softness: size('It thins out over this much below its top.', 0.5),
  hasEdge: flag('It lies only past an edge through its position.'),
  edgeDeg: number('The way into it: 0 is +x, 90 away from the eye, 180 is -x.', { unit: '°', min: -360, max: 360 }),
  ease: size('It thickens over this much past its edge.', 5),
  lean: number('How far its edge draws back for each metre of height. Negative overhangs.', { min: -100, max: 100 }),
})
