import ts from "typescript";

const KEBAB_CASE = /^[a-z][a-z\d]*(-[a-z\d]+)*$/;
const PRODUCT = /\/(packages\/[^/]+|apps\/cli)\/src\//;

/** The codes of errors, warnings and findings: each string given to something named `code`. */
export function codeLines(program: ts.Program): string[] {
  const checker = program.getTypeChecker();
  const codes: string[] = [];

  function receiverOf(value: ts.Node): string | undefined {
    const { parent } = value;
    if (ts.isConditionalExpression(parent) || isFallback(parent)) return receiverOf(parent);
    if (ts.isCallExpression(parent) || ts.isNewExpression(parent)) {
      const index = parent.arguments?.indexOf(value as ts.Expression) ?? -1;
      return checker.getResolvedSignature(parent)?.parameters[index]?.name;
    }
    return ts.getNameOfDeclaration(parent as ts.Declaration)?.getText();
  }

  function visit(node: ts.Node): void {
    if (ts.isStringLiteral(node) && KEBAB_CASE.test(node.text) && receiverOf(node) === "code") {
      codes.push(node.text);
    }
    node.forEachChild(visit);
  }

  for (const file of program.getSourceFiles()) if (PRODUCT.test(file.fileName)) visit(file);
  return codes;
}

function isFallback(node: ts.Node): boolean {
  return (
    ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.QuestionQuestionToken
  );
}
