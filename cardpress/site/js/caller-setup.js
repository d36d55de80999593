// The caller's first screen: which cards are in play, what wins, and which kind of game.

import { SecureChance, randomCode } from "../../game/js/chance.js";
import { kitKey } from "../../game/js/kit-key.js";
import { isRandomDraw } from "../../game/js/rounds.js";
import { skippableItems, withStages } from "../../game/js/stages.js";
import { t } from "../../messages/js/messages.js";
import { MOST_CARDS } from "../../packs/js/draft.js";
import { Refusal } from "../../packs/js/model.js";
import { find } from "../../printing/js/dom.js";
import { hasWinner, winnersUpTo } from "./caller-game.js";
import { showInvitation } from "./caller-invite.js";
import { packOfKey, wrongKey } from "./caller-kit.js";
import { lengthNote, newGame } from "./caller-new-game.js";
import { lopsidedWarning } from "./caller-orders.js";
import { CardSetFields } from "./card-set-fields.js";
import { codeOfSet, packOf } from "./card-sets.js";
import { button } from "./buttons.js";
import { isKitOf, openEdition } from "./editions.js";
import { Form, byId, cardNumbers, tell } from "./forms.js";
import { arePlayable, stagesOf, usualStages } from "./pattern-choices.js";
import { StagesField } from "./pattern-picker.js";
import { recall, remember } from "./storage.js";

/** @import { Pack } from "../../packs/js/model.js" */
/** @import { Game } from "./caller-game.js" */
/** @import { Opened } from "./opening.js" */

/** The text fields that are offered again for the next game. */
const KEPT = ["key", "game", "cards", "kitLength", "places", "length", "howLong", "prize"];

export class Setup extends Form {
  /** @param {Opened} opened */
  constructor({ pack, others, set, link, key: packKey }) {
    super(byId("setup"));
    this.pack = pack;
    this.link = link;
    this.cardSet = new CardSetFields(this, pack, set, others);
    this.stages = new StagesField(byId("stages"));
    this.idKey = `next game ${packKey}`;
    /** The id of the game that is being set up. Players may scan it before a reload, or in another tab. */
    this.id = recall(this.idKey)?.id ?? this.renewId();
    /** @type {number[][]} */
    this.earlier = [];
    /** The round and the everyone-wins pattern whose rules are in the form. */
    this.rulesFor = "";
    /** The pack as the kit was printed, once its key says so. @type {Pack | null} */
    this.printed = null;

    // The links of kits without a key spell their settings out.
    const isKitLink = link.has("code") && link.has("cards");
    const key = link.get("kit") ?? (isKitLink ? kitKey(pack, `${link.get("code")}`) : "");
    this.set({ inPlay: `1-${pack.cards}`, cards: pack.cards, code: link.get("code") ?? "", key });
    this.set({ mode: key ? "kit" : "planned" });
    // Nothing can be planned for cards that players fill in.
    find(this.node, ".modes").hidden = pack.blank;
    this.offerRules();
    this.update();

    this.node.addEventListener("input", ({ target }) => {
      tell(byId("setup-problem"), "");
      const before = this.printed;
      this.update();
      if (target === this.control("code")) this.set({ seed: this.cardSet.set.seed });
      // A key is understood only once the seed and the code are right, in whichever order they come.
      const identifies = ["key", "code", "seed"].some((name) => target === this.control(name));
      if (identifies && this.printed && !before) this.fitToKit(this.printed);
    });
  }

  get mode() {
    return this.text("mode");
  }

  /** Puts the pack's or the round's own rules in the form, unless they are there already. */
  offerRules() {
    const { set } = this.cardSet;
    const rulesFor = JSON.stringify([set.round, set.everyoneWins]);
    if (rulesFor === this.rulesFor) return;
    this.rulesFor = rulesFor;
    const own = packOf(this.pack, set);
    const isPlain = !this.pack.rounds.length && !this.link.has("pattern");
    this.showRules(own, isPlain ? usualStages(own) : stagesOf(own));
    this.set({ prize: own.prize, kitLength: own.length === "long" ? "long" : "natural" });
    if (own.blank) this.set({ mode: "random" });
    else if (set.everyoneWins) this.set({ mode: "kit" });
    else if (this.mode !== "kit") this.set({ mode: isRandomDraw(own) ? "random" : "planned" });
  }

  /** @param {Pack} own @param {Pack["stages"]} stages */
  showRules(own, stages = stagesOf(own)) {
    this.stages.set(own, stages);
    const exact = typeof own.length === "number";
    this.set({ places: own.places, length: exact ? "calls" : own.length });
    if (exact) this.set({ howLong: own.length });
  }

  /** @param {Pack} printed */
  fitToKit({ cards }) {
    if (this.text("inPlay") === `1-${this.pack.cards}`) this.set({ inPlay: `1-${cards}` });
    this.set({ cards });
  }

  /** Throws if the seed, the code or the key does not belong to this pack. */
  identify() {
    this.printed = null;
    const set = this.cardSet.read();
    this.offerRules();
    if (this.mode !== "kit") return set;
    const key = this.text("key");
    if (set.everyoneWins) this.printed = packOf(this.pack, set);
    else if (key) this.printed = packOfKey(this.pack, set, key);
    if (this.printed) this.showRules(this.printed);
    else if (key) {
      const other = this.cardSet.others.find((one) => isKitOf(one, set.seed, key));
      if (other) throw openEdition(other, { ...set, round: 1 }, { kit: key });
      throw wrongKey(this.pack, set, key);
    }
    return set;
  }

  update() {
    const expected = byId("expected");
    expected.className = "meta";
    expected.hidden = false;
    try {
      const set = this.identify();
      const mark = { seed: set.seed, code: codeOfSet(this.pack, set) };
      expected.textContent = set.everyoneWins
        ? t("caller-expected-everyone-wins", mark)
        : t("caller-expected", mark);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      expected.className = "notice";
      expected.replaceChildren(error.message, ...this.remedy(error));
    }

    const { set } = this.cardSet;
    const { stages } = this.stages;
    const own = packOf(this.pack, set);
    const canSkip = arePlayable(own, stages) && skippableItems(withStages(own, stages)).length > 0;
    const shown = {
      "kit-fields": this.mode === "kit" && !set.everyoneWins,
      "keyless-fields": !this.text("key"),
      "length-fields": this.mode === "planned",
      "how-long": ["calls", "minutes"].includes(this.text("length")),
      "skip-field": this.mode !== "kit" && canSkip,
      "fair-play": this.mode !== "random" && Boolean(this.text("prize")),
    };
    for (const [id, isShown] of Object.entries(shown)) byId(id).hidden = !isShown;
    for (const node of [byId("to-win"), this.control("places")]) {
      node.toggleAttribute("disabled", Boolean(this.printed));
    }
    byId("length-note").textContent = lengthNote(this);
    showInvitation(byId("invitation"), this.pack, this.link, {
      id: this.id,
      set,
      stages,
      stage: 0,
    });
  }

  /** A button that takes the seed which was probably meant. @param {Refusal} refusal */
  remedy({ facts: { meant } }) {
    const use = () => {
      this.set({ seed: meant });
      tell(byId("setup-problem"), "");
      this.update();
    };
    return meant ? [" ", button(t("caller-use-seed", { seed: meant }), "link", use)] : [];
  }

  /** Offers the game that follows this one: the next round, or the kit's next list. @param {Game} game */
  follow(game, nextRound = hasWinner(this.pack, game)) {
    this.earlier = winnersUpTo(this.pack, game);
    // A game that is set up again before its first call is still the one that players scanned.
    this.id = (!game.turn && game.id) || (recall(this.idKey)?.id ?? this.renewId());
    this.cardSet.show(game.set);
    this.offerRules();
    this.stages.set(packOf(this.pack, game.set), game.stages);
    this.set({ ...game.choices, inPlay: game.inPlay, mode: game.mode });
    const isLast = game.set.round >= this.pack.rounds.length;
    if (game.kit) {
      const { game: number, cards } = game.kit;
      const moveOn = game.turn > 0 && !this.pack.rounds.length;
      this.set({ cards, game: !moveOn ? number : number === this.pack.games ? 1 : number + 1 });
    }
    if (nextRound && !isLast) {
      this.set({ round: game.set.round + 1 });
      const set = this.cardSet.read();
      this.offerRules();
      // A host who chose to draw at random goes on doing so.
      if (game.mode === "random" && !isRandomDraw(packOf(this.pack, game.set)))
        this.set({ mode: "random" });
      // A key for one round is of no use in the next.
      if (!packOfKey(this.pack, set, this.text("key"))) this.set({ key: "" });
    }
    tell(byId("setup-problem"), "");
    tell(byId("lopsided"), lopsidedWarning(cardNumbers(game.inPlay, MOST_CARDS), this.earlier));
    this.update();
  }

  /** The game that the form describes. Null, with the reason beside the button, if there is none. */
  async game() {
    tell(byId("setup-problem"), "");
    try {
      const game = await newGame(this, this.identify());
      const choices = Object.fromEntries(KEPT.map((name) => [name, this.text(name)]));
      return { ...game, choices: { ...choices, skip: this.ticked("skip") } };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      tell(byId("setup-problem"), error.message);
      byId("setup-problem").append(...this.remedy(error));
      // Its warning is the one that now stands beside the button.
      byId("expected").hidden = byId("expected").matches(".notice");
      const name = "key" in error ? `${error.key}` : "";
      const blamed = this.control(name === "length" ? "howLong" : name);
      blamed?.closest("details")?.setAttribute("open", "");
      blamed?.focus({ preventScroll: true });
      blamed?.scrollIntoView({ block: "center" });
      return null;
    }
  }

  /** Once a game has started, the phone link is for the one after it. */
  renewId() {
    const id = randomCode(new SecureChance());
    remember(this.idKey, { id, time: Date.now() });
    return id;
  }
}
