import type { SentFile } from '../src/protocol.js';

export function sentFileOf(file: File): Promise<SentFile> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, base64: `${reader.result}`.replace(/^.*,/, '') });
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });
}
