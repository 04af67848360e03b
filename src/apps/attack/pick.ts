import { askForm } from "../../kit/form-dialog.ts";
import { t } from "../../kit/speech.ts";
import { templatePath } from "../../kit/system.ts";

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
  const [only, second] = pick.options;
  if (only && !second && !pick.confirm) return run(only.value);
  return askForm({
    title: pick.title,
    submit: t("CYZE.Attack.Dialog.Choose"),
    fields: { template: templatePath("attack/pick"), context: () => pick },
    read: ({ picked }) => run(String(picked)),
  });
}
