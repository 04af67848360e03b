import { expect, test } from "vitest";
import { duration, parseDate, shiftOf, writeDate } from "./calendar.ts";

test.each([
  ["1932-10-03 21:30", "1932-10-03 21:30"],
  [" 3/10/1932 à 21h30 ", "1932-10-03 21:30"],
  ["03.10.1932, 21\u00a0h", "1932-10-03 21:00"],
  ["29/2/1932", "1932-02-29 06:00"],
])("reads %s", (typed, written) => {
  expect(writeDate(parseDate(typed))).toBe(written);
});

test.each(["", "demain", "29/2/1933", "3/10/32", "1932-13-01", "1932-10-03 24:00"])("does not read “%s”", (typed) => {
  expect(parseDate(typed)).toBeNull();
});

test("a day has four Shifts, before 1970 too", () => {
  const shifts = ["00:00", "05:59", "06:00", "12:00", "23:59"].map((time) => shiftOf(parseDate(`1932-10-03 ${time}`)));
  expect(shifts).toEqual(["night", "night", "morning", "day", "evening"]);
});

test.each([
  [1, "1 round"],
  [600, "1 stretch"],
  [21_590, "1 shift"],
  [21_600 + 1200, "1 shift 2 stretch"],
  [2 * 86_400 - 10, "2 day"],
  [86_400 + 21_600, "1 day 1 shift"],
])("%i seconds are %s", (seconds, expected) => {
  const said = duration(seconds);
  const parts = said.values.text ?? [said];
  expect(parts.map(({ key, values }) => `${values.count} ${key.split(".").at(-1)}`).join(" ")).toBe(expected);
});
