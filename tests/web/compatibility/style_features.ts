import { type CssNode, parse, walk } from "css-tree";
import { featureAt, lacking, MDN, type Use } from "./support.ts";

/** MDN lists these units in groups. */
const UNIT_GROUPS: [RegExp, string][] = [
  [/^cq/, "container_query_length_units"],
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^lv/, "viewport_percentage_units_large"],
  [/^sv/, "viewport_percentage_units_small"],
];

/** The bundler adds a prefix to these properties where a browser needs one. */
const PREFIXED = /^css\.properties\.(appearance|user-select|mask|backdrop-filter|clip-path)/;

function functionFeature(name: string): string | undefined {
  const groups = ["", ...Object.keys(MDN.css.types).map((type) => `${type}.`)];
  return groups.map((group) => `css.types.${group}${name}`).find(featureAt);
}

function featureOf(node: CssNode, property?: string): string | undefined {
  switch (node.type) {
    case "Atrule":
      return `css.at-rules.${node.name}`;
    case "Feature":
      return `css.at-rules.media.${node.name.replace(/^(min|max)-/, "")}`;
    case "FeatureRange":
      return "css.at-rules.media.range_syntax";
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return `css.selectors.${node.name}`;
    case "Declaration":
      return `css.properties.${node.property}`;
    case "Identifier":
      return property && `css.properties.${property}.${node.name}`;
    case "Function":
      return functionFeature(node.name);
    case "Dimension":
      return `css.types.length.${
        UNIT_GROUPS.find(([units]) => units.test(node.unit))?.[1] ?? node.unit
      }`;
  }
}

/** The newer features that a style sheet uses outside `@supports`. A vendor's own are passed over. */
export function styleUses(where: string, css: string): Use[] {
  const features = new Set<string>();
  walk(parse(css, { parseCustomProperty: true }), function (node) {
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    const feature = featureOf(node, this.declaration?.property);
    if (feature && !feature.includes(".-")) features.add(feature);
  });
  return [...features]
    .filter((feature) => lacking(feature, PREFIXED.test(feature) ? ["-webkit-"] : []).length > 0)
    .map((feature) => ({ feature, where }));
}
