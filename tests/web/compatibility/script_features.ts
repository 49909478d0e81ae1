import { relative } from "node:path";
import ts from "typescript";
import { ROOT } from "../../support/data.ts";
import { featureAt, lacking, MDN, type Use } from "./support.ts";

const GROUPS = { "api": MDN.api, "javascript.builtins": MDN.javascript.builtins };

/** Each feature that is an interface or a member of one, such as `api.Element.append`. */
const FEATURES = [
  ...Object.entries({ ...GROUPS, "javascript.builtins.Intl": MDN.javascript.builtins.Intl })
    .flatMap(([group, owners]) =>
      Object.entries(owners).flatMap(([owner, members]) => [
        `${group}.${owner}`,
        ...Object.keys(members).map((member) => `${group}.${owner}.${member}`),
      ])
    ),
].filter(featureAt);

const nameOf = (feature: string) => feature.split(".").at(-1)!.replace(/_static$/, "");
const BY_NAME = Map.groupBy(FEATURES, nameOf);
const isNew = (feature: string) => lacking(feature).length > 0;

/** Only these names are worth the type checker's time. */
const NEW_NAMES = new Set(FEATURES.filter(isNew).map(nameOf));

function visit(node: ts.Node, see: (node: ts.Node) => void): void {
  // Types are gone before a browser sees the code.
  if (ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node)) return;
  see(node);
  node.forEachChild((child) => visit(child, see));
}

function isBuiltIn(declaration?: ts.Node): declaration is ts.Node {
  return /\/lib\.[\w.]+\.d\.ts$/.test(declaration?.getSourceFile().fileName ?? "");
}

/** MDN's name for one of TypeScript's interfaces. */
function ownerName(name: string): string {
  return name.replace(/^Readonly|Constructor$/, "").replace(
    /^\w+\d+(Clamped)?Array$/,
    "TypedArray",
  );
}

function memberFeature(checker: ts.TypeChecker, owner: ts.Node, name: string): string | undefined {
  const type = checker.getApparentType(checker.getTypeAtLocation(owner).getNonNullableType());
  const declaration = type.getProperty(name)?.declarations?.[0];
  if (!isBuiltIn(declaration)) return;
  // MDN lists the members of a mixin under each interface that has them, and so under a base.
  const lineage = (type: ts.Type): string[] =>
    type.isUnionOrIntersection()
      ? type.types.flatMap(lineage)
      : [type.symbol?.name ?? "", ...(type.getBaseTypes() ?? []).flatMap(lineage)];
  const declaredIn = (declaration.parent as ts.InterfaceDeclaration).name?.text ?? "";
  return [declaredIn, ...lineage(type), owner.getText()].map(ownerName)
    .flatMap((owner) =>
      BY_NAME.get(name)!.filter((feature) => feature.split(".").at(-2) === owner)
    )[0];
}

function globalFeature(name: string): string | undefined {
  return [`api.${name}`, `api.Window.${name}`, `javascript.builtins.${name}`].find(featureAt);
}

function featureOf(checker: ts.TypeChecker, node: ts.Identifier): string | undefined {
  const { parent, text } = node;
  if (ts.isPropertyAccessExpression(parent) && parent.name === node) {
    const isGlobal = /^(globalThis|window|self)$/.test(parent.expression.getText());
    return isGlobal ? globalFeature(text) : memberFeature(checker, parent.expression, text);
  }
  if (ts.isBindingElement(parent) && (parent.propertyName ?? parent.name) === node) {
    return memberFeature(checker, parent.parent, text);
  }
  const declaration = checker.getSymbolAtLocation(node)?.declarations?.[0];
  return isBuiltIn(declaration) && !ts.isPropertyAssignment(parent)
    ? globalFeature(text)
    : undefined;
}

/** The newer built-ins that these sources use, told from the project's own names by their types. */
export function scriptUses(sources: Map<string, string>): Use[] {
  const options: ts.CompilerOptions = {
    lib: ["lib.esnext.d.ts", "lib.dom.d.ts"],
    types: [],
    strict: true,
    module: ts.ModuleKind.Preserve,
    jsx: ts.JsxEmit.Preserve,
  };
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => sources.get(path) ?? ts.sys.readFile(path);
  host.jsDocParsingMode = ts.JSDocParsingMode.ParseNone;
  const program = ts.createProgram([...sources.keys()], options, host);
  const checker = program.getTypeChecker();
  const uses: Use[] = [];
  for (const path of sources.keys()) {
    visit(program.getSourceFile(path)!, (node) => {
      if (!ts.isIdentifier(node) || !NEW_NAMES.has(node.text)) return;
      const feature = featureOf(checker, node);
      if (feature && isNew(feature)) uses.push({ feature, where: relative(ROOT, path) });
    });
  }
  return uses;
}

/**
 * The same for a library's JavaScript, which has no types: a global, a member of one, or a call of a
 * method whose name no older built-in has.
 */
export function libraryUses(where: string, code: string): Use[] {
  const features = new Set<string | undefined>();
  visit(ts.createSourceFile("library.js", code, ts.ScriptTarget.Latest, true), (node) => {
    if (ts.isPropertyAccessExpression(node)) {
      const owner = globalFeature(node.expression.getText());
      const name = node.name.text;
      features.add(owner).add(owner && `${owner}.${name}`).add(owner && `${owner}.${name}_static`);
    }
    if (!ts.isCallExpression(node) && !ts.isNewExpression(node)) return;
    const called = node.expression;
    if (ts.isIdentifier(called)) features.add(globalFeature(called.text));
    if (!ts.isPropertyAccessExpression(called)) return;
    const namesakes = BY_NAME.get(called.name.text) ?? [];
    if (namesakes.every(isNew)) features.add(namesakes.find((name) => name.startsWith("java")));
  });
  return [...features].flatMap((feature) => feature && isNew(feature) ? [{ feature, where }] : []);
}
