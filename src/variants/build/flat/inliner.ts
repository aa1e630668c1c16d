import type {
  AnyNode,
  BinaryExpression,
  CallExpression,
  Expression,
  FunctionDeclaration,
  Identifier,
  LogicalExpression,
  MemberExpression,
  Property,
} from 'acorn';
import {
  allocated,
  fieldOf,
  type Lines,
  type Outcome,
  textOf,
  truthOf,
  type Value,
  type Writer,
} from './writer.ts';

/** What the engine declares at the top of its modules, by name. */
export interface Globals {
  functions: ReadonlyMap<string, FunctionDeclaration>;
  constants: ReadonlyMap<string, Expression>;
}

interface Scope {
  locals: Map<string, { value: Value; changes: boolean }>;
  /** The functions that we are inside, outermost first. */
  stack: string[];
  leave(value: Value): void;
}

/** The engine joins no strings. */
const ON_NUMBERS = ['+', '-', '*', '/', '<', '>', '<=', '>='];

function refuse(node: AnyNode, { stack }: Scope): never {
  throw new Error(
    `${stack.at(-1)}, line ${node.loc?.start.line}: the flat engine cannot take this ${node.type}.`,
  );
}

/** A variable typed as a number is assigned before it is read, and would be boxed if it began as undefined. */
function blankFor(variable: AnyNode): string {
  const { typeAnnotation } = variable as { typeAnnotation?: { typeAnnotation: { type: string } } };
  return typeAnnotation?.typeAnnotation.type === 'TSNumberKeyword' ? '0' : 'undefined';
}

/** Rewrites a function with the bodies of those that it calls in place of the calls. */
export class Inliner {
  /** The functions that what has been written still calls. */
  readonly called = new Set<string>();

  constructor(
    private readonly writer: Writer,
    private readonly globals: Globals,
    private readonly keptApart: readonly string[],
  ) {}

  /** Reading ahead suits a function that loops for long. */
  function(name: string, readsAhead: boolean): string {
    const parameters = this.parametersOf(name);
    const ahead = readsAhead ? this.writer.readingAhead(parameters) : [];
    const body = this.wholeBody(name, parameters);
    return textOf([`export function ${name}(${parameters.join(', ')}) {`, ahead, body, '}']);
  }

  /** As `function`, but curried: it takes its first `bound` arguments, and reads their fields, once for all calls. */
  closure(name: string, bound: number): string {
    const parameters = this.parametersOf(name);
    const [early, late] = [parameters.slice(0, bound), parameters.slice(bound)];
    const once = this.writer.readingAhead(early);
    const body = this.wholeBody(name, parameters);
    return textOf([
      `(${early.join(', ')}) => {`,
      once,
      `return function ${name}(${late.join(', ')}) {`,
      body,
      '};',
      '}',
    ]);
  }

  private parametersOf(name: string): string[] {
    return this.globals.functions.get(name)!.params.map(() => this.writer.unique('parameter'));
  }

  private wholeBody(name: string, parameters: string[]): Lines {
    const leave = (value: Value): void => this.writer.write(`return ${allocated(value)};`);
    return this.body(name, parameters, { locals: new Map(), stack: [name], leave });
  }

  private body(name: string, values: Value[], scope: Scope): Lines {
    const { params, body } = this.globals.functions.get(name)!;
    const lines: Lines = [];
    this.writer.into(lines, () => {
      for (const [index, pattern] of params.entries())
        this.bind(pattern, values[index] ?? 'undefined', scope);
      for (const statement of body.body) this.statement(statement, scope);
    });
    return lines;
  }

  private call(node: CallExpression, scope: Scope): Value {
    const { writer } = this;
    const name = node.callee.type === 'Identifier' ? node.callee.name : '';
    if (scope.locals.has(name) || !this.globals.functions.has(name)) {
      const real = (part: AnyNode): string => allocated(this.value(part, scope));
      const [callee, ...values] = this.inOrder([node.callee, ...node.arguments], scope, real);
      return `${callee}(${values.join(', ')})`;
    }

    const values = node.arguments.map((argument) => writer.constant(this.value(argument, scope), 'argument'));
    if ([...this.keptApart, ...scope.stack, ...this.called].includes(name)) {
      this.called.add(name);
      return writer.call(name, values);
    }

    const label = writer.unique(name);
    const outcomes: Outcome[] = [];
    const jump = [`break ${label};`];
    const leave = (value: Value): void => {
      const lines: Lines = [];
      outcomes.push({ value, lines });
      writer.write(lines, jump);
    };
    const body = this.body(name, values, { locals: new Map(), stack: [...scope.stack, name], leave });

    // With one return, at the very end, there is nothing to jump over or to merge.
    if (outcomes.length === 1 && body.at(-1) === jump) {
      writer.write(body.slice(0, -1));
      return outcomes[0]!.value;
    }
    const result = writer.merge(outcomes, name);
    writer.write(`${label}: {`, body, '}');
    return result;
  }

  private bind(pattern: AnyNode, value: Value, scope: Scope, changes = false): void {
    const { writer } = this;
    if (pattern.type === 'Identifier') {
      const held = changes ? writer.variable(value, pattern.name) : writer.constant(value, pattern.name);
      scope.locals.set(pattern.name, { value: held, changes });
      return;
    }
    const whole = writer.constant(value, 'whole');
    if (pattern.type === 'ObjectPattern') {
      for (const part of pattern.properties)
        this.bind((part as Property).value, writer.read(whole, this.keyOf(part, scope)), scope, changes);
    } else if (pattern.type === 'ArrayPattern') {
      for (const [index, part] of pattern.elements.entries())
        if (part) this.bind(part, `${allocated(whole)}[${index}]`, scope, changes);
    } else refuse(pattern, scope);
  }

  private block(statements: AnyNode[], outer: Scope): Lines {
    const scope = { ...outer, locals: new Map(outer.locals) };
    const lines: Lines = ['{'];
    for (const statement of statements) this.writer.into(lines, () => this.statement(statement, scope));
    return [...lines, '}'];
  }

  private statement(node: AnyNode, scope: Scope): void {
    const { writer } = this;
    switch (node.type) {
      case 'VariableDeclaration':
        for (const { id, init } of node.declarations)
          this.bind(id, init ? this.value(init, scope) : blankFor(id), scope, node.kind === 'let');
        break;
      case 'ExpressionStatement':
        this.effect(node.expression, scope);
        break;
      case 'ReturnStatement':
        scope.leave(node.argument ? this.value(node.argument, scope) : 'undefined');
        break;
      case 'BlockStatement':
        writer.write(this.block(node.body, scope));
        break;
      case 'IfStatement':
        writer.write(`if (${truthOf(this.value(node.test, scope))})`, this.block([node.consequent], scope));
        if (node.alternate) writer.write('else', this.block([node.alternate], scope));
        break;
      case 'SwitchStatement':
        writer.write(`switch (${this.text(node.discriminant, scope)}) {`);
        for (const { test, consequent } of node.cases)
          writer.write(test ? `case ${this.text(test, scope)}:` : 'default:', this.block(consequent, scope));
        writer.write('}');
        break;
      case 'ForStatement': {
        if (!node.init || !node.test || !node.update) refuse(node, scope);
        const inner = { ...scope, locals: new Map(scope.locals) };
        this.statement(node.init, inner);
        const lines: Lines = [];
        const [test, update] = writer.into(lines, () => this.inOrder([node.test!, node.update!], inner));
        if (lines.length > 0) refuse(node, scope);
        writer.loop(test!, update!, this.block([node.body], inner));
        break;
      }
      case 'DoWhileStatement': {
        const body = this.block([node.body], scope);
        if (/\bcontinue\b/.test(textOf(body))) refuse(node, scope);
        const lines: Lines = [];
        const test = writer.into(lines, () => truthOf(this.value(node.test, scope)));
        writer.write('for (;;) {', body, lines, `if (!${test}) break;`, '}');
        break;
      }
      case 'ContinueStatement':
        writer.write('continue;');
        break;
      default:
        refuse(node, scope);
    }
  }

  private effect(node: Expression, scope: Scope): void {
    if (node.type === 'AssignmentExpression' && node.operator === '=')
      this.writer.assign(this.place(node.left, scope), this.value(node.right, scope));
    else this.writer.constant(this.value(node, scope), 'unused');
  }

  private place(node: AnyNode, scope: Scope): Value {
    if (node.type === 'MemberExpression') return this.member(node, scope, fieldOf);
    const local = scope.locals.get((node as Identifier).name);
    return local?.changes ? local.value : refuse(node, scope);
  }

  private member(node: MemberExpression, scope: Scope, field: (record: Value, key: string) => Value): Value {
    const dot = node.optional ? '?.' : '';
    if (node.computed) return `${this.inOrder([node.object, node.property], scope).join(`${dot}[`)}]`;
    const { name } = node.property as Identifier;
    return dot ? this.text(node.object, scope) + dot + name : field(this.value(node.object, scope), name);
  }

  private keyOf(node: AnyNode, scope: Scope): string {
    return node.type === 'Property' && !node.computed ? (node.key as Identifier).name : refuse(node, scope);
  }

  /** A value that has to be real: a loose record has no identity, and no arithmetic. */
  private text(node: AnyNode, scope: Scope): string {
    const value = this.value(node, scope);
    return typeof value === 'string' ? value : refuse(node, scope);
  }

  /** Operands, each worked out before any statement that a later one needs. */
  private inOrder(
    nodes: AnyNode[],
    scope: Scope,
    real = (node: AnyNode): string => this.text(node, scope),
  ): string[] {
    const operands = nodes.map((node) => {
      const lines: Lines = [];
      return { lines, text: this.writer.into(lines, () => real(node)) };
    });
    const lastToWrite = operands.findLastIndex(({ lines }) => textOf(lines) !== '');
    return operands.map(({ lines, text }, index) => {
      this.writer.write(...lines);
      return index < lastToWrite ? allocated(this.writer.constant(text, 'operand')) : text;
    });
  }

  private choice(test: string, ...sides: [() => Value, () => Value]): Value {
    const [yes, no] = sides.map((side): Outcome => {
      const lines: Lines = [];
      return { lines, value: this.writer.into(lines, side) };
    }) as [Outcome, Outcome];
    const isPlain = ({ lines, value }: Outcome): boolean => typeof value === 'string' && textOf(lines) === '';
    if (isPlain(yes) && isPlain(no)) return `(${test} ? ${yes.value} : ${no.value})`;
    const result = this.writer.merge([yes, no], 'chosen');
    this.writer.write(`if (${test}) {`, yes.lines, '} else {', no.lines, '}');
    return result;
  }

  private binary(node: BinaryExpression, scope: Scope): Value {
    const { left, operator, right } = node;
    if (operator === '!==' && (right as Identifier).name === 'undefined') {
      const value = this.value(left, scope);
      return typeof value === 'string' ? `(${value} !== undefined)` : `(!!${truthOf(value)})`;
    }
    const operands = this.inOrder([left, right], scope).map((operand) =>
      ON_NUMBERS.includes(operator) ? this.writer.number(operand) : operand,
    );
    return `(${operands.join(` ${operator} `)})`;
  }

  private logical(node: LogicalExpression, scope: Scope): Value {
    const { writer } = this;
    const left = this.value(node.left, scope);
    if (typeof left !== 'string') {
      if (node.operator !== '??') refuse(node, scope);
      return this.choice(
        truthOf(left),
        () => ({ fields: left.fields }),
        () => this.value(node.right, scope),
      );
    }
    const lines: Lines = [];
    const right = writer.into(lines, () => this.text(node.right, scope));
    if (textOf(lines) === '') return `(${left} ${node.operator} ${right})`;
    const result = writer.variable(left, 'either');
    const goesOn = { '&&': result, '||': `!${result}`, '??': `${result} == null` }[node.operator];
    writer.write(`if (${goesOn}) {`, lines, `${result} = ${right};`, '}');
    return result;
  }

  private value(node: AnyNode, scope: Scope): Value {
    const { writer } = this;
    switch (node.type) {
      case 'Literal':
        return typeof node.value === 'number' ? String(node.value) : node.raw!;
      case 'Identifier': {
        const local = scope.locals.get(node.name);
        if (local) return local.changes ? writer.snapshot(local.value) : local.value;
        const constant = this.globals.constants.get(node.name);
        return constant ? this.value(constant, { ...scope, locals: new Map() }) : node.name;
      }
      case 'ObjectExpression': {
        const fields = node.properties.map((part) => {
          const key = this.keyOf(part, scope);
          return [key, writer.field(this.value((part as Property).value, scope), key)] as const;
        });
        return { fields: new Map(fields) };
      }
      case 'ArrayExpression':
        return `[${this.inOrder(node.elements as AnyNode[], scope).join(', ')}]`;
      case 'MemberExpression':
        return this.member(node, scope, (record, key) => writer.read(record, key));
      case 'CallExpression':
        return this.call(node, scope);
      case 'UnaryExpression':
        return `(${node.operator} ${truthOf(this.value(node.argument, scope))})`;
      case 'BinaryExpression':
        return this.binary(node, scope);
      case 'UpdateExpression': {
        const place = this.place(node.argument, scope);
        return node.prefix ? `(${node.operator}${place})` : `(${place}${node.operator})`;
      }
      case 'AssignmentExpression':
        return `(${this.place(node.left, scope)} ${node.operator} ${this.text(node.right, scope)})`;
      case 'ConditionalExpression':
        return this.choice(
          truthOf(this.value(node.test, scope)),
          () => this.value(node.consequent, scope),
          () => this.value(node.alternate, scope),
        );
      case 'LogicalExpression':
        return this.logical(node, scope);
      default:
        // An optional chain, or one of TypeScript's wrappers such as `!`.
        return 'expression' in node && typeof node.expression === 'object'
          ? this.value(node.expression, scope)
          : refuse(node, scope);
    }
  }
}
