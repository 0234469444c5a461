/** The numbers that something was last drawn from. It tells when to draw again, and makes no garbage. */
export class Stamp {
  private readonly numbers: number[] = []
  private count = 0
  private lastCount = -1
  private differs = false

  add(first: number, second = 0, third = 0): void {
    this.note(first)
    this.note(second)
    this.note(third)
  }

  /** Whether what was added since the last call differs from what was added before that. */
  hasChanged(): boolean {
    const hasChanged = this.differs || this.count !== this.lastCount
    this.lastCount = this.count
    this.count = 0
    this.differs = false
    return hasChanged
  }

  private note(value: number): void {
    this.differs ||= this.numbers[this.count] !== value
    this.numbers[this.count++] = value
  }
}
