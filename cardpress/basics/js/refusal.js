import { t } from "../../messages/js/messages.js";

/** Input that cannot be used. Its code is the id of a message that says why, and what to do. */
export class Refusal extends Error {
  /** @param {string} code @param {import("../../messages/js/messages.js").Facts} facts */
  constructor(code, facts = {}) {
    super(t(code, facts));
    this.code = code;
    this.facts = facts;
  }
}

/**
 * What `work` gives, or null if it refuses.
 * @template T
 * @param {() => T} work
 */
export function unlessRefused(work) {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}
