// One table for a record on the GPU. TypeScript writes by its offsets, and tools/shaders.ts makes its GLSL.

/** How many floats a field has. */
type Size = 1 | 2 | 3 | 4

export interface Layout<Name extends string = string> {
  /** In GLSL its fields are `<prefix>_<name>`. */
  readonly prefix: string
  readonly sizes: Readonly<Record<Name, Size>>
  /** Each field's first float, from the record's own. */
  readonly at: Readonly<Record<Name, number>>
  readonly texels: number
  /** The vertex stage loads the record, and hands the texels of these fields on to the fragment stage. */
  readonly carried: readonly Name[]
}

/** Fields are packed in order, and none crosses from one texel into the next. */
export function defineLayout<Name extends string>(
  prefix: string,
  sizes: Record<Name, Size>,
  carried: NoInfer<Name>[] = [],
): Layout<Name> {
  let floats = 0
  const at = Object.entries<Size>(sizes).map(([name, size]) => {
    if ((floats % 4) + size > 4) floats += 4 - (floats % 4)
    return [name, (floats += size) - size]
  })
  return { prefix, sizes, carried, at: Object.fromEntries(at), texels: Math.ceil(floats / 4) }
}
