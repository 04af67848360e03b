// The language keys that a form needs for a hazard's figures.
const CHOICE_GROUPS: Readonly<Record<string, string>> = {
  kind: "CYZE.Hazard.Kind",
  range: "CYZE.Range",
  type: "CYZE.Hazard.Choice.type",
  every: "CYZE.TimeUnit",
  unit: "CYZE.TimeUnit",
};

const HINTED = ["cover", "duration", "controlled", "submerged", "airborne", "atOnce"];

/** `options` is the group of keys that names its choices. */
export function figureKeys(figure: string): { label: string; hint?: string; options?: string } {
  const options = CHOICE_GROUPS[figure];
  return {
    label: `CYZE.Hazard.Field.${figure}`,
    ...(HINTED.includes(figure) && { hint: `CYZE.Hazard.Hint.${figure}` }),
    ...(options && { options }),
  };
}
