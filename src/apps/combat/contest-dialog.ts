import { activePool, checkedContest, opposingPool, vehicleOf } from "../../actions/combat/contest.ts";
import { CONTEST } from "../../actions/combat/contest-result.ts";
import { wholeNumber } from "../../core/input.ts";
import { valueAt } from "../../core/json.ts";
import { refuse } from "../../core/refusal.ts";
import { isOneOf } from "../../core/text.ts";
import { lineOfFire } from "../../data/line-of-fire.ts";
import { readCharacter } from "../../data/snapshot.ts";
import { vehiclesFor } from "../../data/surroundings.ts";
import { actorName, findActor, mayKnow, requireActor } from "../../kit/documents.ts";
import { askForm, type FormValues } from "../../kit/form-dialog.ts";
import { loadPartials } from "../../kit/partials.ts";
import { t } from "../../kit/speech.ts";
import { templatePath } from "../../kit/system.ts";
import { performOnCard } from "../../kit/table/relay.ts";
import { activeRecipe, CHASE_RANGES, type Contest, type ContestKind, CONTESTS } from "../../rules/combat/opposed.ts";
import { SKILLS } from "../../rules/skills.ts";
import { optionsOf } from "../options.ts";
import { rollFieldsContext, rollOptionsFrom, rollPreviewContext } from "../roll-dialog.ts";
import { peopleAround } from "./people.ts";
import { type Control, controlsContext, textOf } from "./questions.ts";

const label = (key: string): string => t(`CYZE.Combat.Contest.${key}`);

function skillControl(name: string, key: string, uuid: string): Control {
  const actor = findActor(uuid);
  const mythos = mayKnow(actor) && actor?.type !== "monster" && valueAt(actor, "system.mythos.value") ? ["mythos"] : [];
  return { name, label: label(key), value: "force", options: optionsOf([...SKILLS, ...mythos], "CYZE.Skill", "") };
}

function vehicleControl(name: "vehicle" | "opponentVehicle", actor: string): Control[] {
  const vehicles = vehiclesFor(actor).map(({ uuid, item }) => ({ value: uuid, label: item.name }));
  const options = [{ value: "", label: label("OnFoot") }, ...vehicles];
  return vehicles.length
    ? [{ name, label: label(name), value: textOf(valueAt(findActor(actor), "system.aboard")), options }]
    : [];
}

function controlsFor(kind: ContestKind, actor: string, opponent: string): Control[] {
  const box = (name: string, key: string, value: boolean): Control => ({
    name,
    label: label(key),
    hint: label(`${key}Hint`),
    wide: true,
    value,
  });
  if (kind === "opposed") return [skillControl("skill", "Skill", actor), skillControl("against", "Against", opponent)];
  if (kind === "persuade") return [box("resists", "Resists", true)];
  if (kind === "interrogate") return [box("captive", "Captive", true)];
  if (kind === "sneak") return [box("close", "Close", true), box("watchful", "Watchful", false)];
  const range = lineOfFire(actor, opponent)?.range;
  return [
    {
      name: "role",
      label: label("Role"),
      value: "pursuer",
      options: optionsOf(["pursuer", "quarry"], "CYZE.Combat.Chase.Role", ""),
    },
    {
      name: "range",
      label: label("Gap"),
      value: isOneOf(CHASE_RANGES, range) ? range : "medium",
      options: optionsOf(CHASE_RANGES, "CYZE.Range", ""),
    },
    ...vehicleControl("vehicle", actor),
    ...vehicleControl("opponentVehicle", opponent),
  ];
}

function contestFrom(controls: readonly Control[], values: FormValues): Contest {
  const given: FormValues = Object.fromEntries(controls.map(({ name, value }) => [name, values[name] ?? value]));
  const opponentModifier = wholeNumber(given.opponentModifier || undefined, label("OpponentModifier"), {
    min: -99,
    max: 99,
  });
  return checkedContest({
    ...given,
    opponentModifier,
    resisted: given.resists ?? given.watchful,
    fleeing: given.role === "quarry",
  });
}

function previewContext(actor: Actor.Implementation, contest: Contest, values: FormValues): object {
  const opponent = requireActor(contest.opponent);
  const count = contest.resisted && mayKnow(opponent) ? opposingPool(contest, readCharacter(opponent)).size : null;
  return {
    ...rollPreviewContext(activePool(contest, readCharacter(actor), rollOptionsFrom(values, {}))),
    opposition: count !== null && t("CYZE.Combat.Contest.Dice", { name: actorName(opponent), count }),
    resisted: contest.resisted,
  };
}

export async function openContest(actor: Actor.Implementation, initial: ContestKind = "opposed"): Promise<unknown> {
  const people = peopleAround(actor, "foes");
  const [first = refuse("CYZE.Combat.Contest.Nobody")] = people;
  const controlsOf = (values: FormValues): Control[] => [
    {
      name: "kind",
      label: label("What"),
      value: initial,
      options: optionsOf(CONTESTS, "CYZE.Combat.Contest.Kind", ""),
    },
    { name: "opponent", label: label("Opponent"), value: first.value, options: people },
    { name: "opponentModifier", label: label("OpponentModifier"), value: "0" },
    ...controlsFor(
      isOneOf(CONTESTS, values.kind) ? values.kind : initial,
      actor.uuid,
      textOf(values.opponent) || first.value,
    ),
  ];
  const contestOf = (values: FormValues): Contest => contestFrom(controlsOf(values), values);
  const fields = (values: FormValues): object => {
    // A mistyped modifier is for the preview to point out.
    const contest = contestOf({ ...values, opponentModifier: 0 });
    const recipe = activeRecipe(contest, readCharacter(actor), {}, vehicleOf(actor.uuid, contest.vehicle));
    const question = { ...recipe, title: "", actors: [actor], roll: () => Promise.resolve() };
    return { ...rollFieldsContext(question, values), controls: controlsContext(controlsOf(values), values) };
  };
  await loadPartials({
    cyzeCombatControls: templatePath("combat/controls"),
    cyzeContestRoll: templatePath("apps/roll-fields"),
    cyzeContestPool: templatePath("apps/roll-preview"),
  });
  return askForm({
    title: t("CYZE.Combat.Contest.Window", { name: actorName(actor) }),
    submit: t("CYZE.RollDialog.Roll"),
    icon: "fa-solid fa-dice",
    className: "cyze-roll-dialog",
    width: 660,
    fields: { template: templatePath("combat/contest"), context: fields },
    redrawOn: ["kind", "opponent", "skill", "vehicle"],
    preview: {
      template: templatePath("combat/contest-preview"),
      context: (values) => previewContext(actor, contestOf(values), values),
    },
    read: (values) => {
      const options = rollOptionsFrom(values, {});
      return performOnCard(
        CONTEST,
        { ...options, actor: actor.uuid, contest: contestOf(values) },
        { mode: options.mode },
      );
    },
  });
}
