import {
  ChangeDetectionStrategy,
  Component,
  computed,
  input,
  output,
  signal,
  type OutputEmitterRef,
} from '@angular/core';
import type { Layout, Rating, SolverFailure } from '@parlour/mahjong/model';
import type { Check, Move, Sketch, Touch } from '@parlour/mahjong/sketch';
import { ZoomPane } from '@parlour/mahjong/view';
import { Icon, Shortcut } from '@parlour/shared/controls';
import { Dialog } from '@parlour/shared/ui';
import { plural } from '@parlour/shared/wording';
import { SketchCanvas } from './sketch-canvas';
import { ToolBox } from './tool-box';
import type { Tools } from './tools';
import { describeSketch } from './verdict';

/** The canvas with its tools, the word on what is drawn, and what can be done with it. Its children join those deeds. */
@Component({
  selector: 'pl-layout-editor',
  imports: [Dialog, Icon, Shortcut, SketchCanvas, ToolBox, ZoomPane],
  templateUrl: './layout-editor.html',
  styleUrl: './layout-editor.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LayoutEditor {
  readonly sketch = input.required<Sketch>();
  readonly check = input.required<Check>();
  readonly rating = input.required<Rating | SolverFailure | null>();
  readonly canUndo = input.required<boolean>();
  readonly canRedo = input.required<boolean>();
  readonly touched = output<Touch>();
  readonly dragged = output<Touch>();
  readonly moved = output<Move>();
  readonly undone = output();
  readonly redone = output();
  readonly renamed = output<string>();
  readonly played = output<Layout>();
  readonly kept = output<Layout>();
  readonly shared = output<Layout>();

  protected readonly tools = signal<Tools>({
    tool: 'place',
    // A finger is too broad to put one tile exactly beside another.
    hasHalfSteps: !matchMedia('(pointer: coarse)').matches,
    mirrors: { across: false, down: false },
    layer: null,
  });
  protected readonly layerCount = computed(() => (this.sketch().places.at(-1)?.[0] ?? -1) + 1);
  protected readonly maxZoom = computed(() => Math.max(2, this.sketch().width / 10));
  protected readonly verdict = computed(() => describeSketch(this.check(), this.rating()));
  protected readonly floats = computed(() =>
    plural(
      this.check().floating.length,
      $localize`{count, plural, one {# tile floats} other {# tiles float}}`,
    ),
  );
  protected readonly isRefusing = signal(false);

  protected ask(deed: OutputEmitterRef<Layout>): void {
    const { layout } = this.check();
    if (layout.ok) deed.emit(layout.value);
    else this.isRefusing.set(true);
  }
}
