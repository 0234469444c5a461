// Standing between a host and one of its own methods, in a way that can be undone in any order.

type Method = (...args: never[]) => unknown

interface Chain {
  readonly wrappers: ((inner: Method) => Method)[]
  readonly original: Method
  readonly wasOwn: boolean
  readonly entry: Method
  outermost: Method
}

const chains = new WeakMap<object, Map<PropertyKey, Chain>>()

function chainOf(object: Record<PropertyKey, Method>, name: PropertyKey): Chain {
  const byName = chains.get(object) ?? new Map<PropertyKey, Chain>()
  chains.set(object, byName)
  const known = byName.get(name)
  if (known) return known
  const original = object[name]
  const entry: Method = (...args) => chain.outermost(...args)
  const chain: Chain = { wrappers: [], original, wasOwn: Object.hasOwn(object, name), entry, outermost: original }
  byName.set(name, chain)
  object[name] = entry
  return chain
}

/** Puts what `wrapper` makes of a method in its place. Returns the undoing. */
export function wrapMethod<Target extends object, Name extends keyof Target>(
  target: Target,
  name: Name,
  wrapper: (inner: Target[Name]) => Target[Name],
): () => void {
  const object = target as Record<PropertyKey, Method>
  const chain = chainOf(object, name)
  const own = (inner: Method): Method => wrapper(inner as Target[Name]) as Method
  const link = (): void => {
    chain.outermost = chain.wrappers.reduce((inner, wrap) => wrap(inner), chain.original.bind(object) as Method)
  }
  chain.wrappers.push(own)
  link()
  return () => {
    chain.wrappers.splice(chain.wrappers.indexOf(own), 1)
    link()
    // If somebody else has wrapped ours since, it stays and only passes calls on.
    if (chain.wrappers.length > 0 || object[name] !== chain.entry) return
    chains.get(object)?.delete(name)
    if (chain.wasOwn) object[name] = chain.original
    else Reflect.deleteProperty(object, name)
  }
}
