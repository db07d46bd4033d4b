import { computed, inject, Injectable, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { NavigationEnd, Router } from '@angular/router';
import { TabStorage } from '@parlour/shared/storage';
import * as v from 'valibot';

const KEY = 'room.wish';

const wishSchema = v.object({ room: v.optional(v.string()), until: v.optional(v.number()) });

/** The room that a game is for, or for a new one that is homework, the date until which it is open. */
export type Wish = v.InferOutput<typeof wishSchema>;

/** Lends the games' own startup screens to a host, who is choosing what a room is to play. */
@Injectable({ providedIn: 'root' })
export class RoomPlanning {
  private readonly tab = inject(TabStorage);
  private readonly wished = signal(this.recall());

  readonly wish = this.wished.asReadonly();
  readonly isOn = computed(() => this.wish() !== null);
  /** What the startup screen has collected, until the screen that opens the room takes it. */
  chosen: { readonly options: unknown } | null = null;

  constructor() {
    inject(Router)
      .events.pipe(takeUntilDestroyed())
      .subscribe((event) => {
        if (event instanceof NavigationEnd && event.urlAfterRedirects === '/') this.set(null);
      });
  }

  /** Begins, or with null ends. It outlasts a reload and a visit to the word lists, but not home. */
  set(wish: Wish | null): void {
    this.tab.write(KEY, wish);
    this.wished.set(wish);
  }

  private recall(): Wish | null {
    const kept = this.tab.read(KEY);
    return v.is(wishSchema, kept) ? kept : null;
  }
}
