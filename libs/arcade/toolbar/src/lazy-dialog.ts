import {
  ChangeDetectionStrategy,
  Component,
  DestroyRef,
  inject,
  signal,
  viewChild,
  ViewContainerRef,
  type OutputRef,
  type Type,
} from '@angular/core';

/** A dialog that says when it is to be taken out of the page. */
type Closable = Type<{ closed: OutputRef<void> }>;

/** Shows a dialog whose code is fetched when it is asked for. `@defer` would weigh more. */
@Component({
  selector: 'pl-lazy-dialog',
  template: `
    <ng-container #outlet />
    @if (hasFailed()) {
      <p class="problem" role="alert" i18n>
        That could not be loaded. Check the connection, then try again.
      </p>
    }
  `,
  host: { style: 'display: contents' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LazyDialog {
  protected readonly hasFailed = signal(false);

  private readonly lifetime = inject(DestroyRef);
  private readonly outlet = viewChild.required('outlet', { read: ViewContainerRef });

  /** Opens it once it has come, unless the screen has closed or another is open. */
  async open(loading: Promise<Closable>, inputs: Record<string, unknown> = {}): Promise<void> {
    const dialog = await loading.catch(() => null);
    this.hasFailed.set(!dialog);
    if (!dialog || this.lifetime.destroyed || this.outlet().length > 0) return;
    const shown = this.outlet().createComponent(dialog);
    for (const [name, value] of Object.entries(inputs)) shown.setInput(name, value);
    shown.instance.closed.subscribe(() => {
      this.outlet().clear();
    });
  }
}
