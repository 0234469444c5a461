const bits = new DataView(new ArrayBuffer(8))

function avalanche(lane: number): string {
  let h = Math.imul(lane ^ (lane >>> 16), 0x85ebca6b)
  h = Math.imul(h ^ (h >>> 13), 0xc2b2ae35)
  return ((h ^ (h >>> 16)) >>> 0).toString(16).padStart(8, '0')
}

function nextLow(low: number, value: number): number {
  const mixed = Math.imul(low ^ value, 0x9e3779b1)
  return (mixed << 15) | (mixed >>> 17)
}

function nextHigh(high: number, low: number, value: number): number {
  const mixed = Math.imul((high + ((low + value) | 0)) | 0, 0x85ebca77)
  return (mixed << 13) | (mixed >>> 19)
}

/** A 64-bit multiply-and-rotate hash in two lanes. It finds accidents; it does not resist forgery. */
export class Hasher {
  private low = 0x243f6a88
  private high = 0x13198a2e

  word(value: number): void {
    this.low = nextLow(this.low, value)
    this.high = nextHigh(this.high, this.low, value)
  }

  /** The same as `word` for each, with the lanes kept in registers. */
  words(values: Int32Array): this {
    let low = this.low | 0
    let high = this.high | 0
    for (let i = 0, end = values.length; i < end; i++) {
      const value = values[i]
      low = nextLow(low, value)
      high = nextHigh(high, low, value)
    }
    return Object.assign(this, { low, high })
  }

  /** Takes all 64 bits of a number, or a string with its length. */
  add(value: number | string): void {
    if (typeof value === 'string') {
      this.word(value.length)
      for (let i = 0; i < value.length; i++) this.word(value.charCodeAt(i))
      return
    }
    bits.setFloat64(0, value + 0) // adding 0 turns -0 into 0
    this.word(bits.getInt32(0))
    this.word(bits.getInt32(4))
  }

  /** 16 hex digits. */
  digest(): string {
    return avalanche(this.high) + avalanche(this.low ^ this.high)
  }
}
