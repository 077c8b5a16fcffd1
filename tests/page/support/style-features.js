// Lists the features of CSS that a style sheet or a selector uses.

import { parse, walk } from "css-tree";
import { featuresUnder, isFeature } from "./compat-data.js";

const TYPES = featuresUnder("css.types");
const VIEWPORT_UNITS = { d: "dynamic", l: "large", s: "small" };

/** Each use, as `{ feature, line }`, but for those inside `@supports`. */
export function styleFeatures(text, context = "stylesheet") {
  const uses = [];
  walk(parse(text, { context, positions: true, parseCustomProperty: true }), function (node) {
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    for (const feature of candidates(node, this)) {
      if (feature && isFeature(feature)) uses.push({ feature, line: node.loc.start.line });
    }
  });
  return uses;
}

function candidates(node, { declaration, rule }) {
  switch (node.type) {
    case "Atrule":
      return [`css.at-rules.${node.name}`, rule && "css.selectors.nesting"];
    case "Feature":
      return [`css.at-rules.media.${node.name.replace(/^(min|max)-/, "")}`];
    case "FeatureRange":
      return ["css.at-rules.media.range_syntax"];
    case "NestingSelector":
      return ["css.selectors.nesting"];
    case "Raw":
    case "Rule":
      return [rule && !declaration && "css.selectors.nesting"];
    case "Nth":
      return [node.selector && "css.selectors.nth-child.of_syntax"];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [
        `css.selectors.${node.name}`,
        negatesSeveral(node) && "css.selectors.not.selector_list",
      ];
    case "Declaration":
      return [`css.properties.${node.property}`];
    case "Identifier":
      return [
        `css.properties.${declaration?.property}.${node.name}`,
        `css.types.global_keywords.${node.name}`,
      ];
    case "Function":
      return [TYPES.find((path) => path.endsWith(`.${node.name}`))];
    case "Dimension":
      return [`css.types.length.${featureOfUnit(node.unit)}`];
    default:
      return [];
  }
}

/** Whether it is a `:not()` of more than one simple selector. */
function negatesSeveral({ name, children }) {
  if (name !== "not") return false;
  const selectors = children.first.children;
  return selectors.size > 1 || selectors.first.children.size > 1;
}

function featureOfUnit(unit) {
  if (unit.startsWith("cq")) return "container_query_length_units";
  return unit[1] === "v" ? `viewport_percentage_units_${VIEWPORT_UNITS[unit[0]]}` : unit;
}
