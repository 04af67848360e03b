// The choices of a form's lists.
import { isOneOf } from "../core/text.ts";
import type { FormValues } from "../kit/form-dialog.ts";
import { t } from "../kit/speech.ts";
import { type Mode, MODES, selectedMode } from "../kit/versions.ts";

export interface Option {
  readonly value: string;
  readonly label: string;
  readonly selected: boolean;
}

/** `group` is that of the language keys which name the values. */
export function optionsOf(values: readonly string[], group: string, chosen: unknown): Option[] {
  return values.map((value) => ({ value, label: t(`${group}.${value}`), selected: value === chosen }));
}

export function modeOptions(values: FormValues, initial: Mode = selectedMode()): Option[] {
  return optionsOf(MODES, "CYZE.Mode", values.mode ?? initial);
}

export function modeFrom(values: FormValues): { mode?: Mode } {
  return isOneOf(MODES, values.mode) ? { mode: values.mode } : {};
}
