import { h } from '../ui/dom.ts';
import { NUMERALS, type Pen, paintConfetti } from './paint.ts';
import { forgetStamps, setUp, stampFor } from './stamp.ts';
import type { Drawing, Point, Scene, Toy } from './toy.ts';

/** The shape of box that a board asks for when it may choose. */
const PREFERRED_SHAPE = 1.4;

let numeralsLoaded: Promise<void> | undefined;

/** A canvas that keeps a toy as large as its box allows, and sharp. */
export interface Surface {
  readonly element: HTMLElement;
  readonly canvas: HTMLCanvasElement;
  readonly drawing: Drawing;
  paint(scene: Scene): void;
  /** Where a pointer is, in the drawing's units. */
  locate(event: PointerEvent): Point;
}

/** `repaint` is called when the canvas has lost its picture, or could show a better one. */
export function createSurface(toy: Toy, isPlayed: boolean, repaint: () => void): Surface {
  const canvas = h('canvas', { width: 0, height: 0 });
  const element = h('div', { class: 'board', role: 'img' }, canvas);
  // Chromium goes over every 2D canvas in each frame, changed or not. So a watched board is handed finished pictures.
  const draft = isPlayed ? undefined : new OffscreenCanvas(0, 0);
  const pen = (draft?.getContext('2d') ?? canvas.getContext('2d')) as Pen;
  let drawing = toy.layOut(PREFERRED_SHAPE);
  let scale = 0;
  element.style.setProperty('--board-shape', `${drawing.width} / ${drawing.height}`);

  function fit({ width, height }: DOMRectReadOnly): void {
    if (width === 0 || height === 0) return;
    drawing = toy.layOut(width / height);
    // Whole pixels, so that the tiles of a grid have one scale and share their stamps.
    canvas.width = Math.floor(Math.min(width, (height * drawing.width) / drawing.height) * devicePixelRatio);
    scale = canvas.width / drawing.width;
    canvas.height = Math.ceil(drawing.height * scale);
    if (draft) [draft.width, draft.height] = [canvas.width, canvas.height];
    canvas.style.width = `${canvas.width / devicePixelRatio}px`;
    repaint();
  }

  function repaintAfresh(): void {
    forgetStamps();
    repaint();
  }

  new ResizeObserver(([box]) => box && fit(box.contentRect)).observe(element);
  pen.canvas.addEventListener('contextrestored', repaintAfresh);
  // If the font fails to load, the system's numerals stay.
  numeralsLoaded ??= document.fonts.load(`1em ${NUMERALS}`).then(forgetStamps, forgetStamps);
  void numeralsLoaded.then(repaint);

  return {
    element,
    canvas,
    get drawing(): Drawing {
      return drawing;
    },
    paint(scene): void {
      if (scale === 0) return;
      pen.resetTransform();
      pen.clearRect(0, 0, canvas.width, canvas.height);
      setUp(pen, scale);
      drawing.paint(pen, stampFor(pen, scale), scene);
      if (scene.cheer > 0 && scene.cheer < 1) paintConfetti(pen, drawing.width, drawing.height, scene.cheer);
      if (draft) canvas.getContext('bitmaprenderer')?.transferFromImageBitmap(draft.transferToImageBitmap());
    },
    locate({ clientX, clientY }): Point {
      const box = canvas.getBoundingClientRect();
      const units = drawing.width / box.width;
      return { x: (clientX - box.left) * units, y: (clientY - box.top) * units };
    },
  };
}
