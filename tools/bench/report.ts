/** Prints one figure beside its budget, and fails the benchmark when it is over. */
export function report(name: string, value: number, unit: string, budget?: number): void {
  const over = budget !== undefined && !(value <= budget);
  const verdict = budget === undefined ? "" : `  ${over ? "OVER" : "within"} ${budget} ${unit}`;
  console.log(`  ${name.padEnd(48)}${value.toFixed(1).padStart(9)} ${unit}${verdict}`);
  if (over) process.exitCode = 1;
}
