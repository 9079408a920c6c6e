// Reads what packing.py wrote.

async function unpack(base64) {
  const packed = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const end = bytes.indexOf(0);
  return JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)), (_, value) => {
    if (value?.distinct) return Float64Array.from(value.index, (at) => value.distinct[at]);
    if (!value?.array) return value;
    const array = new { uint8: Uint8Array, uint16: Uint16Array, uint32: Uint32Array, float64: Float64Array }[
      value.array
    ](value.length);
    const own = new Uint8Array(array.buffer),
      size = array.BYTES_PER_ELEMENT;
    for (let place = 0, from = end + 1 + value.start; place < size; place++) {
      for (let to = place; to < own.length; to += size) own[to] = bytes[from++];
    }
    return array;
  });
}
