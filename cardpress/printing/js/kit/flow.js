// Fills pages of a fixed height with measured blocks, in columns where asked.

import { element } from "../../../basics/js/dom.js";

/** @import { Placement } from "../printable.js" */

/**
 * @typedef {object} Block
 * @property {HTMLElement} node
 * @property {number} height
 * @property {Placement[]} [placements] Pieces to lay over a whole row, from its top left corner.
 */
/**
 * @typedef {object} Run
 * @property {Block[]} blocks
 * @property {number} [columns] Makes it a list in so many columns. Otherwise each block is a whole row.
 * @property {boolean} [keepWithNext] It heads the next run, and so must not end a page.
 */

/** @param {HTMLElement[]} cells @param {number} columns */
export function row(cells, columns, className = "") {
  const node = element("div", `kit-row ${className}`, ...cells);
  node.style.setProperty("--columns", `${columns}`);
  return node;
}

/**
 * As many blocks as fit in columns of this height.
 * @param {Block[]} blocks
 * @param {number} columns
 * @param {number} height
 */
function fillColumns(blocks, columns, height) {
  /** @type {Block[][]} */
  const filled = [[]];
  let used = 0;
  for (const block of blocks) {
    if (used + block.height > height && filled[0].length) {
      if (filled.length === columns) break;
      filled.push([]);
      used = 0;
    }
    filled[filled.length - 1].push(block);
    used += block.height;
  }
  return filled;
}

const total = (/** @type {Block[]} */ blocks) => blocks.reduce((sum, b) => sum + b.height, 0);

/**
 * The least height that holds a whole run, or more than `most`.
 * @param {Run} run
 * @param {number} most
 */
function evenHeight({ blocks, columns = 1 }, most) {
  let height = total(blocks) / columns + 0.01;
  while (height <= most && fillColumns(blocks, columns, height).flat().length < blocks.length)
    height++;
  return height;
}

export class Flow {
  /** @param {number} height A page's room. */
  constructor(height) {
    this.height = height;
    /** @type {{nodes: HTMLElement[], placements: Placement[]}[]} */
    this.pages = [];
    this.room = 0;
  }

  newPage() {
    this.pages.push({ nodes: [], placements: [] });
    this.room = this.height;
  }

  /** @param {Block} block */
  place({ node, height, placements }) {
    const page = this.pages[this.pages.length - 1];
    page.nodes.push(node);
    if (placements) page.placements.push({ what: placements, x: 0, y: this.height - this.room });
    this.room -= height;
  }

  /** Places a block, on a new page if it needs one. @param {Block} block */
  add(block) {
    if (block.height > this.room) this.newPage();
    this.place(block);
  }

  /**
   * A heading and its runs, kept on one page unless that would waste much paper.
   * @param {(continued: boolean) => Block} heading
   * @param {Run[]} runs
   */
  section(heading, runs) {
    const head = heading(false);
    const needed = runs.reduce((sum, run) => sum + evenHeight(run, this.height), head.height);
    const start = head.height + runs[0].blocks[0].height;
    const keepWhole = needed <= this.height && this.room < this.height * 0.55;
    if (needed > this.room && (keepWhole || 2 * start > this.room)) this.newPage();
    this.place(head);
    for (const [index, { blocks, columns, keepWithNext }] of runs.entries()) {
      const next = keepWithNext ? (runs[index + 1]?.blocks[0].height ?? 0) : 0;
      for (let rest = blocks; rest.length;) {
        if (rest[0].height + next > this.room) {
          this.newPage();
          this.place(heading(true));
        }
        const height = Math.min(this.room, evenHeight({ blocks: rest, columns }, this.room));
        const filled = fillColumns(rest, columns ?? 1, height);
        rest = rest.slice(filled.flat().length);
        if (!columns) filled[0].forEach((block) => this.place(block));
        else {
          const stacks = filled.map((stack) => element("div", "", ...stack.map((b) => b.node)));
          this.place({
            node: row(stacks, columns, "kit-list"),
            height: Math.max(...filled.map(total)),
          });
        }
      }
    }
  }
}
