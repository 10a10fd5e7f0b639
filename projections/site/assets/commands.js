// Sending a command so that it is recorded once, however the finger or the network behaves.

import { Failure, pause, post } from "./api.js";

const [TRIES, RETRY] = [8, 1000];

/** By form, the line that got no answer and its key. Sent again, it is the same intention. */
const unanswered = new WeakMap();

/** A word as a shell would need it. */
export const quote = (word) =>
  /^[\w@=+,.:-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

/** The line that a form stands for. live/forms.py says what its controls' attributes mean. */
export function lineOf(form) {
  const given = new Map();
  for (const control of form.querySelectorAll("[name]")) {
    const value = control.value.trim();
    const isOn = control.type !== "checkbox" || control.checked;
    if (!isOn || !(value || "always" in control.dataset)) continue;
    if (!given.has(control.name)) given.set(control.name, { ...control.dataset, values: [] });
    given.get(control.name).values.push(value);
  }
  const [options, rest] = [[], []];
  for (const { prefix = "", argument, words, values } of given.values()) {
    const text = words === undefined ? quote(prefix + values.join(",")) : prefix + values.join(" ");
    (argument === undefined ? options : rest).push(text);
  }
  return [form.dataset.line, ...options, ...(rest.length ? ["--", ...rest] : [])].join(" ");
}

/** The command's result. A form that is still waiting for an answer sends nothing, and gives null. */
export async function send(form, line) {
  if (form.ariaBusy) return null;
  if (unanswered.get(form)?.line !== line) unanswered.set(form, { line, key: newKey() });
  form.ariaBusy = "true";
  try {
    const result = await deliver(unanswered.get(form));
    unanswered.delete(form);
    return result;
  } finally {
    form.ariaBusy = null;
  }
}

async function deliver(command) {
  for (let tries = 1; ; tries += 1) {
    try {
      return await (await post("api/commands", command)).json();
    } catch (error) {
      if (error instanceof Failure) throw error;
      if (tries === TRIES)
        throw new Error("The table did not answer. Send it again: it will count once.");
      await pause(RETRY);
    }
  }
}

/** Not `crypto.randomUUID`, which a page on plain HTTP lacks. */
function newKey() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}
