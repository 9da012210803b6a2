import { h, setAttribute, svg, type View } from '../ui/dom.ts';
import './chart.css';
import { createLegend } from './legend.ts';
import { type Plot, plot } from './plot.ts';
import type { ChartModel, ChartOptions, Line } from './types.ts';

export interface LineChart extends View<ChartModel> {
  /** Draws a cursor at `x`, and reads the lines off there. Cheap enough for every frame. */
  pointAt(x: number | null): void;
}

/** Fills its width. Lines differ by pattern as well as by colour. */
export function createLineChart(options: ChartOptions): LineChart {
  const picked = svg('g');
  const picture = svg('svg', { role: 'img', 'aria-label': options.label });
  const frame = h('div', { class: 'chart-frame' }, picture);
  const element = h('div', { class: 'chart' }, frame);
  let model: ChartModel = { lines: [] };
  let legend: View<number | null> | undefined;
  let drawn: Plot | undefined;
  let singledOut: Line | undefined;
  let pointed: number | null = null;
  let hovered: number | null = null;

  function draw(): void {
    if (frame.clientWidth === 0) return;
    drawn = plot(model, options, frame.clientWidth, frame.clientHeight);
    picture.replaceChildren(...drawn.shapes, picked, drawn.cursor);
    singleOut(singledOut);
    showCursor();
  }

  function singleOut(line: Line | undefined): void {
    singledOut = line;
    picked.replaceChildren(...(line && drawn ? [drawn.draw(line, 'picked')] : []));
  }

  function showCursor(): void {
    const x = hovered ?? pointed;
    legend?.update(x);
    if (!drawn) return;
    const pixel = drawn.toPixel(drawn.fromPixel(drawn.toPixel(x ?? 0)));
    setAttribute(drawn.cursor, 'visibility', x === null ? 'hidden' : null);
    setAttribute(drawn.cursor, 'transform', `translate(${pixel})`);
  }

  function xUnder({ clientX }: MouseEvent): number {
    return drawn?.fromPixel(clientX - frame.getBoundingClientRect().left) ?? 0;
  }

  function hover(x: number | null): void {
    hovered = x;
    showCursor();
  }

  frame.addEventListener('pointermove', (event) => hover(xUnder(event)));
  frame.addEventListener('pointerleave', () => hover(null));
  frame.addEventListener('click', (event) => options.onPick?.(xUnder(event)));
  new ResizeObserver(draw).observe(frame);

  return {
    element,
    update(next): void {
      model = next;
      singledOut = undefined;
      legend?.element.remove();
      legend = createLegend(model, options.formatY, singleOut);
      element.append(legend.element);
      draw();
    },
    pointAt(x): void {
      pointed = x;
      showCursor();
    },
  };
}
