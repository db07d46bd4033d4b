import type { Verdict } from '@parlour/shared/rules';

/** The value of a verdict that a test needs granted. A refusal fails the test, with its reason. */
export function accepted<Value>(verdict: Verdict<Value>): Value {
  if (!verdict.ok) throw new Error(`Refused: ${verdict.reason}`);
  return verdict.value;
}
