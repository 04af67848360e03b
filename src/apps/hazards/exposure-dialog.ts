import { modelOf } from "../../actions/hazards/on-stage.ts";
import { expose, type ExposureRequest } from "../../actions/hazards/requests.ts";
import { loadHazard } from "../../actions/hazards/strike.ts";
import type { ExposureQuestion } from "../../chat/hazards/dialogs.ts";
import { oneOf } from "../../core/input.ts";
import { isGameItem, readItem } from "../../data/snapshot.ts";
import { askForm, type FormValues } from "../../kit/form-dialog.ts";
import { packDocuments } from "../../kit/packs.ts";
import { loadPartials } from "../../kit/partials.ts";
import { say, t } from "../../kit/speech.ts";
import { templatePath } from "../../kit/system.ts";
import { checkedFigures, FIGURE_CHOICES, hazardSummary } from "../../rules/hazards/figures.ts";
import { fallDamage } from "../../rules/hazards/impacts.ts";
import {
  type Figure,
  FIGURE_OPTIONS,
  type Hazard,
  HAZARD_FIELDS,
  HAZARD_KINDS,
  type HazardFigures,
  type HazardSpec,
  HINTED_FIGURES,
} from "../../rules/hazards/state.ts";
import { RANGES } from "../../rules/items.ts";
import { modeFrom, modeOptions, optionsOf } from "../options.ts";
import { VictimList } from "./victims.ts";

/** A line of the list of hazards. */
interface Source {
  readonly hazard: string | HazardSpec;
  readonly model: Hazard;
}

const labelOf = (figure: Figure): string => t(`CYZE.Hazard.Field.${figure}`);

/** The proposed one comes first, then each kind by its figures, then the world's items and the shipped ones. */
async function sourcesFor({ hazard }: ExposureQuestion): Promise<[Source, ...Source[]]> {
  const items = [...game.items, ...(await packDocuments("hazards"))].filter(isGameItem).flatMap((item): Source[] => {
    const model = readItem(item);
    return model.type === "hazard" && (item.pack || item.visible) ? [{ hazard: item.uuid, model }] : [];
  });
  const first = hazard ?? { kind: "fall" };
  const model = typeof first === "string" ? await loadHazard(first) : modelOf(first);
  const kinds = HAZARD_KINDS.map((kind): Source => ({ hazard: { kind }, model: modelOf({ kind }) }));
  const others = [...kinds, ...items.sort((a, b) => a.model.name.localeCompare(b.model.name))].filter((source) =>
    typeof first === "string"
      ? source.hazard !== first
      : typeof source.hazard === "string" || source.model.name !== model.name,
  );
  return [{ hazard: first, model }, ...others];
}

function sourceGroups(sources: readonly Source[], chosen: Source): object[] {
  return HAZARD_KINDS.map((kind) => ({
    label: t(`CYZE.Hazard.Kind.${kind}`),
    options: sources.flatMap((source, value) =>
      source.model.system.kind === kind ? [{ value, label: source.model.name, selected: source === chosen }] : [],
    ),
  }));
}

function figureFields(figures: HazardFigures): { inputs: object[]; flags: object[] } {
  // The range is asked for each victim.
  const fields = HAZARD_FIELDS[figures.kind]
    .filter((figure) => figure !== "range")
    .map((name) => {
      const choices = FIGURE_CHOICES[name];
      return {
        name,
        label: labelOf(name),
        hint: HINTED_FIGURES.includes(name) && t(`CYZE.Hazard.Hint.${name}`),
        value: figures[name],
        options: choices && optionsOf(choices, FIGURE_OPTIONS[name], figures[name]),
      };
    });
  const flags = fields.filter(({ value }) => typeof value === "boolean");
  return { inputs: fields.filter((field) => !flags.includes(field)), flags };
}

function figuresFrom({ model }: Source, values: FormValues): HazardFigures {
  const blanks = { cover: values.cover || 0, duration: values.duration || 0, modifier: values.modifier || 0 };
  return checkedFigures({ ...model.system, ...values, ...("source" in values ? blanks : {}) }, labelOf);
}

function previewContext(figures: HazardFigures): object {
  const { kind, type, metres, power } = figures;
  const count = kind === "fall" ? fallDamage(metres) : Math.floor(power / 3);
  const rule = t(`CYZE.Hazard.Rule.${kind === "poison" ? type : kind}`, { count });
  return { summary: say(hazardSummary(figures)), rule };
}

export async function askExposure(question: ExposureQuestion): Promise<unknown> {
  const sources = await sourcesFor(question);
  await loadPartials({ cyzeVictims: templatePath("hazards/victims") });
  const victims = new VictimList(question.actors);
  const chosen = (values: FormValues): Source => sources[Number(values.source)] ?? sources[0];

  const fields = (values: FormValues): object => {
    const { system } = chosen(values).model;
    const ranges = system.kind === "explosion" && optionsOf(RANGES.slice(0, 3), "CYZE.Range", system.range);
    return {
      groups: sourceGroups(sources, chosen(values)),
      ...figureFields(system),
      victims: victims.rows(values).map((row) => ({ ...row, ranges })),
      modes: !question.card && modeOptions(values),
    };
  };
  const request = (values: FormValues): ExposureRequest => ({
    actors: victims.ticked(values),
    hazard: chosen(values).hazard,
    overrides: figuresFrom(chosen(values), values),
    ranges: Object.fromEntries(
      victims.actors.map(({ uuid }, index) => [uuid, oneOf(RANGES, values[`range${index}`] ?? "short", "range")]),
    ),
    ...modeFrom(values),
  });
  return askForm({
    title: t("CYZE.Hazard.Expose"),
    submit: t("CYZE.Hazard.Submit"),
    icon: "fa-solid fa-triangle-exclamation",
    className: "cyze-exposure-dialog",
    width: 500,
    fields: { template: templatePath("hazards/exposure"), context: fields },
    redrawOn: ["source"],
    preview: {
      template: templatePath("hazards/exposure-preview"),
      context: (values) => previewContext(figuresFrom(chosen(values), values)),
    },
    read: (values) => expose(request(values), question.card),
  });
}
