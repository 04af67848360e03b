import { t } from "../../kit/speech.ts";
import { ask, textOf } from "../combat/questions.ts";

export interface Pick {
  readonly title: string;
  readonly label: string;
  readonly hint?: string;
  readonly options: readonly { readonly value: string; readonly label: string }[];
  /** Asks even when there is one answer, for a deed that should not follow from a stray click. */
  readonly confirm?: boolean;
}

/** Does something with one of several options, and asks which only if there is a choice. */
export function withPicked<Result>(pick: Pick, run: (value: string) => Promise<Result>): Promise<Result | null> {
  const { title, label, hint = "", options } = pick;
  const [only, second] = options;
  if (only && !second && !pick.confirm) return run(only.value);
  return ask({
    title,
    intro: hint,
    submit: t("CYZE.Attack.Dialog.Choose"),
    controls: [{ name: "picked", label, value: "", options, wide: true }],
    read: ({ picked }) => run(textOf(picked)),
  });
}
