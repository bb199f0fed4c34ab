// Text and files on their way out of the page, and into it.
export function download(name: string, extension: string, text: string): void {
  const stem = name
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '');
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  link.download = `${stem.slice(0, 60) || 'fray'}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * False where the browser does not allow it, as on a host without HTTPS. Safari allows it only during
 * a tap, so call this at once, with a promise of text that is still to be made.
 */
export async function copyText(text: string | Promise<string>): Promise<boolean> {
  try {
    const type = 'text/plain';
    const blob = Promise.resolve(text).then((made) => new Blob([made], { type }));
    blob.catch(() => undefined); // whoever made the promise hears of its failure
    await navigator.clipboard.write([new ClipboardItem({ [type]: blob })]);
    return true;
  } catch {
    return false;
  }
}

/** As bytes, since the engine tells the encoding. */
export async function bytesOf(file: File): Promise<Uint8Array> {
  return new Uint8Array(await file.arrayBuffer());
}
