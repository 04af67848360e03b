// Small forms, described as lists of controls.
import { askForm, type FormValues } from "../../kit/form-dialog.ts";
import { templatePath } from "../../kit/system.ts";

export interface Option {
  readonly value: string | number;
  readonly label: string;
}

/** All its words are already translated. With `options` it is a list; else a box for a boolean, or a line of text. */
export interface Control {
  readonly name: string;
  readonly label: string;
  readonly value: string | number | boolean;
  readonly hint?: string;
  readonly options?: readonly Option[];
  readonly wide?: boolean;
}

/** The context of the template `combat/controls`. What the user has entered wins over a control's own value. */
export function controlsContext(controls: readonly Control[], values: FormValues): object[] {
  return controls.map((control) => {
    const entered = values[control.name];
    const value = typeof entered === "string" || typeof entered === "boolean" ? entered : control.value;
    const options = control.options?.map((option) => ({ ...option, selected: String(option.value) === String(value) }));
    return { ...control, value, options, box: typeof control.value === "boolean" };
  });
}

export interface Question<Result> {
  readonly title: string;
  readonly submit: string;
  readonly intro?: string;
  readonly controls: readonly Control[];
  readonly read: (values: FormValues) => Promise<Result>;
}

export function ask<Result>({ intro, controls, ...question }: Question<Result>): Promise<Result | null> {
  const context = (values: FormValues): object => ({ intro, controls: controlsContext(controls, values) });
  return askForm({
    ...question,
    className: "cyze-combat-dialog",
    fields: { template: templatePath("combat/controls"), context },
  });
}

export const textOf = (value: unknown): string => (typeof value === "string" ? value : "");
