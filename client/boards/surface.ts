import { h } from '../ui/dom.ts';
import { NUMERALS, paintConfetti } from './paint.ts';
import type { Drawing, Point, Scene, Toy } from './toy.ts';

/** The shape of box that a board asks for when it may choose. */
const PREFERRED_SHAPE = 1.4;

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
export function createSurface(toy: Toy, repaint: () => void): Surface {
  const canvas = h('canvas', { width: 0, height: 0 });
  const element = h('div', { class: 'board', role: 'img' }, canvas);
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  let drawing = toy.layOut(PREFERRED_SHAPE);
  element.style.setProperty('--board-shape', `${drawing.width} / ${drawing.height}`);

  function fit({ width, height }: DOMRectReadOnly): void {
    if (width === 0 || height === 0) return;
    drawing = toy.layOut(width / height);
    const scale = Math.min(width / drawing.width, height / drawing.height);
    canvas.style.width = `${drawing.width * scale}px`;
    canvas.width = Math.ceil(drawing.width * scale * devicePixelRatio);
    canvas.height = Math.ceil(drawing.height * scale * devicePixelRatio);
    repaint();
  }

  new ResizeObserver(([box]) => box && fit(box.contentRect)).observe(element);
  canvas.addEventListener('contextrestored', repaint);
  // Without the font, the system's numerals stay.
  document.fonts.load(`1em ${NUMERALS}`).then(repaint, () => undefined);

  return {
    element,
    canvas,
    get drawing(): Drawing {
      return drawing;
    },
    paint(scene): void {
      const { width, height } = drawing;
      pen.setTransform(canvas.width / width, 0, 0, canvas.height / height, 0, 0);
      pen.clearRect(0, 0, width, height);
      pen.lineCap = pen.lineJoin = 'round';
      pen.textAlign = 'center';
      drawing.paint(pen, scene);
      if (scene.cheer > 0 && scene.cheer < 1) paintConfetti(pen, width, height, scene.cheer);
    },
    locate({ clientX, clientY }): Point {
      const box = canvas.getBoundingClientRect();
      const scale = drawing.width / box.width;
      return { x: (clientX - box.left) * scale, y: (clientY - box.top) * scale };
    },
  };
}
