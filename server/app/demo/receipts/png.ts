import { crc32, deflateSync } from 'node:zlib';
import { dotsOf } from './letters';
import { INKS, type Ink, type Sheet } from './sheet';

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
/** Eight bits a dot, indexed colour, and no interlacing. */
const FORMAT = Buffer.from([8, 3, 0, 0, 0]);

function word(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, ...parts: Buffer[]): Buffer {
  const body = Buffer.concat([Buffer.from(type), ...parts]);
  return Buffer.concat([word(body.length - type.length), body, word(crc32(body))]);
}

export function toPng({ width, height, margin, bands, texts }: Sheet): Buffer {
  // Each row starts with a byte that names its filter, and zero means none.
  const stride = width + 1;
  const rows = Buffer.alloc(stride * height);
  function fill(ink: Ink, left: number, top: number, across: number, down: number): void {
    const colour = Object.keys(INKS).indexOf(ink);
    for (let y = top; y < top + down; y++) {
      for (let x = left; x < Math.min(left + across, width); x++) rows[y * stride + 1 + x] = colour;
    }
  }

  for (const band of bands) fill(band.ink, 0, band.top, width, band.height);
  for (const { top, size, ink, text } of texts) {
    for (const [index, letter] of Array.from(text).entries()) {
      for (const { x, y } of dotsOf(letter)) fill(ink, margin + (index * 6 + x) * size, top + y * size, size, size);
    }
  }
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', word(width), word(height), FORMAT),
    chunk('PLTE', Buffer.from(Object.values(INKS).flat())),
    chunk('IDAT', deflateSync(rows)),
    chunk('IEND'),
  ]);
}
