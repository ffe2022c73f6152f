import { FORMS } from "../forms/index.js";
import { has } from "./call.js";
import { placeholders } from "./controls.js";
import { readable } from "./fields.js";

/** @import { Call } from "../types.js" */
/** @import { Field, Form, Signature } from "./form.js" */

/** @type {Record<string, Field>} Options that many magics share, which always come last. */
const SHARED = {
  "--where": { label: "Only where", help: "An expression, such as `cells.age.value > 17`" },
  "--mode": {
    label: "Work on",
    choices: { rows: "Rows", records: "Records" },
    hint: "As the table is shown",
  },
  "--label": { label: "Step's name" },
};

/**
 * The form of a call, with a field for every part of the magic's signature.
 * @param {Call} call
 * @param {Signature} signature
 * @param {Form} [chosen] in place of the magic's usual form
 * @returns {{ form: Form, fields: Field[], further: Field[] }}
 */
export function layout(call, signature, chosen) {
  const written =
    chosen ?? FORMS.find(({ magic, suits }) => magic === call.magic && (suits?.(call) ?? true));
  const form = written ?? {
    magic: call.magic,
    title: `%${call.magic}`,
    fields: positional(signature),
  };
  const listed = form.fields.flatMap((field) => field.options ?? field.option ?? []);
  /** @type {Field[]} */
  const others = signature.options
    .filter(({ name }) => name !== "--selected" && !listed.includes(name))
    .map(({ name, help }) => ({
      option: name,
      ...(SHARED[name] ?? { label: readable(name), help }),
      when: (now, editing) =>
        name in SHARED || has(now, name) || (form.offers?.(name, editing) ?? true),
    }));
  const [shared, own] = [true, false].map((wanted) =>
    others.filter(({ option = "" }) => option in SHARED === wanted),
  );
  return written
    ? { form, fields: form.fields, further: [...own, ...shared] }
    : { form, fields: [...form.fields, ...own], further: shared };
}

/**
 * The fields for the operands and the body of a magic that has no form.
 * @param {Signature} signature
 * @returns {Field[]}
 */
function positional({ operands, body }) {
  /** @type {Field[]} */
  const fields = placeholders(operands).map(({ name, many }, operand) => ({
    operand,
    label: readable(name) + (many ? "s" : ""),
  }));
  const label = body.endsWith("text") ? "Text" : "Expression";
  return body === "none" ? fields : [...fields, { expression: true, label }];
}
