export const life = () => import("../../apps/life/index.ts");
