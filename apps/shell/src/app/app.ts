import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  Injector,
  signal,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import {
  NavigationEnd,
  NavigationError,
  RouteConfigLoadStart,
  Router,
  RouterOutlet,
} from '@angular/router';
import { CATALOGUE } from '@parlour/arcade/catalogue';
import { PictureNotice, SafariNotice, StorageNotice, UpdateNotice } from '@parlour/arcade/notices';
import { isFetchingScripts, StrayInputGuard } from '@parlour/arcade/safeguards';
import { focusScreen } from '@parlour/shared/controls';
import { takeOver } from './take-over';

/** Shows the current screen, starts each new one at its top, and says if one is slow or fails to load. */
@Component({
  selector: 'pl-app',
  imports: [PictureNotice, RouterOutlet, SafariNotice, StorageNotice, UpdateNotice],
  hostDirectives: [StrayInputGuard],
  templateUrl: './app.html',
  styleUrl: './app.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class App {
  /** Until the first screen, the page itself says that it is loading. */
  private readonly hasStarted = signal(false);
  private readonly isAwaitingRoute = signal(false);

  protected readonly isLoading = computed(
    () => this.hasStarted() && (this.isAwaitingRoute() || isFetchingScripts()),
  );
  /** The name of what the latest navigation could not load. */
  protected readonly notLoaded = signal<string | null>(null);

  constructor() {
    const element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    const injector = inject(Injector);
    const arrive = (): void => {
      element.ownerDocument.documentElement.scrollTop = 0;
      focusScreen(element);
    };

    inject(Router)
      .events.pipe(takeUntilDestroyed())
      .subscribe((event) => {
        this.isAwaitingRoute.set(event instanceof RouteConfigLoadStart);
        if (!(event instanceof NavigationEnd || event instanceof NavigationError)) return;
        const carryOn = takeOver(element);
        this.hasStarted.set(true);
        this.notLoaded.set(event instanceof NavigationError ? nameOf(event.url) : null);
        if (event instanceof NavigationEnd) afterNextRender(carryOn ?? arrive, { injector });
      });
  }
}

function nameOf(address: string): string {
  const [path] = address.split('?');
  return CATALOGUE.find(({ id }) => path === `/${id}`)?.title ?? $localize`That page`;
}
