// Finds where each character, tome or ritual begins, and which line is its name.
import { ATTRIBUTES } from "../skills.ts";
import type { Fact } from "./scan.ts";
import { firstBlow } from "./traits.ts";
import { FIELDS, flatten, PROSE_WORDS, TYPE_WORDS } from "./words.ts";

export interface Block {
  title?: Fact | undefined;
  /** The lines between the name and the first figure. */
  readonly intro: Fact[];
  readonly facts: Fact[];
  readonly marks: Set<string>;
  readonly rituals: Block[];
}

/** Lines of plain text, and the facts that follow them. */
interface Run {
  readonly texts: Fact[];
  readonly facts: Fact[];
}

const isNamed = ({ key }: Fact): boolean => key === "name" || key in TYPE_WORDS;

export const newBlock = (title?: Fact): Block => ({ title, intro: [], facts: [], marks: new Set(), rituals: [] });

/** What a block can hold only once. */
function marksOf(facts: readonly Fact[]): Set<string> {
  const marks = facts.map(({ key, value = 0 }) => (key === "action" && value ? `face${String(value)}` : key));
  return new Set(marks.filter((mark) => !(mark in PROSE_WORDS) && !["junk", "text", "action"].includes(mark)));
}

/** Blank when the facts could be anyone's. */
function evidentType(marks: ReadonlySet<string>): string {
  const has = (...keys: readonly string[]): boolean => keys.some((key) => marks.has(key));
  if (has(...ATTRIBUTES)) return "npc";
  if (has("speed")) return "monster";
  if (has("rituals")) return "tome";
  if (has("ingredients", "duration")) return "ritual";
  return has("rank") && !has("health") ? "tome" : "";
}

/** Blank if there is nothing to import. */
export function typeOf({ title, facts, marks }: Block): string {
  const said = [title?.key, ...facts.map(({ key, text }) => key === "type" && FIELDS.keyOf(flatten(text)))];
  const type = said.find((key) => key && key in TYPE_WORDS) || evidentType(marks);
  if (type) return type;
  if (["weapon", "talent", "sanity"].some((key) => marks.has(key))) return "npc";
  const fights = facts.some(({ key, text }) => key === "action" && firstBlow(flatten(text)) >= 0);
  if (fights || marks.has("health")) return "monster";
  return facts.some(({ unit }) => unit === "") ? "npc" : "";
}

/** "Title. Description" on one line. An initial or an abbreviation ends no title. */
export function splitTitle(text: string): [name: string, rest: string] {
  const end = /(?<!(?:^|[ .])(?:\p{L}|dr|pr|mr|mrs|mme|mgr|st|ste|sgt|lt|prof|vol|cpt|col))\.(?: |$)/iu.exec(text);
  return end ? [text.slice(0, end.index), text.slice(end.index + 2)] : [text, ""];
}

/** Above 0 for a likely name, below for a sentence. */
function nameScore(fact: Fact): number {
  if (isNamed(fact)) return 9;
  const [name, rest] = splitTitle(fact.text);
  const flat = flatten(name);
  const doubts = [
    flat.split(" ").length > 8,
    !rest && /[.!?]$/.test(fact.text),
    /:|^\p{Ll}|^\(/u.test(name),
    /^(?:une?|an?|ils?|elles?|ce|cet|cette|it|he|she|this|ecrit|redige|written) /.test(flat),
  ];
  return 1 + Number(fact.line.heading) / 2 - doubts.filter(Boolean).length;
}

/** The likeliest name, and the last of equals: what stands above it is a title, or the end of the block before. */
function nameAmong(texts: readonly Fact[]): Fact | undefined {
  // A title set apart from the name does not outrank it.
  const score = (fact: Fact, at: number): number =>
    nameScore(fact) -
    Number(fact.line.heading && (fact.line.source.startsWith("# ") || !!texts[at + 1]?.line.apart)) / 2;
  const scores = texts.map(score);
  return texts[scores.lastIndexOf(scores.reduce((a, b) => Math.max(a, b), -9))];
}

function runsOf(facts: readonly Fact[]): Run[] {
  const runs: Run[] = [];
  facts.forEach((fact, at) => {
    // "1. Appel des brumes" above a rank is a numbered name, not an action.
    const next = facts[at + 1]?.key ?? "";
    const numbered = fact.key === "action" && ["rank", "ingredients", "duration"].includes(next);
    const isText = fact.key === "text" || isNamed(fact) || (numbered && firstBlow(flatten(fact.text)) < 0);
    let run = runs.at(-1);
    if (!run || (isText && run.facts.length)) runs.push((run = { texts: [], facts: [] }));
    (isText ? run.texts : run.facts).push(fact);
  });
  return runs;
}

function isRitualOf(tome: Block, title: Fact, marks: ReadonlySet<string>): boolean {
  const type = evidentType(marks);
  if (evidentType(tome.marks) !== "tome" || marks.has("rituals") || title.key === "tome") return false;
  if (type === "ritual" || title.key === "ritual") return true;
  if (type !== "tome" || !tome.marks.has("rituals")) return false;
  const first = tome.rituals[0]?.title;
  return !first || title.key === "action" || (first.line.bullet ? title.line.bullet : !title.line.apart);
}

function beginsAnother(block: Block, title: Fact, marks: ReadonlySet<string>): boolean {
  if (isNamed(title)) return true;
  const [type, before] = [evidentType(marks), evidentType(block.marks)];
  const repeats = [...marks].some((mark) => block.marks.has(mark));
  if (type && (repeats || (before && type !== before))) return true;
  const setApart = (title.line.apart || title.line.heading) && !!before && (!!type || marks.has("health"));
  return nameScore(title) > 0 && (repeats || setApart);
}

export function readBlocks(facts: readonly Fact[]): Block[] {
  const blocks: Block[] = [];
  /** The last block, or the last of its rituals. */
  let target: Block | undefined;
  for (const run of runsOf(facts)) {
    const block = blocks.at(-1);
    const title = nameAmong(run.texts);
    const marks = marksOf(run.facts);
    const previous = target;
    if (block && title && isRitualOf(block, title, marks)) block.rituals.push((target = newBlock(title)));
    else if (block && !block.title && title && isNamed(title)) block.title = title;
    else if (!block || (title && beginsAnother(block, title, marks))) blocks.push((target = newBlock(title)));
    if (!target) continue;

    let home = (previous ?? target).facts;
    for (const text of run.texts) {
      if (text === target.title) home = target.intro;
      else {
        if (text.line.apart && home !== target.intro) home = target.facts;
        home.push({ ...text, key: "text" });
      }
    }
    for (const fact of run.facts) target.facts.push(fact);
    for (const mark of marks) target.marks.add(mark);
  }
  return blocks;
}
