import { ChangeDetectionStrategy, Component, output, signal } from '@angular/core';
import { Icon, Shortcut } from '@parlour/shared/controls';

/** The "Open layout" button. While it is on screen, files may also be dropped anywhere. */
@Component({
  selector: 'pl-open-layout',
  imports: [Icon, Shortcut],
  templateUrl: './open-layout.html',
  styleUrl: './open-layout.css',
  host: {
    '(document:dragover)': 'dragOver($event)',
    '(document:dragleave)': 'isDragging.set($event.relatedTarget !== null && isDragging())',
    '(document:drop)': 'drop($event)',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class OpenLayout {
  readonly filesChosen = output<File[]>();

  protected readonly isDragging = signal(false);

  protected choose(picker: HTMLInputElement): void {
    this.emit(picker.files);
    // Without this, choosing the same file again after mending it would do nothing.
    picker.value = '';
  }

  protected dragOver(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    this.isDragging.set(true);
  }

  protected drop(event: DragEvent): void {
    this.isDragging.set(false);
    // The gallery has a button of its own, over the startup screen's.
    if (!event.dataTransfer?.files.length || event.defaultPrevented) return;
    event.preventDefault();
    this.emit(event.dataTransfer.files);
  }

  private emit(files: FileList | null): void {
    if (files?.length) this.filesChosen.emit(Array.from(files));
  }
}
