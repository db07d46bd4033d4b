// Lints `[path, code]` pairs, given as JSON on standard input, as if each were a file at that path,
// and prints what each breaks. Jest cannot load the configuration itself, as it is an ES module.
import { ESLint } from 'eslint';
import { json } from 'node:stream/consumers';
import typescript from 'typescript-eslint';

// Type information needs real files, and no rule under test uses it.
const overrideConfig = /** @type {import('eslint').Linter.Config} */ (
  typescript.configs.disableTypeChecked
);
const eslint = new ESLint({ overrideConfig });

const broken = [];
for (const [filePath, code] of /** @type {[string, string][]} */ (await json(process.stdin))) {
  const results = await eslint.lintText(code, { filePath });
  const messages = results.flatMap((result) => result.messages);
  broken.push(messages.map(({ ruleId, message }) => `${ruleId}: ${message}`));
}
console.log(JSON.stringify(broken));
