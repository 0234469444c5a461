// One table for a record on the GPU. TypeScript writes by its offsets, and tools/shaders.ts makes its GLSL.

/** How many floats a field has. */
type Size = 1 | 2 | 3 | 4

interface Options<Name extends string> {
  /** The vertex stage loads the record, and hands the texels of these fields on as flat varyings. */
  readonly carried?: readonly Name[]
  /** The same, as pairs of half floats. A pixel pays as much to read a pair as to read one float, and eight times a sum's cost. */
  readonly halved?: readonly Name[]
  /** The vertex stage works its fields out, and all are carried, or halved. It has no loader. */
  readonly isComputed?: boolean
  /** A shader that defines this macro loads records in its fragment stage, and nothing is carried. */
  readonly loopMacro?: string
  /** The texels from this field on are left to a second loader, `load<Prefix>Rest`. */
  readonly restFrom?: Name
  /** The records do not begin at texel 0, so the loaders take the first one's texel before the index. */
  readonly hasOffset?: boolean
  /** These loaders interpolate from a record to the next, by a share that they take last. */
  readonly blended?: readonly ('Record' | 'Rest')[]
}

export interface Layout<Name extends string = string> extends Options<Name> {
  /** In GLSL its fields are `<prefix>_<name>`. */
  readonly prefix: string
  readonly sizes: Readonly<Record<Name, Size>>
  /** Each field's first float, from the record's own. */
  readonly at: Readonly<Record<Name, number>>
  readonly texels: number
}

/** Fields are packed in order, and none crosses a texel. One that names an earlier field shares its floats, as in a union. */
export function defineLayout<Name extends string>(
  prefix: string,
  fields: Record<Name, Size | NoInfer<Name>>,
  options: Options<NoInfer<Name>> = {},
): Layout<Name> {
  const sizes = {} as Record<Name, Size>
  const at: [Name, number][] = []
  let floats = 0
  for (const [name, field] of Object.entries(fields) as [Name, Size | Name][]) {
    const size = (sizes[name] = typeof field === 'number' ? field : sizes[field])
    const shared = at.find(([other]) => other === field)
    if (!shared && (floats % 4) + size > 4) floats += 4 - (floats % 4)
    at.push([name, shared ? shared[1] : (floats += size) - size])
  }
  return { ...options, prefix, sizes, at: Object.fromEntries(at) as Layout<Name>['at'], texels: Math.ceil(floats / 4) }
}
