/** Something that the player can set: where it is kept, and how it is offered. */
export interface Setting<Value = unknown> {
  /** Its key among the stored preferences, which must never change. */
  readonly key: string;
  readonly label: string;
  /** What it is called in the middle of a sentence. */
  readonly noun: string;
  readonly initial: Value;
  /** A setting without any is on or off. */
  readonly choices?: readonly {
    readonly value: Value;
    readonly label: string;
    readonly language?: string;
  }[];
  /** A few words under the label of a switch. */
  readonly detail?: string;
}
