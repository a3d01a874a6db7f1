import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv/", "out/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "max-lines": ["error", 320],
      "no-implied-eval": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Users' text stays text: build elements with el().",
        })),
      ],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
];
