import {
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  input,
  linkedSignal,
  signal,
  viewChild,
} from '@angular/core';
import { isInPlay } from '../in-play';
import { ARROWS } from '../navigation';
import { framing, panned, showing, WHOLE, zoomed, type Point, type Room } from './camera';
import { Gesture } from './gesture';

/** The share of the pane by which Shift with an arrow pans. */
const KEY_PAN = 0.25;
/** The pixels of wheel that double the zoom. A pinch on a trackpad comes as a slow wheel with Ctrl. */
const DOUBLING = { wheel: 350, pinch: 70 };
const PIXELS_A_LINE = 30;

/** The room that a board has, in which pinch, wheel, drag and keys zoom and pan it. */
@Component({
  selector: 'pl-zoom-pane',
  template: `
    <div #content [style.--zoom]="drawnZoom()" [style.transform]="transform()"><ng-content /></div>
  `,
  styleUrl: './zoom-pane.css',
  host: {
    '[class.zoomed]': 'isZoomed()',
    '[class.held]': 'isHeld()',
    '(pointerdown)': 'press($event)',
    '(pointermove)': 'move($event)',
    '(document:pointerup)': 'release($event)',
    '(document:pointercancel)': 'release($event)',
    '(wheel)': 'turnWheel($event)',
    '(document:keydown)': 'pressKey($event)',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ZoomPane {
  /** The whole board comes back into view whenever this changes. */
  readonly subject = input.required<unknown>();
  readonly maxZoom = input.required<number>();
  readonly isZoomed = computed(() => this.camera().zoom > 1);

  private readonly pane = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly content = viewChild.required<ElementRef<HTMLElement>>('content');
  private readonly camera = linkedSignal({ source: this.subject, computation: () => WHOLE });
  private readonly gesture = new Gesture();

  protected readonly isHeld = signal(false);
  /** Laying out every tile is slow, so it is done only at powers of four, and never under a finger. */
  protected readonly drawnZoom = linkedSignal<number | null, number>({
    source: () => (this.isHeld() ? null : 4 ** Math.round(Math.log2(this.camera().zoom) / 2)),
    computation: (zoom, previous) => zoom ?? previous?.value ?? 1,
  });
  protected readonly transform = computed(() => {
    const { zoom, x, y } = this.camera();
    return `scale(${zoom / this.drawnZoom()}) translate(${-100 * x}%, ${-100 * y}%)`;
  });

  constructor() {
    // The click that ends a drag must be stopped on its way down, which a host listener cannot do.
    const stopUnlessTap = (event: MouseEvent): void => {
      if (event.detail > 0 && !this.gesture.isTap) event.stopPropagation();
    };
    this.pane.addEventListener('click', stopUnlessTap, { capture: true });
  }

  /** Zooms in by a factor above 1, or out by one below. A focused tile stays in view. */
  zoomBy(factor: number): void {
    this.camera.update((camera) => zoomed(camera, factor, { x: 0, y: 0 }, this.room()));
    const focused = this.pane.querySelector(':focus');
    if (focused) this.reveal([focused]);
  }

  /** Pans until some parts of the board are in view, and zooms out if several need it. */
  reveal(parts: readonly Element[]): void {
    if (!this.isZoomed() || parts.length === 0) return;
    const board = this.content().nativeElement.getBoundingClientRect();
    const box = boxAround(parts);
    const size = { x: box.width / board.width, y: box.height / board.height };
    const middle = {
      x: (box.left - board.left) / board.width + size.x / 2 - 0.5,
      y: (box.top - board.top) / board.height + size.y / 2 - 0.5,
    };
    const show = parts.length > 1 ? framing : showing;
    this.camera.update((camera) => show(camera, middle, size, this.room()));
  }

  protected press(event: PointerEvent): void {
    if (event.button === 0)
      this.gesture.press(event.pointerId, this.pointOf(event), event.isPrimary);
  }

  protected move(event: PointerEvent): void {
    // With nothing to pan, a mouse that slides as it clicks has still clicked.
    if (event.pointerType === 'mouse' && !this.isZoomed()) return;
    const stroke = this.gesture.move(event.pointerId, this.pointOf(event));
    if (!stroke) return;
    this.pane.setPointerCapture(event.pointerId);
    this.isHeld.set(true);
    const room = this.room();
    this.camera.update((camera) =>
      panned(zoomed(camera, stroke.spread, stroke.from, room), stroke.by, room),
    );
  }

  protected release(event: PointerEvent): void {
    if (this.gesture.release(event.pointerId)) this.isHeld.set(false);
  }

  protected turnWheel(event: WheelEvent): void {
    event.preventDefault();
    const unit = event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : PIXELS_A_LINE;
    const [room, across, down] = [this.room(), event.deltaX * unit, event.deltaY * unit];
    const factor = 2 ** (-down / (event.ctrlKey ? DOUBLING.pinch : DOUBLING.wheel));
    this.camera.update((camera) =>
      Math.abs(across) > Math.abs(down)
        ? panned(camera, { x: -across, y: 0 }, room)
        : zoomed(camera, factor, this.pointOf(event), room),
    );
  }

  protected pressKey(event: KeyboardEvent): void {
    const direction = ARROWS[event.key];
    if (!direction || !event.shiftKey || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!isInPlay(this.pane)) return;
    event.preventDefault();
    const [[across, down], room] = [direction, this.room()];
    const by = { x: -across * room.pane.x * KEY_PAN, y: -down * room.pane.y * KEY_PAN };
    this.camera.update((camera) => panned(camera, by, room));
  }

  private pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top, width, height } = this.pane.getBoundingClientRect();
    return { x: clientX - left - width / 2, y: clientY - top - height / 2 };
  }

  private room(): Room {
    const { offsetWidth, offsetHeight, style } = this.content().nativeElement;
    // Events can come faster than frames, so `drawnZoom` may be ahead of what is measured here.
    const drawn = Number(style.getPropertyValue('--zoom'));
    return {
      pane: { x: this.pane.clientWidth, y: this.pane.clientHeight },
      board: { x: offsetWidth / drawn, y: offsetHeight / drawn },
      maxZoom: this.maxZoom(),
    };
  }
}

function boxAround(parts: readonly Element[]): Pick<DOMRect, 'left' | 'top' | 'width' | 'height'> {
  const boxes = parts.map((part) => part.getBoundingClientRect());
  const edges = (side: 'left' | 'right' | 'top' | 'bottom'): number[] =>
    boxes.map((box) => box[side]);
  const [left, top] = [Math.min(...edges('left')), Math.min(...edges('top'))];
  return {
    left,
    top,
    width: Math.max(...edges('right')) - left,
    height: Math.max(...edges('bottom')) - top,
  };
}
