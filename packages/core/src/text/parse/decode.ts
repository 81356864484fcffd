import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** A file's text, whether it was saved as UTF-8, as UTF-16 with its mark or in the Windows code page. */
export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return legacyHookDecode(bytes, 'windows-1252');
  }
}
