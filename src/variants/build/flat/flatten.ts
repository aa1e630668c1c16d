import type { AnyNode, Expression } from 'acorn';
import { childrenOf, functionsOf, type Module } from '../syntax.ts';
import { type Globals, Inliner } from './inliner.ts';
import { Writer } from './writer.ts';

const UNROLLING = 8;

/**
 * A module that exports `entry` with its calls inlined and its records held in plain variables, as a C compiler
 * would have them. V8 stops inlining early, and then allocates every vector that crosses a call or an `if`.
 * Recursive calls, and calls to the functions in `keptApart`, remain; those functions are flattened in turn.
 */
export function flatten(modules: Module[], entry: string, keptApart: readonly string[]): string {
  const globals = globalsOf(modules);
  const inliner = new Inliner(new Writer(fieldsAssignedUnder(entry, globals)), globals, keptApart);
  inliner.called.add(entry);
  const functions: string[] = [];
  for (const name of inliner.called) functions.push(inliner.function(name, name === entry));
  return functions.join('\n');
}

/**
 * As `flatten`, but an expression: a function that takes the first `bound` arguments of `entry`, as `bind` would.
 * Its innermost loops are unrolled. Calls to the functions in `lent` remain, and whoever runs it supplies those.
 */
export function flattenCurried(
  modules: Module[],
  entry: string,
  bound: number,
  lent: readonly string[],
): string {
  const { functions, constants } = globalsOf(modules);
  const globals = { functions: new Map([...functions].filter(([name]) => !lent.includes(name))), constants };
  const writer = new Writer(fieldsAssignedUnder(entry, globals), UNROLLING);
  return new Inliner(writer, globals, []).closure(entry, bound);
}

function globalsOf(modules: Module[]): Globals {
  const constants = new Map<string, Expression>();
  for (const statement of modules.flatMap(({ program }) => program.body)) {
    const declaration = statement.type === 'ExportNamedDeclaration' ? statement.declaration : statement;
    if (declaration?.type !== 'VariableDeclaration') continue;
    for (const { id, init } of declaration.declarations) {
      if (id.type !== 'Identifier' || !init) continue;
      if (constants.has(id.name)) throw new Error(`The engine has two constants named ${id.name}.`);
      constants.set(id.name, init);
    }
  }
  const functions = modules.flatMap(functionsOf).map(({ name, declaration }) => [name, declaration] as const);
  return { functions: new Map(functions), constants };
}

function fieldsAssignedUnder(entry: string, { functions }: Globals): Set<string> {
  const fields = new Set<string>();
  const nodes = new Set<AnyNode>([functions.get(entry)!]);
  for (const node of nodes) {
    for (const child of childrenOf(node)) nodes.add(child as AnyNode);
    if (node.type === 'Identifier' && functions.has(node.name)) nodes.add(functions.get(node.name)!);
    const target =
      node.type === 'AssignmentExpression' ? node.left : node.type === 'UpdateExpression' && node.argument;
    if (target && target.type === 'MemberExpression' && !target.computed && 'name' in target.property)
      fields.add(target.property.name);
  }
  return fields;
}
