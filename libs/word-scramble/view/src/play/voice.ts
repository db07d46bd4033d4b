import { DestroyRef, inject, Injectable, signal } from '@angular/core';

/** Says words aloud, with the device's own voices alone. Any other would send the text away. */
@Injectable({ providedIn: 'root' })
export class Voice {
  private readonly speech = (window as Partial<Window>).speechSynthesis;
  private readonly voices = signal<readonly SpeechSynthesisVoice[]>([]);

  constructor() {
    const list = (): void => {
      this.voices.set(this.speech?.getVoices().filter(({ localService }) => localService) ?? []);
    };
    list();
    this.speech?.addEventListener('voiceschanged', list);
    inject(DestroyRef).onDestroy(() => this.speech?.removeEventListener('voiceschanged', list));
  }

  /** Whether there is a voice for a language. A template that asks follows the voices as they load. */
  speaks(language: string): boolean {
    return this.voiceFor(language) !== undefined;
  }

  /** Says a word, in place of anything that is still being said. */
  say(word: string, language: string): void {
    const voice = this.voiceFor(language);
    if (!voice) return;
    // A voice may spell out a word in capitals.
    const utterance = new SpeechSynthesisUtterance(word.toLocaleLowerCase(language));
    this.speech?.cancel();
    this.speech?.speak(Object.assign(utterance, { voice, lang: voice.lang, rate: 0.85 }));
  }

  /** The device's usual voice goes first, and then one with the player's own accent. */
  private voiceFor(language: string): SpeechSynthesisVoice | undefined {
    const fitting = this.voices().filter(({ lang }) => lang.split(/[-_]/)[0] === language);
    return (
      fitting.find((voice) => voice.default) ??
      fitting.find(({ lang }) => navigator.languages.includes(lang.replace('_', '-'))) ??
      fitting[0]
    );
  }
}
