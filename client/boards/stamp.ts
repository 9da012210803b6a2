import type { Pen } from './paint.ts';
import type { Point } from './toy.ts';

/** The most pixels that are kept, at four bytes each. */
const MOST_PIXELS = 20_000_000;

/**
 * Puts a picture with its origin at `at`. It is painted only the first time that its `name` is seen at
 * this scale, and `reach` says how far it extends each way. Copying pixels is what keeps 64 boards smooth.
 */
export type Stamp = (name: string, at: Point, reach: Point, paint: (pen: Pen) => void) => void;

const pictures = new Map<string, ImageBitmap>();
let pixels = 0;

/** Readies a pen to draw in a toy's units, each `scale` pixels long. */
export function setUp(pen: Pen, scale: number): void {
  pen.scale(scale, scale);
  pen.lineCap = pen.lineJoin = 'round';
  pen.textAlign = 'center';
  pen.imageSmoothingEnabled = false;
}

export function stampFor(pen: Pen, scale: number): Stamp {
  const prefix = `${scale} `;
  return (name, at, reach, paint) => {
    const picture = pictures.get(prefix + name) ?? keep(prefix + name, paintPicture(reach, scale, paint));
    const { width, height } = picture;
    const left = Math.round(at.x * scale) - width / 2;
    const top = Math.round(at.y * scale) - height / 2;
    pen.drawImage(picture, left / scale, top / scale, width / scale, height / scale);
  };
}

export function forgetStamps(): void {
  pictures.clear();
  pixels = 0;
}

function paintPicture(reach: Point, scale: number, paint: (pen: Pen) => void): ImageBitmap {
  const [x, y] = [Math.ceil(reach.x * scale), Math.ceil(reach.y * scale)];
  const picture = new OffscreenCanvas(2 * x, 2 * y);
  const pen = picture.getContext('2d') as Pen;
  pen.translate(x, y);
  setUp(pen, scale);
  paint(pen);
  return picture.transferToImageBitmap();
}

function keep(key: string, picture: ImageBitmap): ImageBitmap {
  if (pixels > MOST_PIXELS) forgetStamps();
  pixels += picture.width * picture.height;
  pictures.set(key, picture);
  return picture;
}
