import js from "@eslint/js";
import globals from "globals";

// Run from the root of the checkout, so that it reaches bench/ too.
export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-shadow": "error",
      "prefer-const": "error",
      // Users' text must stay text.
      "no-eval": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
  { files: ["**/src/test/js/**", "bench/**"], languageOptions: { globals: globals.node } },
];
