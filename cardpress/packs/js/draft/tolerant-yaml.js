// The command reads YAML with libyaml, which allows more than the standard that the yaml package
// keeps to. This makes up the difference. The package has no options for it, so its lexer's private
// steps are overridden, and tests/packs/test_pack_files.py holds them to libyaml after an upgrade.

import { Composer, Lexer, Parser } from "../../../libraries/js/yaml.js";

const NEEDS_SPACE = /^(Comments must be separated|Missing space after :)/;

/** @type {new () => any} */
const StandardLexer = Lexer;

class TolerantLexer extends StandardLexer {
  parseQuotedScalar() {
    return this.atAnyIndent(super.parseQuotedScalar());
  }

  parseFlowCollection() {
    return this.atAnyIndent(super.parseFlowCollection());
  }

  /**
   * Between quotes or brackets, a line may be indented in any way.
   * @param {Generator<string, string>} step
   * @returns {Generator<string, string>}
   */
  *atAnyIndent(step) {
    const { indentNext } = /** @type {any} */ (this);
    Object.assign(this, { indentNext: 0 });
    const next = yield* step;
    Object.assign(this, { indentNext });
    return next;
  }

  /**
   * A "|" or ">" may stand right under its key, with blank lines or comments between.
   * @returns {Generator<string, string>}
   */
  *parseLineStart() {
    if (/^ *(#|$)/.test(this.getLine())) return yield* this.atAnyIndent(super.parseLineStart());
    const column = /^ *(?=[|>])/.exec(this.getLine())?.[0].length;
    if (column === undefined || column >= this.indentNext) return yield* super.parseLineStart();
    yield* this.pushSpaces(false);
    yield " ";
    return "doc";
  }

  /**
   * Between brackets, a "?" or ":" that is a sign needs no space after it.
   * @returns {Generator<string, string>}
   */
  *parsePlainScalar() {
    if (!this.flowLevel || !"?:".includes(this.charAt(0))) return yield* super.parsePlainScalar();
    yield* this.pushCount(1);
    return "flow";
  }

  /**
   * The name of an alias ends at a colon.
   * @param {(character: string) => boolean} isEnd
   */
  pushUntil(isEnd) {
    const isAlias = this.charAt(0) === "*";
    return super.pushUntil(
      (/** @type {string} */ next) => isEnd(next) || (isAlias && next === ":"),
    );
  }
}

/**
 * Each document's tree, and the position of its first mistake if it has one.
 * @param {string} text With "\n" line ends.
 * @param {(position: number) => void} onNewLine
 */
export function* documentsIn(text, onNewLine) {
  text = text
    .replace(/[\x85\u2028\u2029]/g, " ")
    // Files that were joined have a byte order mark or a directive in the middle.
    .replace(/^\ufeff/gm, " ")
    .replace(/^%(YAML|TAG)[ \t].*/gm, "");
  const parser = new Parser(onNewLine);
  Object.assign(parser, { lexer: new TolerantLexer() });
  const composer = new Composer({ schema: "failsafe", uniqueKeys: false });
  for (const { contents, errors } of composer.compose(parser.parse(text))) {
    const error = errors.find(({ message }) => !NEEDS_SPACE.test(message));
    // A quote that is never closed runs to the end, but the mistake is where it opens.
    const [, quote] = error?.message.match(/^Missing closing (.)quote/) ?? [];
    yield { contents, mistake: quote ? text.lastIndexOf(quote) : error?.pos[0] };
  }
}
