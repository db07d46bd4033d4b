import {
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  input,
  model,
  output,
} from '@angular/core';
import type { Mirrors, Point } from '@parlour/mahjong/sketch';
import { Icon, isDialogOpen, Shortcut } from '@parlour/shared/controls';
import type { Tools } from './tools';

/** The editor's tools, its two mirrors, and undo and redo. */
@Component({
  selector: 'pl-tool-box',
  imports: [Icon, Shortcut],
  templateUrl: './tool-box.html',
  styleUrl: './tool-box.css',
  host: { '(document:keydown)': 'pressChord($event)' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ToolBox {
  readonly tools = model.required<Tools>();
  readonly layerCount = input.required<number>();
  readonly canUndo = input.required<boolean>();
  readonly canRedo = input.required<boolean>();
  readonly undone = output();
  readonly redone = output();
  readonly nudged = output<Point>();

  private readonly element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  protected readonly kinds = [
    { tool: 'place', icon: 'plus', key: 'P', label: $localize`:verb|:Place` },
    { tool: 'remove', icon: 'eraser', key: 'E', label: $localize`Erase` },
    { tool: 'move', icon: 'move', key: 'V', label: $localize`:verb|:Move` },
  ] as const;
  protected readonly mirrors = [
    { axis: 'across', icon: 'flip-horizontal-2', key: 'X', label: $localize`Mirror across` },
    { axis: 'down', icon: 'flip-vertical-2', key: 'Y', label: $localize`Mirror down` },
  ] as const;
  protected readonly nudges = [
    { by: { x: -1, y: 0 }, icon: 'arrow-left', label: $localize`Left` },
    { by: { x: 0, y: -1 }, icon: 'arrow-up', label: $localize`Up` },
    { by: { x: 0, y: 1 }, icon: 'arrow-down', label: $localize`Down` },
    { by: { x: 1, y: 0 }, icon: 'arrow-right', label: $localize`Right` },
  ];
  protected readonly layers = computed(() =>
    Array.from({ length: this.layerCount() }, (_, z) => z),
  );

  protected change(changes: Partial<Tools>): void {
    this.tools.update((tools) => ({ ...tools, ...changes }));
  }

  protected toggleMirror(axis: keyof Mirrors): void {
    const { mirrors } = this.tools();
    this.change({ mirrors: { ...mirrors, [axis]: !mirrors[axis] } });
  }

  /** In a text field these keys stay the browser's. */
  protected pressChord(event: KeyboardEvent): void {
    if (!event.ctrlKey && !event.metaKey) return;
    const isTyping = event.target instanceof HTMLInputElement && event.target.type === 'text';
    const key = event.key.toLowerCase();
    if (!['z', 'y'].includes(key) || isTyping || isDialogOpen(this.element)) return;
    event.preventDefault();
    (key === 'y' || event.shiftKey ? this.redone : this.undone).emit();
  }
}
