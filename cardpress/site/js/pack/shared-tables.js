// cards.html in another language. Its tables are in the pack's language, so one page has them for all.

const main = /** @type {HTMLElement} */ (document.querySelector(".plain-cards"));
const response = await fetch(`${main.querySelector("a")?.href}`).catch(() => null);
// If that fails, the link to them stays.
if (response?.ok) {
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  main.replaceChildren(...page.querySelectorAll(".plain-cards table"));
}

export {};
