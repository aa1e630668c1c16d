/** A JavaScript expression, or a record that is never allocated: each of its fields is a value of its own. */
export type Value = string | Loose;

export interface Loose {
  fields: Map<string, Value>;
  /** For a record that may be undefined, an expression that is true when it is not. */
  exists?: string | undefined;
}

/** Nested, so that a part can be filled in after what follows it. */
export type Lines = (string | Lines)[];

/** One of the ways in which a choice can end, with room for the lines that hand its value on. */
export interface Outcome {
  value: Value;
  lines: Lines;
}

/** Only the names of variables that change start with $. */
const NEVER_CHANGES = /^(\w+|[\d.e-]+)$/;

export function fieldOf(record: Value, key: string): Value {
  return typeof record === 'string' ? `${record}.${key}` : (record.fields.get(key) ?? 'undefined');
}

export function truthOf(value: Value): string {
  return typeof value === 'string' ? value : (value.exists ?? 'true');
}

/** The expression that makes a real object of a loose record. */
export function allocated(value: Value): string {
  if (typeof value === 'string') return value;
  const object = `{ ${[...value.fields].map(([key, field]) => `${key}: ${allocated(field)}`).join(', ')} }`;
  return value.exists ? `(${value.exists} ? ${object} : undefined)` : object;
}

export function textOf(lines: Lines): string {
  return (lines as string[]).flat(Infinity).join('\n');
}

/** Writes statements that keep records in plain variables, one for each field. */
export class Writer {
  private lines: Lines = [];
  private count = 0;
  /** For each variable whose fields are read ahead, the lines that do it. */
  private readonly readAhead = new Map<string, Lines>();
  private readonly fieldsRead = new Map<string, string>();

  constructor(
    private readonly assignedFields: ReadonlySet<string>,
    /** How many laps of an innermost counting loop to write out, so that its test runs less often. */
    private readonly unrolling = 1,
  ) {}

  write(...lines: Lines): void {
    this.lines.push(...lines);
  }

  /** Sends whatever `action` writes to `lines`. */
  into<Result>(lines: Lines, action: () => Result): Result {
    const outer = this.lines;
    this.lines = lines;
    const result = action();
    this.lines = outer;
    return result;
  }

  loop(test: string, update: string, body: Lines): void {
    const [, counter, end] = test.match(/^\((\S+) < (\w+)\)$/) ?? [];
    const isStraight = !/\b(for|continue)\b/.test(textOf(body));
    if (this.unrolling > 1 && update === `(${counter}++)` && isStraight) {
      const laps = Array<Lines>(this.unrolling).fill([body, `${update};`]);
      this.write(`for (; ${counter} < ${end} - ${this.unrolling - 1}; ) {`, laps, '}');
    }
    this.write(`for (; ${test}; ${update})`, body);
  }

  unique(name: string): string {
    return `${name}_${this.count++}`;
  }

  /** Works an expression out here and now. */
  constant(value: Value, name: string): Value {
    if (typeof value !== 'string' || NEVER_CHANGES.test(value)) return value;
    const constant = this.unique(name);
    this.write(`const ${constant} = ${value};`);
    return constant;
  }

  variable(value: Value, name: string): Value {
    const variable = this.makeHome([value], name, true);
    this.assign(variable, value);
    return variable;
  }

  field(value: Value, key: string): Value {
    return this.assignedFields.has(key) ? this.variable(value, key) : this.constant(value, key);
  }

  /** A field as it stands now, whatever is assigned to it later. */
  read(record: Value, key: string): Value {
    const field = fieldOf(record, key);
    if (this.assignedFields.has(key)) return this.snapshot(field);
    const lines = typeof record === 'string' && this.readAhead.get(record);
    if (!lines) return field;

    const path = `${record}?.${key}`;
    if (!this.fieldsRead.has(path)) {
      const name = allocated(this.into(lines, () => this.constant(path, key)));
      this.fieldsRead.set(path, name);
      this.readAhead.set(name, lines);
    }
    return this.fieldsRead.get(path)!;
  }

  /** An operand of arithmetic. One that was read ahead is unboxed there too, and not at every use. */
  number(operand: string): string {
    const lines = this.readAhead.get(operand);
    if (!lines) return operand;
    const unboxed = `+${operand}`;
    if (!this.fieldsRead.has(unboxed))
      this.fieldsRead.set(unboxed, allocated(this.into(lines, () => this.constant(unboxed, 'number'))));
    return this.fieldsRead.get(unboxed)!;
  }

  /** Lines that read, once, whatever fields of these variables are asked for later, and fields of those. */
  readingAhead(names: string[]): Lines {
    const lines: Lines = [];
    for (const name of names) this.readAhead.set(name, lines);
    return lines;
  }

  snapshot(value: Value): Value {
    if (typeof value === 'string') return value;
    const fields = [...value.fields].map(
      ([key, field]) => [key, this.field(this.snapshot(field), key)] as const,
    );
    return {
      fields: new Map(fields),
      exists: value.exists && allocated(this.constant(value.exists, 'exists')),
    };
  }

  assign(target: Value, value: Value): void {
    if (typeof target === 'string') {
      this.write(`${target} = ${allocated(value)};`);
      return;
    }
    if (target.exists) this.write(`${target.exists} = ${truthOf(value)};`);
    if (value === 'undefined') return;
    const source = this.constant(value, 'record');
    for (const [key, field] of target.fields) this.assign(field, fieldOf(source, key));
  }

  /** Declares one home for whichever of the outcomes comes about. */
  merge(outcomes: Outcome[], name: string): Value {
    const values = outcomes.map(({ value }) => value);
    const home = this.makeHome(values, name, false);
    for (const { value, lines } of outcomes) this.into(lines, () => this.assign(home, value));
    return home;
  }

  /** Calls a real function, and takes back what it may have assigned to the records that it was lent. */
  call(name: string, values: Value[]): Value {
    const lent = values.map((value) => this.constant(allocated(value), 'argument'));
    const result = this.constant(`${name}(${lent.join(', ')})`, name);
    values.forEach((value, index) => {
      if (typeof value === 'string') return;
      for (const [key, field] of value.fields)
        if (this.assignedFields.has(key)) this.assign(field, fieldOf(lent[index]!, key));
    });
    return result;
  }

  private makeHome(values: Value[], name: string, changes: boolean): Value {
    const records = values.filter((value) => typeof value !== 'string');
    if (!records[0]) {
      const variable = this.unique(changes ? `$${name}` : name);
      // A variable that could be undefined would have its number boxed.
      this.write(`let ${variable} = 0;`);
      return variable;
    }
    const fields = [...records[0].fields.keys()].map((key) => {
      const parts = records.map((record) => fieldOf(record, key));
      return [key, this.makeHome(parts, key, changes || this.assignedFields.has(key))] as const;
    });
    const isOptional = values.includes('undefined') || records.some(({ exists }) => exists);
    const exists = isOptional ? allocated(this.makeHome([], 'exists', changes)) : undefined;
    return { fields: new Map(fields), exists };
  }
}
