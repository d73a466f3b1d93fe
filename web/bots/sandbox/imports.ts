import { type ImportDeclaration, parse } from "acorn";

/** The global function through which a program gets Node's modules. */
export const LOADER = "loadNodeModule";

/**
 * A program with each `import` turned into a call, on the same lines. It throws a `SyntaxError` with
 * a `loc`: a browser's own does not say where it is.
 */
export function withoutImports(source: string): string {
  const imports = parse(source, { ecmaVersion: "latest", sourceType: "module" }).body.filter(
    (statement) => statement.type === "ImportDeclaration",
  );
  return imports.reduceRight((text, statement) => {
    const { start, end } = statement;
    const lineBreaks = text.slice(start, end).replace(/[^\n]/g, "");
    return text.slice(0, start) + asCalls(statement, text) + lineBreaks + text.slice(end);
  }, source);
}

function asCalls({ source, specifiers }: ImportDeclaration, text: string): string {
  const module = `${LOADER}(${source.raw})`;
  const bindings = specifiers.map((specifier) => {
    if (specifier.type !== "ImportSpecifier") return `const ${specifier.local.name} = ${module};`;
    const { imported, local } = specifier;
    return `const { ${text.slice(imported.start, imported.end)}: ${local.name} } = ${module};`;
  });
  return bindings.join(" ") || `${module};`;
}
