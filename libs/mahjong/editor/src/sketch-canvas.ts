import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  input,
  linkedSignal,
  output,
  untracked,
  viewChild,
  type ElementRef,
  type OutputEmitterRef,
} from '@angular/core';
import type { Place } from '@parlour/mahjong/model';
import {
  heightAt,
  overlaps,
  spotNear,
  type Move,
  type Point,
  type Sketch,
  type Touch,
} from '@parlour/mahjong/sketch';
import { ARROWS } from '@parlour/mahjong/view';
import { language, plural } from '@parlour/shared/wording';
import type { Tools } from './tools';

/** The sketch on its grid, which a mouse, a finger and keys draw on. */
@Component({
  selector: 'pl-sketch-canvas',
  templateUrl: './sketch-canvas.html',
  styleUrl: './sketch-canvas.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SketchCanvas {
  readonly sketch = input.required<Sketch>();
  readonly tools = input.required<Tools>();
  readonly floating = input.required<readonly Place[]>();
  /** While it is zoomed, a drag pans it, and so does not draw. */
  readonly isZoomed = input(false);
  readonly touched = output<Touch>();
  readonly dragged = output<Touch>();
  readonly moved = output<Move>();
  /** A key has moved the cursor, which a zoomed canvas must bring into view. */
  readonly pointedOut = output<Element[]>();

  private readonly canvas = viewChild.required<ElementRef<SVGElement>>('canvas');
  private readonly mark = viewChild.required<ElementRef<SVGElement>>('mark');
  private readonly size = computed(() => `${this.sketch().width} ${this.sketch().height}`);
  /** Whether the pointer that is down has drawn, so that its click is spent. */
  private isStroking = false;

  /** Where a lone finger came down, until it has moved far enough to be drawing. */
  private landing: Point | null = null;

  /** The spot of the tile that Enter would place. */
  protected readonly cursor = linkedSignal<string, Point>({
    source: this.size,
    computation: () =>
      untracked(() => ({ x: (this.sketch().width >> 2) * 2, y: (this.sketch().height >> 2) * 2 })),
  });
  protected readonly layers = computed(() => {
    const { places } = this.sketch();
    return [...new Set(places.map(([z]) => z))].map((z) => {
      const tiles = places.filter(([layer]) => layer === z);
      return { z, tiles, path: pathOf(tiles), fill: `hsl(41 68% ${96 - 40 * 0.62 ** z}%)` };
    });
  });
  protected readonly pathOf = pathOf;
  protected readonly whereabouts = computed(() => {
    const [{ x, y }, height] = [this.cursor(), heightAt(this.sketch().places, this.cursor())];
    const [row, column] = [y, x].map((half) => (half / 2 + 1).toLocaleString(language()));
    const pile = plural(
      height,
      $localize`{count, plural, =0 {empty} one {# tile high} other {# tiles high}}`,
    );
    return $localize`Row ${row}:row:, column ${column}:column:: ${pile}:pile:.`;
  });

  constructor() {
    afterRenderEffect(() => {
      this.cursor();
      if (this.canvas().nativeElement.matches(':focus-visible'))
        untracked(() => {
          this.pointedOut.emit([this.mark().nativeElement]);
        });
    });
  }

  /** Puts the cursor and the focus on a tile. */
  pointAt([, x, y]: Place): void {
    this.cursor.set({ x, y });
    this.canvas().nativeElement.focus();
  }

  protected press(event: PointerEvent): void {
    this.isStroking = event.pointerType === 'mouse' && event.button === 0 && !this.isZoomed();
    if (this.isStroking) this.use(this.touched, this.pointOf(event));
    const isLoneFinger = event.pointerType !== 'mouse' && event.isPrimary && !this.isZoomed();
    this.landing = isLoneFinger ? this.pointOf(event) : null;
  }

  protected hover(event: PointerEvent): void {
    const [point, landing] = [this.pointOf(event), this.landing];
    // The pane would take a finger's drag for a pan. A second finger hands it back, for a pinch.
    if (landing ?? this.isStroking) event.stopPropagation();
    if (landing && Math.hypot(point.x - landing.x, point.y - landing.y) > 1) {
      this.use(this.touched, landing);
      [this.landing, this.isStroking] = [null, true];
    }
    if (this.isStroking && event.buttons === 1) this.use(this.dragged, point);
    else if (event.pointerType === 'mouse') this.aim(point);
  }

  protected tap(event: MouseEvent): void {
    if (!this.isStroking) this.use(this.touched, this.pointOf(event));
    this.isStroking = false;
  }

  protected removeUnder(event: MouseEvent): void {
    event.preventDefault();
    this.use(this.touched, this.pointOf(event), 'remove');
  }

  protected pressKey(event: KeyboardEvent): void {
    if (event.shiftKey || event.ctrlKey || event.metaKey || event.altKey) return;
    const [{ tool, mirrors }, direction] = [this.tools(), ARROWS[event.key]];
    const isErasing = event.key === 'Delete' || event.key === 'Backspace';
    if (direction) this.step({ x: direction[0], y: direction[1] });
    else if (!isErasing && event.key !== 'Enter' && event.key !== ' ') return;
    else if (isErasing || tool === 'remove') this.removeAtCursor();
    else if (tool === 'place' && !event.repeat)
      this.touched.emit({ tool, mirrors, at: this.cursor() });
    event.preventDefault();
  }

  /** Moves the cursor or, with the tool for it, a layer or the board. */
  step({ x, y }: Point): void {
    const [{ tool, layer, hasHalfSteps }, { width, height }] = [this.tools(), this.sketch()];
    const by = hasHalfSteps ? { x, y } : { x: 2 * x, y: 2 * y };
    const within = (figure: number, length: number): number =>
      Math.min(Math.max(figure, 0), length - 2);
    if (tool === 'move') this.moved.emit({ layer, by });
    else
      this.cursor.update((at) => ({
        x: within(at.x + by.x, width),
        y: within(at.y + by.y, height),
      }));
  }

  private removeAtCursor(): void {
    const tile = this.sketch().places.findLast((place) => overlaps(place, this.cursor()));
    if (tile)
      this.touched.emit({
        tool: 'remove',
        mirrors: this.tools().mirrors,
        at: { x: tile[1], y: tile[2] },
      });
  }

  private use(said: OutputEmitterRef<Touch>, point: Point, tool = this.tools().tool): void {
    this.aim(point, tool);
    if (tool !== 'move')
      said.emit({
        tool,
        mirrors: this.tools().mirrors,
        at: tool === 'place' ? this.cursor() : point,
      });
  }

  private aim(point: Point, tool = this.tools().tool): void {
    this.cursor.set(spotNear(this.sketch(), point, this.tools().hasHalfSteps && tool === 'place'));
  }

  private pointOf({ clientX, clientY }: MouseEvent): Point {
    const box = this.canvas().nativeElement.getBoundingClientRect();
    const { width, height } = this.sketch();
    return {
      x: ((clientX - box.left) / box.width) * width,
      y: ((clientY - box.top) / box.height) * height,
    };
  }
}

/** A half tile is drawn 3 wide and 4 tall. */
function pathOf(places: readonly Place[]): string {
  return places.map(([, x, y]) => `M${x * 3} ${y * 4}h6v8h-6z`).join('');
}
