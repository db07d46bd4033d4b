import { ChangeDetectionStrategy, Component, input, linkedSignal, output } from '@angular/core';
import type {
  Dealing,
  Layout,
  MahjongOptions,
  Mode,
  TableName,
  TileSet,
} from '@parlour/mahjong/model';

import { countTiles } from '@parlour/mahjong/wording';
import type { Entry } from '@parlour/shared/rules';
import { ChoiceGroup, StartupForm, type Choice } from '@parlour/shared/ui';
import { mahjongGuide } from '../guide';
import { nameOfLayout } from '../layout-names';
import { LayoutThumbnail } from '../layout-thumbnail';
import { TABLE_STYLES } from '../tables';
import { OpenLayout } from './open-layout';
import { TileSample } from './tile-sample';

/**
 * Tells the rules, shows the chosen layout, and offers the mode, the kind of deal and the tiles'
 * look. Children marked `plLayouts` lead to other layouts.
 */
@Component({
  selector: 'pl-mahjong-startup',
  imports: [ChoiceGroup, LayoutThumbnail, OpenLayout, StartupForm, TileSample],
  templateUrl: './mahjong-startup.html',
  styleUrl: './mahjong-startup.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MahjongStartup {
  readonly last = input.required<Entry<MahjongOptions | null>>();

  readonly chosen = input.required<Layout>();
  /** An easy layout for a first game. */
  readonly suggestion = input<Layout | null>(null);
  readonly table = input<TableName>('felt');
  readonly tileSet = input.required<TileSet>();
  readonly shadesBlocked = input(false);
  readonly started = output<Entry<MahjongOptions>>();

  readonly picked = output<Layout>();
  readonly filesChosen = output<File[]>();
  readonly tableChosen = output<TableName>();
  readonly tileSetChosen = output<TileSet>();
  readonly shadingChosen = output<boolean>();

  protected readonly countTiles = countTiles;
  protected readonly nameOfLayout = nameOfLayout;

  protected readonly tableStyles = TABLE_STYLES;
  protected readonly rules = mahjongGuide.rules;
  protected readonly modes: Choice<Mode>[] = [
    { value: 'classic', label: $localize`Classic` },
    { value: 'relaxed', label: $localize`Relaxed` },
  ];
  protected readonly dealings: Choice<Dealing>[] = [
    { value: 'winnable', label: $localize`Winnable deal` },
    { value: 'random', label: $localize`Random deal` },
  ];
  protected readonly tileSets: Choice<TileSet>[] = [
    { value: 'classic', label: $localize`Classic tiles` },
    { value: 'large-print', label: $localize`Large print` },
    { value: 'pictures', label: $localize`Pictures` },
  ];
  protected readonly tables: Choice<TableName>[] = [
    { value: 'felt', label: $localize`Felt` },
    { value: 'wood', label: $localize`Wood` },
    { value: 'velvet', label: $localize`Velvet` },
    { value: 'stars', label: $localize`Starry` },
  ];
  protected readonly shadings: Choice<boolean>[] = [
    { value: false, label: $localize`Bright` },
    { value: true, label: $localize`Shaded` },
  ];
  protected readonly dealing = linkedSignal(() => this.last().options?.dealing ?? 'winnable');
  protected readonly mode = linkedSignal(() => this.last().options?.mode ?? 'classic');

  protected start(): void {
    const options = { layout: this.chosen(), dealing: this.dealing(), mode: this.mode() };
    this.started.emit({ options });
  }
}
