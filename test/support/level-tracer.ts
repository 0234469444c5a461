// A slow path tracer of side levels, which shares nothing with the engine. Cells are one metre, with y up from the last row's
// bottom. Light is carried in the plane, between matt walls.

const STEP = 1 / 50

export function tracerOf(rows, kinds) {
  let seed = 1
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647
  const kindAt = (x, y) => kinds[rows[rows.length - 1 - Math.floor(y)]?.[Math.floor(x)]]

  /** The last place before a wall, with the way that the wall faces; or nothing. */
  function meet(x, y, alongX, alongY, reach = 3 * rows[0].length) {
    for (let gone = 0; gone < reach && y < rows.length; gone += STEP) {
      const [toX, toY] = [x + STEP * alongX, y + STEP * alongY]
      const beside = kindAt(toX, y)
      const kind = beside ?? kindAt(toX, toY)
      if (kind) return { x, y, kind, normal: beside ? [-Math.sign(alongX), 0] : [0, -Math.sign(alongY)] }
      ;[x, y] = [toX, toY]
    }
  }

  /** In lux on a surface, from a lamp that shines every way alike. */
  function direct(x, y, normal, lamp) {
    const way = [lamp.x - x, lamp.y - y, lamp.z]
    const [flat, whole] = [Math.hypot(way[0], way[1]), Math.hypot(...way)]
    if (meet(x, y, way[0] / flat, way[1] / flat, flat)) return 0
    const cosine = normal.reduce((sum, part, i) => sum + (part * way[i]) / whole, 0)
    return (lamp.lumens / (4 * Math.PI * whole * whole)) * Math.max(cosine, 0)
  }

  /** What one path brings from walls: π times their luminance. */
  function brought(x, y, angle, lamp, bounces) {
    const wall = meet(x, y, Math.cos(angle), Math.sin(angle))
    if (!wall || wall.kind.nits) return wall ? Math.PI * wall.kind.nits : 0
    const onward = Math.atan2(wall.normal[1], wall.normal[0]) + Math.asin(2 * random() - 1)
    const indirect = bounces > 1 ? brought(wall.x, wall.y, onward, lamp, bounces - 1) : 0
    return wall.kind.albedo * ((lamp ? direct(wall.x, wall.y, wall.normal, lamp) : 0) + indirect)
  }

  const meanOf = (count, sample) =>
    Array.from({ length: count }, (_, i) => sample((i + 0.5) / count)).reduce((a, b) => a + b) / count

  return {
    /** In lux on a sheet that faces the eye. */
    lux: (x, y, lamp) =>
      (lamp ? direct(x, y, [0, 0, 1], lamp) : 0) + meanOf(2000, (turn) => brought(x, y, 2 * Math.PI * turn, lamp, 5)),
    /** Of the light that a level surface gets from an even sky. */
    skyShare: (x, y) =>
      meanOf(500, (turn) => {
        const [across, up] = [Math.cos(Math.PI * turn), Math.sin(Math.PI * turn)]
        return meet(x, y, across, up) ? 0 : (Math.PI / 2) * up
      }),
  }
}
