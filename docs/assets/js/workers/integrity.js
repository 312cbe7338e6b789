/** The SHA-256 of some bytes, as Subresource Integrity writes it. @param {BufferSource} bytes */
export async function integrityOf(bytes) {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return `sha256-${btoa(String.fromCharCode(...hash))}`;
}
