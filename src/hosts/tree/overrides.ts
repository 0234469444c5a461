import { List } from '../../ecs/list'

/** Stands for a property that the object did not have of its own. */
const INHERITED = Symbol()

/** Changes to a host's objects that last only while it draws, so that the game never sees them. */
export class Overrides {
  /** In fours: the object, the key, the value that it had, and what to call when that changes. */
  private readonly undoings = new List<unknown>()

  /** For `undoTo`. */
  get mark(): number {
    return this.undoings.count
  }

  set<Target extends object>(object: Target, key: string, value: unknown, onChange?: (object: Target) => void): void {
    const before = Reflect.get(object, key)
    const wasOwn = Object.hasOwn(object, key)
    Reflect.set(object, key, value)
    const { undoings } = this
    undoings.push(object)
    undoings.push(key)
    undoings.push(!wasOwn && Object.hasOwn(object, key) ? INHERITED : before)
    undoings.push(onChange)
    onChange?.(object)
  }

  undoTo(mark: number): void {
    const { undoings } = this
    const { items } = undoings
    for (; undoings.count > mark; undoings.count -= 4) {
      const at = undoings.count - 4
      const object = items[at] as object
      if (items[at + 2] === INHERITED) Reflect.deleteProperty(object, items[at + 1] as string)
      else Reflect.set(object, items[at + 1] as string, items[at + 2])
      ;(items[at + 3] as ((object: object) => void) | undefined)?.(object)
      items.fill(undefined, at, at + 4)
    }
  }
}
