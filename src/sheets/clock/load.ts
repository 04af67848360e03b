export const loadClock = () => import("../../apps/clock/index.ts");
