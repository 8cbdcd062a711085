// Styles may use only what the browsers in package.json have.

// Without these a page is plainer, and works as well.
const POLISH = [
  "at-rules.page",
  "at-rules.page.size",
  "properties.accent-color",
  "properties.print-color-adjust",
  "properties.scrollbar-width",
  "properties.zoom",
  "selectors.focus-visible",
];

export default {
  plugins: ["stylelint-browser-compat"],
  rules: { "plugin/browser-compat": [true, { allow: { partialImplementation: true, features: POLISH } }] },
};
