// Confetti, for a win.

import { range } from "../../../packs/js/model.js";
import { element } from "../../../basics/js/dom.js";

const CONFETTI = ["#cf3527", "#ffd04d", "#1d8a7e", "#4a6cf0", "#f08bb4"];

export function celebrate() {
  const flakes = range(0, 70).map((index) => {
    const flake = element("i");
    flake.style.cssText = `left: ${Math.random() * 100}%; background: ${CONFETTI[index % CONFETTI.length]};
      animation-delay: ${Math.random() * 0.8}s; --drift: ${Math.random() * 30 - 15}vw`;
    return flake;
  });
  const shower = document.body.appendChild(element("div", "confetti", ...flakes));
  setTimeout(() => shower.remove(), 3500);
  navigator.vibrate?.([80, 60, 160]);
}
