import { MEGABYTE } from '../domain/limits';

/** About an A4 page at 200 dpi, so a teller's small print stays legible, in a long screenshot too. */
const MOST_PIXELS = 4_000_000;

async function asJpeg(file: File): Promise<File> {
  const picture = await createImageBitmap(file);
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (picture.width * picture.height)));
  const canvas = document.createElement('canvas');
  canvas.width = Math.round(picture.width * scale);
  canvas.height = Math.round(picture.height * scale);
  const pen = canvas.getContext('2d');
  if (!pen) return file;
  // JPEG would turn what is transparent black.
  pen.fillStyle = 'white';
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(picture, 0, 0, canvas.width, canvas.height);
  picture.close();
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/jpeg', 0.8));
  if (!blob) return file;
  return new File([blob], `${file.name.replace(/\.\w+$/, '')}.jpg`, { type: blob.type });
}

/** Shrinks a photo before it is uploaded over a slow network. A file that the browser cannot redraw is unchanged. */
export async function shrink(file: File): Promise<File> {
  if (!file.type.startsWith('image/') || file.size <= MEGABYTE) return file;
  const smaller = await asJpeg(file).catch(() => file);
  return smaller.size < file.size ? smaller : file;
}
