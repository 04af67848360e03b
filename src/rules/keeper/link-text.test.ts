import { expect, test } from "vitest";
import { investigator, refusalOf } from "../../../tests/support/characters.ts";
import { gist } from "../../../tests/support/wording.ts";
import { HANDOUT_FIELDS, STYLE_FIELDS } from "./handout.ts";
import { linkText } from "./link-text.ts";
import { parseLink } from "./links.ts";
import { askText, diceFor } from "./request.ts";

test.each([
  ["jet", "Observation difficile +1", "Text(Modified(observation, −1))"],
  ["jet", "Esprit Persuasion passif", "Passive(Pair(wits, persuasion))"],
  ["roll", "Wits hidden", "Secret(Text(wits))"],
  ["jet", "Tir triviale", "Text(Modified(marksmanship, +3))"],
  ["frayeur", "99", "Fright(99)"],
  ["dégâts", "2 points de dégâts", "health(2)"],
  ["stress", "1", "sanity(1)"],
  ["critique", "mentale", "mental"],
  ["critique", "blessure physique 44", "Result(physical, 44)"],
  ["danger", "feu 5", /^fire\(5/],
  ["danger", "explosion 9", /^AtRange\(explosion.*, short\)$/],
  ["danger", "explosion 9 portée courte", /short\)$/],
  ["danger", "explosion 9 moyenne", /medium\)$/],
  ["danger", "explosion 9 longue", /long\)$/],
  ["danger", "poison 3", /^poison.*lethal/],
  ["danger", "poison paralysant 3", /^poison.*paralysing/],
  ["danger", "froid", /^cold.*shift/],
  ["danger", "froid par quart", /^cold.*shift/],
  ["danger", "froid par jour", /^cold.*day/],
  ["danger", "chute 12,25 m", /^fall.*12\.25/],
  ["danger", "noyade", /^drowning/],
  ["danger", "faim", /^hunger/],
  ["danger", "insomnie", /^sleep/],
])("@%s[%s] says what it does", (keyword, text, expected) => {
  const said = gist(linkText(parseLink(keyword, text)));
  if (typeof expected === "string") expect(said).toBe(expected);
  else expect(said).toMatch(expected);
});

test("a keyword is a whole word, and a link means one thing", () => {
  const keywords = ["jet", "peur", "damage", "danger", "critique"].flatMap((word) => [`x${word}`, `${word}x`]);
  const refusals = [...keywords.map((keyword) => [keyword, "1"]), ["jet", "Force Esprit Tir"]].map((link) =>
    refusalOf(() => parseLink(...link)),
  );
  expect(new Set(refusals)).toEqual(new Set(["CYZE.Link.Wrong.Word"]));
  expect([parseLink("jet", "Tir -3").difficulty, linkText({ kind: "foundHazard", name: "Arsenic" })]).toEqual([
    -3,
    "Arsenic",
  ]);
});

test("a request shows each character's dice, or why they have none", () => {
  expect([
    diceFor(investigator(), { skill: "melee", difficulty: -1 }),
    gist(diceFor(investigator(), { skill: "mythos" })),
  ]).toEqual([2, "NoMythos(investigator)"]);
  expect(() => diceFor(null, {})).toThrow(TypeError);
  expect(gist(askText({ skill: "melee" }))).toBe("Text(melee)");
});

test("every kind of paper has a body and a date, among fields that a handout stores", () => {
  expect(Object.keys(STYLE_FIELDS)).toHaveLength(5);
  for (const fields of Object.values(STYLE_FIELDS)) {
    expect(fields).toEqual(expect.arrayContaining(["body", "date"]));
    expect(HANDOUT_FIELDS).toEqual(expect.arrayContaining(fields));
  }
});
