import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

// Each of these would take a level's text for markup or code.
const sinks =
  "/^(innerHTML|outerHTML|insertAdjacentHTML|setHTMLUnsafe|parseHTMLUnsafe|srcdoc|" +
  "createContextualFragment|parseFromString|write|writeln|cssText)$/";
const message = "Text from a level has to stay text: use textContent, or create() of view/dom.ts.";

export default defineConfig({
  files: ["app/web/src/**/*.ts", "tests/web/**/*.ts"],
  extends: [typescript.configs.strictTypeChecked, typescript.configs.stylisticTypeChecked],
  languageOptions: {
    parserOptions: { projectService: true },
  },
  rules: {
    eqeqeq: "error",
    "no-eval": "error",
    "no-new-func": "error",
    "no-script-url": "error",
    "no-restricted-syntax": [
      "error",
      { selector: `MemberExpression[property.name=${sinks}]`, message },
      { selector: `MemberExpression[property.value=${sinks}]`, message },
      { selector: `Property[key.name=${sinks}]`, message },
    ],
    "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    // The type check already refuses a value of `void` wherever one is used.
    "@typescript-eslint/no-confusing-void-expression": "off",
    "@typescript-eslint/no-floating-promises": [
      "error",
      {
        allowForKnownSafeCalls: [
          { from: "package", package: "node:test", name: ["describe", "test"] },
        ],
      },
    ],
    "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
  },
});
