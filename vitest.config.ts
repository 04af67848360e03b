import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["src/**/*.test.ts", "tests/**/*.test.ts", "practice-table/**/*.test.ts"],
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
