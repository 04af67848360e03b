import { expect, test } from "vitest";
import { gist } from "../../tests/support/wording.ts";
import { effectsSummary, effectText } from "./effect-text.ts";
import { EFFECT_DEFAULTS } from "./effects.ts";
import { gaugeName } from "./skills.ts";

test.each([
  [{ amount: -2, skill: "mobility" }, "Dice(mobility, −2)"],
  [{ amount: -1, attribute: "wits" }, "Dice(RollsOf(wits), −1)"],
  [{ when: "weapon", family: "pistol" }, "Limited(Dice(AnyRoll, +1), pistol)"],
  [{ when: "weapon" }, "Limited(Dice(AnyRoll, +1), weapon)"],
  [{ when: "cold", family: "pistol" }, "Limited(Dice(AnyRoll, +1), cold)"],
  [{ kind: "swap", skill: "melee", attribute: "agility", when: "blocking" }, "Limited(Swap(melee, agility), blocking)"],
  [{ kind: "swap", skill: "melee" }, "Swap(melee, ?)"],
  [{ kind: "push", attribute: "empathy" }, "Push(RollsOf(empathy))"],
  [{ kind: "maximum", maximum: "load", amount: 2 }, "load(+2)"],
  [{ kind: "harm", skill: "melee" }, "Harm(health(1), melee)"],
  [{ kind: "periodic", trigger: "sober" }, "sober(health(1), day)"],
  [{ kind: "periodic", outcome: "infection", amount: 6 }, "once(infection(6), day)"],
  [{ kind: "periodic", outcome: "infection", trigger: "exposed" }, "exposed(infection(1), day)"],
  [
    { kind: "periodic", outcome: "prompt", every: "shift", skill: "insight" },
    "Resisted(always(prompt(1), shift), insight)",
  ],
  [{ kind: "capability", capability: "killer" }, "killer"],
])("the effect %j is told with its own figures", (effect, expected) => {
  expect(gist(effectText({ ...EFFECT_DEFAULTS, ...effect }))).toBe(expected);
});

test("a summary lists every effect, or says that there is none", () => {
  const effects = ["lucky", "killer"].map((capability) => ({ kind: "capability", capability }));
  expect([effectsSummary(effects), effectsSummary([]), gaugeName("sanity")].map(gist)).toEqual([
    "Text(lucky + killer)",
    "None",
    "sanity",
  ]);
});
