// A game's own pass: it chars the ground where the grass has burnt, and strews it with embers.
import type { World } from 'wetlight'
import type { GamePass } from 'wetlight/render'
import { BURN_SECONDS, type Fuel, REGROW_SECONDS } from './fire'
import { MEADOW } from './scenario'

const GLOW_SECONDS = 9

const fragment = `
float hash(vec2 p) { return fract(sin(dot(p, vec2(127.1, 311.7))) * 43758.5); }

float noise(vec2 p) {
  vec2 i = floor(p), f = smoothstep(0.0, 1.0, fract(p)), o = vec2(0.0, 1.0);
  return mix(mix(hash(i), hash(i + o.yx), f.x), mix(hash(i + o), hash(i + 1.0), f.x), f.y);
}

vec2 cellAt(vec2 i) {
  bool isInside = all(greaterThanEqual(i, vec2(0.0))) && all(lessThan(i, counts));
  return isInside ? cells(int(i.y * counts.x + i.x)).xy : vec2(0.0);
}

// How charred the ground is, and how hot.
vec2 burnAt(vec2 place) {
  vec2 p = (place - corner) / spacing - 0.5, i = floor(p), f = fract(p), o = vec2(0.0, 1.0);
  return mix(mix(cellAt(i), cellAt(i + o.yx), f.x), mix(cellAt(i + o), cellAt(i + 1.0), f.x), f.y);
}

vec4 shade(vec4 color, vec2 uv) {
  vec3 world = worldAt(uv);
  vec2 burn = burnAt(world.xz);
  if (burn.x == 0.0 || world.y > 0.5) return color;
  // Height shifts the pattern, or it would run up each blade as a stripe.
  vec2 p = world.xz - vec2(0.0, 3.0 * world.y);
  float patches = noise(p * 1.7), grain = 0.6 * noise(p * vec2(17.0, 9.0)) + 0.4 * noise(p * vec2(43.0, 21.0));
  float charred = smoothstep(0.0, 0.8, burn.x * (0.35 + 0.5 * patches + grain)) * smoothstep(0.5, 0.2, world.y);
  float ash = smoothstep(0.45, 0.85, grain * 0.6 + patches * 0.5) * (1.0 - wetnessAt(uv));
  // Its light is capped, or the ash under the flames would outshine them.
  vec3 ground = min(lightAt(uv), vec3(1.5, 0.8, 0.5)) * mix(0.012 + 0.02 * grain, 0.12, ash) * vec3(1.05, 0.95, 0.7);
  // As it cools, only the brightest grains are left. They breathe with the air.
  float breath = 0.6 + 0.8 * noise(p * 1.3 - vec2(1.4 * seconds, 0.0));
  float ember = smoothstep(0.0, 0.3, grain + 0.25 * patches + 0.36 * burn.y - 1.0) * breath * sqrt(burn.y);
  vec3 glow = ember * mix(vec3(1.1, 0.09, 0.0), vec3(2.4, 0.6, 0.02), ember) * smoothstep(0.2, 0.02, world.y);
  return vec4(mix(color.rgb, ground + glow, charred), color.a);
}`

export function embers(world: World<typeof Fuel>): GamePass {
  const { left, far, spacing, columns, rows } = MEADOW
  // A grid with a cell for each tuft, so that a pixel reads four items and not the whole list.
  const cells = new Float32Array(4 * columns * rows)

  function fillCells(): Float32Array {
    const { fuel, position } = world.components
    const dryness = 1 / (1 + world.weather.rainMmPerHour / 2)
    for (let row = 0; row < fuel.count; row++) {
      const [age, place] = [fuel.age[row], position.rowOf(fuel.entity[row])]
      const column = Math.floor((position.x[place] - left) / spacing)
      const cell = 4 * (column + columns * Math.floor((position.z[place] - far) / spacing))
      cells[cell] = Math.min(1, (2 * age) / BURN_SECONDS, (REGROW_SECONDS - age) / 6)
      cells[cell + 1] = age > 0 ? dryness * Math.exp(-age / GLOW_SECONDS) : 0
    }
    return cells
  }

  return {
    name: 'embers',
    after: 'compose', // so that flames, smoke and rain are drawn over it
    uniforms: { corner: [left, far], counts: [columns, rows], spacing, seconds: () => world.tick / world.tickRate },
    lists: { cells: fillCells },
    fragment,
  }
}
