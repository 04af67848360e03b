function print(name: string, figure: string, value: number, budget: number | undefined, unit: string): void {
  const over = budget !== undefined && !(value <= budget);
  const verdict = budget === undefined ? "" : `${over ? "OVER" : "within"} ${budget}${unit}`;
  console.log(`  ${name.padEnd(56)}${figure.padStart(30)}  ${verdict}`.trimEnd());
  if (over) process.exitCode = 1;
}

const rounded = (value: number): string => value.toFixed(Number.isInteger(value) || value >= 1000 ? 0 : 1);

/** Prints one figure beside its budget, and fails the benchmark when it is over. */
export function report(name: string, value: number, unit: string, budget?: number): void {
  print(name, `${rounded(value)} ${unit}`, value, budget, ` ${unit}`);
}

/** The same for the ratio of two figures. */
export function reportRatio(name: string, value: number, base: number, unit: string, budget?: number): void {
  const ratio = base > 0 ? value / base : NaN;
  print(name, `${rounded(value)} / ${rounded(base)} ${unit} = ${ratio.toFixed(2)}×`, ratio, budget, "×");
}
