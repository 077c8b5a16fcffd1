// Lists the syntax, built-ins, DOM and HTML that scripts use. TypeScript says what each name refers
// to, so a member of a value whose type is `any` goes unseen.

import ts from "typescript";
import { featuresUnder, isFeature } from "./compat-data.js";
import { styleFeatures } from "./style-features.js";

const OPTIONS = {
  allowJs: true,
  strict: true,
  target: ts.ScriptTarget.ESNext,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  types: [],
};
const TAKE_SELECTORS = ["querySelector", "querySelectorAll", "closest", "matches"];
const EVENTS = featuresUnder("api").filter((path) =>
  /^api\.(Window|Document|Element|HTMLElement)\.\w+_event$/.test(path),
);

const isRegExp = (pattern) => (node) =>
  ts.isRegularExpressionLiteral(node) && pattern.test(node.text);
const isAwait = (node) => ts.isAwaitExpression(node) || node.awaitModifier;

/** How to recognise the syntax that is not yet everywhere. */
const SYNTAX = {
  "classes.private_class_fields_in": (node) =>
    ts.isBinaryExpression(node) && ts.isPrivateIdentifier(node.left),
  "classes.private_class_methods": (node) =>
    ts.isMethodDeclaration(node) && ts.isPrivateIdentifier(node.name),
  "classes.static.initialization_blocks": ts.isClassStaticBlockDeclaration,
  "operators.await.top_level": (node) => isAwait(node) && !ts.findAncestor(node, ts.isFunctionLike),
  "operators.nullish_coalescing_assignment": (node) =>
    node.kind === ts.SyntaxKind.QuestionQuestionEqualsToken,
  "statements.import.import_attributes": ts.isImportAttributes,
  "statements.using": (node) =>
    ts.isVariableDeclarationList(node) && node.flags & ts.NodeFlags.Using,
  "regular_expressions.lookbehind_assertion": isRegExp(/\(\?<[=!]/),
  "regular_expressions.modifier": isRegExp(/\(\?[ims-]+:/),
  "builtins.RegExp.hasIndices": isRegExp(/\/\w*d\w*$/),
  "builtins.RegExp.unicodeSets": isRegExp(/\/\w*v\w*$/),
};

/** Each use in these files, as `{ feature, file, line }`. */
export function scriptFeatures(files) {
  const program = ts.createProgram(files, OPTIONS);
  const checker = program.getTypeChecker();
  const isBuiltIn = (symbol) =>
    symbol?.declarations?.some((each) => program.isSourceFileDefaultLibrary(each.getSourceFile()));

  const uses = [];
  for (const file of files) {
    const source = program.getSourceFile(file);
    const visit = (node) => {
      const features = [...syntax(node), ...builtIns(node, checker, isBuiltIn), ...inStrings(node)];
      for (const feature of features.filter(isFeature)) {
        const { line } = source.getLineAndCharacterOfPosition(node.getStart());
        uses.push({ feature, file, line: line + 1 });
      }
      ts.forEachChild(node, visit);
    };
    visit(source);
  }
  return uses;
}

function syntax(node) {
  return Object.keys(SYNTAX).flatMap((name) => (SYNTAX[name](node) ? `javascript.${name}` : []));
}

/** The global or the member that a name refers to. */
function builtIns(node, checker, isBuiltIn) {
  if (!ts.isIdentifier(node)) return [];
  const { parent, text } = node;
  const isAccessed = ts.isPropertyAccessExpression(parent) && parent.name === node;
  const isUnpacked = ts.isBindingElement(parent) && (parent.propertyName ?? parent.name) === node;
  if (!isAccessed && !isUnpacked) {
    const paths = [`api.${text}`, `api.Window.${text}`, `javascript.builtins.${text}`];
    return isBuiltIn(checker.getSymbolAtLocation(node)) ? paths.filter(isFeature).slice(0, 1) : [];
  }
  const owner = checker.getTypeAtLocation(isAccessed ? parent.expression : parent.parent);
  const type = checker.getApparentType(checker.getNonNullableType(owner));
  const member = checker.getPropertyOfType(type, text);
  if (!isBuiltIn(member)) return [];
  const declaredIn = member.declarations.flatMap((each) => each.parent.name?.text ?? []);
  const name = text.replace(/^on([a-z]+)$/, "$1_event");
  return [...typeNames(type), ...declaredIn]
    .map((each) => each.replace(/^Readonly|Constructor$/g, ""))
    .flatMap((each) => [`javascript.builtins.${each}.${name}`, `api.${each}.${name}`])
    .concat(isAccessed ? [`api.${parent.expression.text}.${name}_static`, `api.${name}`] : [])
    .filter(isFeature)
    .slice(0, 1);
}

/** The names of a type and of all that it inherits from, the nearest first. */
function typeNames(type) {
  const others = type.types ?? (type.target ?? type).getBaseTypes() ?? [];
  return [type.symbol?.name ?? [], others.flatMap(typeNames)].flat();
}

/** What a call names in a string: a selector, an event, or an element and its attributes. */
function inStrings(node) {
  if (!ts.isCallExpression(node)) return [];
  const [first, props] = node.arguments;
  if (!first || !ts.isStringLiteralLike(first)) return [];
  const callee = (node.expression.name ?? node.expression).text;
  if (TAKE_SELECTORS.includes(callee)) {
    return styleFeatures(first.text, "selectorList").map(({ feature }) => feature);
  }
  if (callee === "addEventListener") return event(first.text);
  if (callee !== "h") return [];
  const element = `html.elements.${first.text.split(".")[0]}`;
  const attributes = (props?.properties ?? []).flatMap(({ name }) => name?.text ?? []);
  return [
    element,
    ...attributes.flatMap((name) =>
      name.startsWith("on")
        ? event(name.slice(2))
        : [`${element}.${name}`, `html.global_attributes.${name}`],
    ),
  ];
}

function event(name) {
  return EVENTS.filter((path) => path.endsWith(`.${name}_event`)).slice(0, 1);
}
