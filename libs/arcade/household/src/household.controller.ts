import { inject, Injectable, Injector, signal } from '@angular/core';
import { HouseholdDao } from '@parlour/players/data';
import { dayOf } from '@parlour/shared/calendar';
import { messageOf, randomId } from '@parlour/shared/playthrough';
import { CurrentPlayer } from '@parlour/shared/preferences';
import {
  accept,
  GUEST,
  playerNamed,
  refuse,
  type Player,
  type Verdict,
} from '@parlour/shared/rules';
import { KeptDao } from '@parlour/shared/storage';
import { checkName, nameOfPlayer } from '@parlour/shared/wording';

/** What the dialog that adds or edits a player collects. */
type Details = Omit<Player, 'id'>;

/** Adds, edits, merges and removes players, one job at a time. Each job says how it went. */
@Injectable({ providedIn: 'root' })
export class HouseholdController {
  private readonly household = inject(HouseholdDao);
  private readonly kept = inject(KeptDao);
  private readonly current = inject(CurrentPlayer);
  private readonly injector = inject(Injector);
  private readonly running = signal(false);

  readonly isBusy = this.running.asReadonly();

  /** Whether there is anything for a new player to take over from the guest. */
  guestHasGames(): Promise<boolean> {
    return this.household.guestHasGames().catch(() => false);
  }

  /** Adds a player, who then plays. One who `wasGuest` takes the guest's games and settings. */
  add({ name, face }: Details, wasGuest: boolean): Promise<Verdict<string>> {
    return this.run(async () => {
      const free = await this.freeName(name);
      if (!free.ok) return free;
      const player = { id: randomId(), name: free.value, face, addedAt: Date.now(), formerIds: [] };
      // Storage tells of a failure itself, and the player lasts for the visit.
      await this.kept.put('players', [player]).catch(() => undefined);
      if (wasGuest) this.household.movePreferences(GUEST.id, player.id);
      this.current.choose(player);
      if (wasGuest && (await this.guestHasGames())) await this.household.merge(GUEST, player.id);
      return accept($localize`${player.name}:name: has been added.`);
    });
  }

  /** Renames a player, or changes their picture. */
  edit({ id }: Player, { name, face }: Details): Promise<Verdict<string>> {
    return this.run(async () => {
      const free = await this.freeName(name, id);
      if (free.ok) await this.household.edit(id, { name: free.value, face });
      return free;
    });
  }

  /** Makes two players one, with the name and picture of the second. */
  merge(from: Player, into: Player): Promise<Verdict<string>> {
    return this.run(async () => {
      await this.household.merge(from, into.id);
      return accept($localize`${into.name}:name: now has the games of ${from.name}:name2:.`);
    });
  }

  /** Deletes a player and their games, without asking. */
  remove(player: Player): Promise<Verdict<string>> {
    return this.run(async () => {
      await this.household.remove(player);
      return accept($localize`${nameOfPlayer(player.name)}:name: has been removed.`);
    });
  }

  /** Downloads everybody's data, as "Your data" does. */
  exportBackup(): Promise<Verdict<string>> {
    return this.run(async () => {
      const { exportBackup } = await import('./export-backup');
      return exportBackup(this.injector, dayOf(new Date()));
    });
  }

  private async freeName(text: string, ownId?: string): Promise<Verdict<string>> {
    const name = checkName(text);
    if (!name.ok) return name;
    const namesake = playerNamed(
      [GUEST, { ...GUEST, name: nameOfPlayer(GUEST.name) }, ...(await this.kept.all('players'))],
      name.value,
    );
    return namesake && namesake.id !== ownId
      ? refuse(
          $localize`There is already a player called ${namesake.name}:name:. Try another name.`,
        )
      : name;
  }

  private async run(job: () => Promise<Verdict<string>>): Promise<Verdict<string>> {
    if (this.running()) return refuse($localize`Wait a moment, then try again.`);
    this.running.set(true);
    const verdict = await job().catch((error: unknown) =>
      refuse($localize`That did not work. ${messageOf(error)}:message:`),
    );
    this.running.set(false);
    return verdict;
  }
}
