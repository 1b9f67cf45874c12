type Field = readonly [bytes: 2 | 4, value: number];

const endSignature = 0x06054b50;
const endSize = 22;

function record(fields: Field[]): ArrayBuffer {
  const view = new DataView(new ArrayBuffer(fields.reduce((sum, [bytes]) => sum + bytes, 0)));
  let place = 0;
  for (const [bytes, value] of fields) {
    if (bytes === 2) view.setUint16(place, value, true);
    else view.setUint32(place, value, true);
    place += bytes;
  }
  return view.buffer;
}

/** A gzip stream is a header of 10 bytes, the deflated data, their CRC and their size. */
async function deflate(text: string): Promise<{ data: ArrayBuffer; crc: number; size: number }> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("gzip"));
  const gzip = await new Response(stream).arrayBuffer();
  const trailer = new DataView(gzip, gzip.byteLength - 8);
  return {
    data: gzip.slice(10, -8),
    crc: trailer.getUint32(0, true),
    size: trailer.getUint32(4, true),
  };
}

/** Returns a ZIP archive with one more file. The archive may not have a comment. */
export async function withFile(
  archive: Uint8Array<ArrayBuffer>,
  path: string,
  text: string,
): Promise<Blob> {
  const end = new DataView(archive.buffer, archive.byteOffset + archive.length - endSize);
  if (end.getUint32(0, true) !== endSignature) throw new Error("the scene is no ZIP archive");
  const count = end.getUint16(10, true) + 1;
  const directoryStart = end.getUint32(16, true);

  const name = new TextEncoder().encode(path);
  const { data, crc, size } = await deflate(text);
  const [version, utf8Flag, deflated, firstDayOf1980] = [20, 0x800, 8, 0x21];
  // prettier-ignore
  const facts = record([
    [2, version], [2, utf8Flag], [2, deflated], [2, 0], [2, firstDayOf1980],
    [4, crc], [4, data.byteLength], [4, size], [2, name.length], [2, 0],
  ]);
  const files = new Blob([
    archive.subarray(0, directoryStart),
    record([[4, 0x04034b50]]),
    facts,
    name,
    data,
  ]);
  // prettier-ignore
  const directory = new Blob([
    archive.subarray(directoryStart, -endSize),
    record([[4, 0x02014b50], [2, version]]),
    facts,
    record([[2, 0], [2, 0], [2, 0], [4, 0], [4, directoryStart]]),
    name,
  ]);
  // prettier-ignore
  const newEnd = record([
    [4, endSignature], [2, 0], [2, 0], [2, count], [2, count],
    [4, directory.size], [4, files.size], [2, 0],
  ]);
  return new Blob([files, directory, newEnd], { type: "application/octet-stream" });
}
