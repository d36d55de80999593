// Hands the page and all that it loads to the service worker, for use offline. So too the pages
// that it links to with data-offline.

import { ROOT } from "../../../basics/js/dom.js";

const worker = new URL("sw.js", ROOT);

navigator.serviceWorker?.register(worker).then(
  async () => {
    const registration = await navigator.serviceWorker.ready;
    const linked = [...document.links].filter((link) => link.hasAttribute("data-offline"));
    registration.active?.postMessage([location.href, ...linked.map((link) => link.href)]);
    new PerformanceObserver((entries) =>
      registration.active?.postMessage(entries.getEntries().map((entry) => entry.name)),
    ).observe({ type: "resource", buffered: true });
  },
  // Private windows refuse workers. The site works all the same, only not offline.
  () => {},
);
