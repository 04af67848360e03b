export default {
  extends: ["stylelint-config-standard"],
  ignoreFiles: ["dist/**"],
  rules: {
    // Kebab-case, with optional BEM element and modifier.
    "selector-class-pattern": "^[a-z][a-z0-9]*((-|--|__)[a-z0-9]+)*$",
    "import-notation": "string",
    // Compares selectors that never match the same element, above all with nesting.
    "no-descending-specificity": null,
  },
};
