import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { actionTable, uncoveredFaces } from "../../src/rules/attack/monster-table.ts";
import { LINK_PATTERN } from "../../src/rules/keeper/link-pattern.ts";
import { parseLink } from "../../src/rules/keeper/links.ts";
import { characterOf, threatOf } from "../support/fight-simulation.ts";
import { documentsOf } from "./shipped.ts";

const [[french], [english]] = ["scenario-fr", "scenario-en"].map(documentsOf);
const drawing = ({ scenes }) => readFileSync(scenes[0].background.src.replace("systems/cthulhu-yze/", ""), "utf8");

test("each page asks for the same rolls, frights and hazards in both languages", () => {
  const links = ({ journal }) =>
    journal[0].pages.map(({ text }) =>
      [...text.content.matchAll(LINK_PATTERN)].map(([, keyword, words]) => parseLink(keyword, words)),
    );
  expect(links(french)).toEqual(links(english));
  expect(new Set(links(french).flatMap((page) => page.map(({ kind }) => kind))).size).toBeGreaterThanOrEqual(4);
});

test("the map is one drawing in both languages, of the scene's size, that nothing hides", () => {
  const unlettered = (adventure) => drawing(adventure).replace(/<text.*<\/text>/g, "");
  expect(unlettered(french)).toBe(unlettered(english));
  for (const adventure of [french, english]) {
    const [{ width, height, padding, tokenVision, regions }] = adventure.scenes;
    // Firefox makes no texture of an SVG that lacks these two attributes.
    expect(drawing(adventure)).toMatch(new RegExp(`^<svg [^>]*width="${width}" height="${height}"`));
    expect([padding, tokenVision]).toEqual([0, false]);
    const lettering = drawing(adventure).replace(/<[^>]*>/g, "");
    for (const { name } of regions) expect(lettering).toContain(name.replace(".", ""));
  }
});

test("the Receiver has six actions, and wins about one fight in six", () => {
  const receiver = english.actors.find(({ type }) => type === "monster");
  expect([receiver.items.length, uncoveredFaces(actionTable(characterOf(receiver)))]).toEqual([6, []]);
  const { wins, down } = threatOf(receiver, 100);
  expect(Math.abs(wins - 100 / 6)).toBeLessThanOrEqual(10);
  expect(Math.abs(down - 1.5)).toBeLessThanOrEqual(0.6);
});
