import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { language } from '@parlour/shared/wording';

/** The languages for which devices commonly have a voice. */
const CODES =
  'ar bg ca cs cy da de el en es fi fr ga he hi hr hu id it ja ko ms nb nl pl pt ro ru sk sv th tr uk vi zh';

/** Asks in which language a list's words are to be spoken. */
@Component({
  selector: 'pl-language-field',
  template: `<label class="label" for="list-language" i18n>Language, for "Hear it"</label>
    <select #select id="list-language" class="input" (change)="chosen.emit(select.value)">
      @for (each of languages; track each.code) {
        <option [value]="each.code" [selected]="each.code === value()">{{ each.name }}</option>
      }
    </select>`,
  styles: 'select { color: inherit; font: inherit; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LanguageField {
  readonly value = input.required<string>();
  readonly chosen = output<string>();

  private readonly names = new Intl.DisplayNames(language(), { type: 'language' });
  protected readonly languages = CODES.split(' ')
    .map((code) => ({ code, name: this.names.of(code) ?? code }))
    .sort((one, other) => one.name.localeCompare(other.name, language()));
}
