import { expect, test } from "vitest";
import { buildPacks } from "../../tools/packs/build.ts";
import { compilePacks } from "../../tools/packs/compile.ts";
import { demoProject, topic } from "./fixture.ts";

const HEROES = topic(
  "heroes",
  "Actor",
  `{ key: ada, type: hero, name: Ada, icon: cowled, items: [{ $copy: tools/rope, system: { bonus: 3 } }] }`,
);

/** Each pack's documents, after a trip through Foundry's compiler. */
async function compiled(files = {}) {
  const project = demoProject(files);
  const packs = await compilePacks(project, buildPacks(project));
  return Object.fromEntries(packs.map(({ name, documents }) => [name, documents]));
}

test("an entry gives one document in each language, whose ids differ and never change", async () => {
  const packs = await compiled();
  expect(packs["tools-fr"]).toMatchObject([
    {
      _id: "lAZ4XQodr0XbbBfm",
      name: "Corde",
      img: "systems/demo/assets/icons/rope-coil.svg",
      system: { key: "rope", bonus: 1 },
      flags: { demo: { key: "rope" } },
      _stats: { coreVersion: "13.351", systemId: "demo", systemVersion: "1.2.3" },
    },
  ]);
  expect(packs["tools-en"]).toMatchObject([{ _id: "re6reF0XNq7ecNm4", name: "Rope" }]);
});

test("an embedded copy merges its overrides and remembers its source", async () => {
  const packs = await compiled(HEROES);
  const [[rope], [ada]] = [packs["tools-fr"], packs["heroes-fr"]];
  expect(ada.prototypeToken).toMatchObject({ name: "Ada", texture: { src: "systems/demo/assets/tokens/cowled.svg" } });
  expect(ada.items).toMatchObject([
    {
      _id: expect.stringMatching(/^[A-Za-z0-9]{16}$/),
      name: "Corde",
      system: { key: "rope", bonus: 3, weight: 2 },
      _stats: { coreVersion: "13.351", compendiumSource: `Compendium.demo.tools-fr.Item.${rope._id}` },
    },
  ]);
});

test("a copy in an ordinary field is a whole snapshot", async () => {
  const packs = await compiled(
    topic("kits", "Item", "{ key: kit, type: tool, name: Kit, system: { holds: [$copy: tools/rope] } }"),
  );
  const [snapshot] = packs["kits-en"][0].system.holds;
  expect(snapshot).toMatchObject({
    name: "Rope",
    type: "tool",
    img: packs["tools-en"][0].img,
    system: { key: "rope" },
  });
  expect(Object.keys(snapshot).sort()).toEqual(["_id", "_stats", "effects", "flags", "img", "name", "system", "type"]);
});

test("a table row points to a document of its own language, and looks like it", async () => {
  const row = "{ type: document, range: [1, 6], documentUuid: { $uuid: tools/rope } }";
  const packs = await compiled(topic("loot", "RollTable", `{ key: loot, name: Loot, results: [${row}] }`));
  const [{ _id, name, img }] = packs["tools-en"];
  expect(packs["loot-en"][0].results).toMatchObject([
    { name, img, documentUuid: `Compendium.demo.tools-en.Item.${_id}` },
  ]);
});

test("a long entry is written in parts, which are not entries themselves", async () => {
  const packs = await compiled({
    ...topic("guide", "JournalEntry", "{ key: guide, name: Guide, pages: { $part: packs/guide/pages.part.yaml } }"),
    "packs/guide/pages.part.yaml": "[{ key: one, name: { fr: Un, en: One } }]",
  });
  expect(packs["guide-fr"]).toMatchObject([{ name: "Guide", pages: [{ name: "Un" }] }]);
});

test("Markdown files become pages that link to each other", async () => {
  const page = (key: string) => `{ key: ${key}, name: ${key}, text: { content: { $markdownFile: docs/${key}.md } } }`;
  const packs = await compiled({
    ...topic("guide", "JournalEntry", `{ key: guide, name: Guide, pages: [${page("a")}, ${page("b")}] }`),
    "docs/a.md": "# Title\r\n\r\nVoir : [la *suite*](b.md#top), [licence](../LICENSE), [web](https://example.org).",
    "docs/b.md": "@UUID[tools/rope]{Corde}",
  });
  const [{ _id, pages }] = packs["guide-fr"];
  const next = `Compendium.demo.guide-fr.JournalEntry.${_id}.JournalEntryPage.${pages[1]._id}`;
  expect(pages.map(({ text }) => text.content)).toEqual([
    `<p>Voir\u00A0: @UUID[${next}]{la suite}, licence, <a href="https://example.org">web</a>.</p>`,
    `<p>@UUID[Compendium.demo.tools-fr.Item.${packs["tools-fr"][0]._id}]{Corde}</p>`,
  ]);
  expect(pages[0].sort).toBeLessThan(pages[1].sort);
});

test("the documents of an Adventure link to each other by world UUID", async () => {
  const adventure = `
key: manor
name: Manor
folders: [{ key: cast, type: Actor, name: Cast }]
actors: [{ $copy: heroes/ada, folder: { $id: story/manor/cast } }]
journal:
  - { key: notes, name: Notes, pages: [{ key: one, name: One, text: { content: { $markdown: "@UUID[story/manor/ada]" } } }] }
scenes:
  - key: map
    name: Map
    tokens: [{ actorId: { $id: story/manor/ada }, icon: cowled }]
    regions: [{ name: Cellar, behaviors: [{ type: zone, system: { page: { $uuid: story/manor/notes/one } } }] }]`;
  const packs = await compiled({ ...HEROES, ...topic("story", "Adventure", adventure) });
  const [{ folders, actors, journal, scenes }] = packs["story-en"];
  expect(actors).toMatchObject([{ name: "Ada", folder: folders[0]._id, items: [{ name: "Rope" }] }]);
  expect(journal[0].pages[0].text.content).toBe(`<p>@UUID[Actor.${actors[0]._id}]</p>`);
  expect(scenes[0].tokens).toMatchObject([
    { _id: expect.any(String), actorId: actors[0]._id, texture: { src: "systems/demo/assets/tokens/cowled.svg" } },
  ]);
  expect(scenes[0].regions[0].behaviors[0].system.page).toBe(
    `JournalEntry.${journal[0]._id}.JournalEntryPage.${journal[0].pages[0]._id}`,
  );
});

test("a scene carries every field that Foundry 14 reshapes, and keeps its own values", async () => {
  const region = "{ name: Yard, shapes: [{ type: rectangle, x: 1, y: 2, width: 3, height: 4 }] }";
  const scene = `{ key: map, name: Map, background: { scaleX: 2 }, regions: [${region}], tokens: [{ width: 3 }] }`;
  const [map] = (await compiled(topic("maps", "Scene", scene)))["maps-en"];
  expect(map).toMatchObject({
    background: { scaleX: 2, scaleY: 1, offsetX: 0 },
    fog: { exploration: true },
    regions: [{ elevation: { bottom: null, top: null }, shapes: [{ x: 1, rotation: 0, hole: false }] }],
    tokens: [{ width: 3, height: 1, detectionModes: [] }],
  });
});
