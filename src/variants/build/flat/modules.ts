import type { AnyNode, CallExpression, Identifier, MemberExpression } from 'acorn';
import MagicString from 'magic-string';
import { ENGINE, fileDeclaring, readModule, SOURCE } from '../engine-files.ts';
import { childrenOf, type Module } from '../syntax.ts';
import { flatten, flattenCurried } from './flatten.ts';

/** The file from which each `flat:` module is made. */
export const FLAT_ENTRIES: Record<string, string> = {
  'flat:raytrace': `${ENGINE}raytrace/render.ts`,
  'flat:raycast': `${ENGINE}raycast/spans/render.ts`,
};

/** Long and seldom run, so left as calls: V8 is slow to optimise a large function, and gives up at 60 kB. */
const KEPT_APART = ['searchWorld', 'surfaceUv', 'bumpNormal', 'buildBasis'];

/** Seldom or never run when painting by spans, so borrowed from the plain engine. */
const LENT = ['sightByAngle', 'findFoot', 'drawFloorColumn'];

export function flatModule(entry: string, modules: Module[]): string {
  return entry === FLAT_ENTRIES['flat:raytrace']
    ? flatten(modules, 'renderRow', KEPT_APART)
    : withBindsCompiled(entry, modules);
}

/** Turns each `f.bind(null, …)` into a flat copy of `f`, to be compiled for those very arguments. */
function withBindsCompiled(entry: string, modules: Module[]): string {
  const { source, program } = readModule(entry);
  const script = new MagicString(source);
  for (const {
    start,
    callee,
    arguments: [, first, ...others],
  } of bindsIn(program)) {
    const { name } = (callee as MemberExpression).object as Identifier;
    const curried = flattenCurried(modules, name, 1 + others.length, LENT);
    script.update(start, first!.start, `compileAfresh(${JSON.stringify(curried)}, { ${LENT.join(', ')} })(`);
  }
  script.prepend(`import { compileAfresh } from '${SOURCE}/variants/compile-afresh.ts';\n`);
  for (const name of LENT) script.prepend(`import { ${name} } from '${fileDeclaring(name)}';\n`);
  return script.toString();
}

function bindsIn(node: AnyNode): CallExpression[] {
  const method =
    node.type === 'CallExpression' && node.callee.type === 'MemberExpression' && node.callee.property;
  if (method && (method as Identifier).name === 'bind') return [node];
  return childrenOf(node).flatMap((child) => bindsIn(child as AnyNode));
}
