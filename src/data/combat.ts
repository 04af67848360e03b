import { recordOf } from "../core/json.ts";
import { flag, group, integer, recordList, text, textList } from "../kit/fields.ts";

export function combatFields() {
  return {
    spent: group(recordOf(["slow", "fast", "acted"], textList)),
    helps: recordList(),
    cover: integer(),
    stalking: text(),
    stalksFromAfar: flag(),
    aboard: text(),
  };
}
