// Scripts may use only what the browsers in package.json have.
import { createRequire } from "node:module";
import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

const { api, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");
const OLDEST_SAFARI = 15;

const isNew = ({ __compat }) =>
  !([__compat?.support.safari_ios ?? []].flat().some((each) => parseFloat(each.version_added) <= OLDEST_SAFARI));

// The compat plugin misses static methods, such as AbortSignal.timeout, and members of objects whose type it
// cannot know, such as event.submitter. So refuse whatever an old object has gained since, if its name is new.
function membersTooNew() {
  const objects = [api, javascript.builtins].flatMap(Object.entries).filter(([, data]) => !isNew(data));
  const members = objects.flatMap(([object, its]) =>
    Object.entries(its).map(([name, data]) => ({ object, name, property: name.replace("_static", ""), data })),
  );
  const old = new Set(members.filter(({ data }) => !isNew(data)).map(({ property }) => property));
  return members
    .filter(({ data }) => isNew(data))
    .flatMap(({ object, name, property }) => (name !== property ? [{ object, property }] : old.has(name) ? [] : [{ property }]));
}

const distinct = (items) => [...new Set(items.map((item) => JSON.stringify(item)))].map((item) => JSON.parse(item));

export default [
  js.configs.recommended,
  compat.configs["flat/recommended"],
  {
    languageOptions: { ecmaVersion: 2021, globals: { ...globals.browser, ...globals.serviceworker } },
    rules: { "no-restricted-properties": ["error", ...distinct([...membersTooNew(), { property: "showModal" }])] },
  },
];
