// Each of these fills `out` as far as it can, stops there, and returns how many bytes that was. Damaged data throws.
import { Decompress as Inflater, decompressSync } from 'fflate'
import { Decompress as ZstdReader } from 'fzstd'

/** Deflate packs up to about 1,000 to 1, so no step unpacks more than 4 MB. */
const STEP_BYTES = 4096
const FULL = new Error()

interface Stream {
  push(bytes: Uint8Array, isLast: boolean): void
}

function drain(packed: Uint8Array, out: Uint8Array, open: (take: (bytes: Uint8Array) => void) => Stream): number {
  let length = 0
  const stream = open((bytes) => {
    const part = bytes.subarray(0, out.length - length)
    out.set(part, length)
    if ((length += part.length) === out.length) throw FULL
  })
  try {
    for (let at = 0; at < packed.length; at += STEP_BYTES)
      stream.push(packed.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= packed.length)
  } catch (error) {
    if (error !== FULL) throw error
  }
  return length
}

function inflate(packed: Uint8Array, out: Uint8Array): number {
  // A stream costs more to set up than a chunk does to unpack.
  if (packed.length <= STEP_BYTES) return decompressSync(packed, { out }).length
  return drain(packed, out, (take) => new Inflater(take))
}

function numberAt(bytes: Uint8Array, at: number, size: number): number {
  return bytes.subarray(at, at + size).reduceRight((sum, byte) => 256 * sum + byte, 0)
}

/** The decoder makes a window of whatever size a frame asks for, up to 2 GB. So it gets one frame, which asks for little (RFC 8878). */
function unzstd(packed: Uint8Array, out: Uint8Array): number {
  if (numberAt(packed, 0, 4) !== 0xfd2fb528) throw new Error()
  const flags = packed[4]
  const hasWindow = (flags & 0x20) === 0
  const sizeBytes = [hasWindow ? 0 : 1, 2, 4, 8][flags >> 6]
  let end = 5 + Number(hasWindow) + [0, 1, 2, 4][flags & 3] + sizeBytes
  if (numberAt(packed, end - sizeBytes, sizeBytes) > out.length) return out.length
  // No match can reach back farther than all that is unpacked.
  if (hasWindow) packed[5] = Math.min(packed[5], Math.max(0, 32 - Math.clz32(out.length) - 10) << 3)
  for (let isLast = false; !isLast && end < packed.length;) {
    const header = numberAt(packed, end, 3)
    const isRepeat = (header & 6) === 2
    isLast = (header & 1) === 1
    end += 3 + (isRepeat ? 1 : header >> 3)
  }
  return drain(packed.subarray(0, end + (flags & 4)), out, (take) => new ZstdReader(take))
}

export const UNPACKERS: Record<string, (packed: Uint8Array, out: Uint8Array) => number> = {
  zlib: inflate,
  gzip: inflate,
  zstd: unzstd,
}
