// Tells the service worker what to keep for use offline: this page, all that it loads, and the
// pages that it links to with data-offline. On a first visit, the worker has seen none of them.

import { ROOT } from "../../../basics/js/dom.js";

const workers = navigator.serviceWorker;
const loaded = [location.href];

/** @param {{loaded: string[], unopened?: string[]}} message */
const send = async (message) => (await workers.ready).active?.postMessage(message);

function sendAll() {
  const linked = [...document.links].filter((link) => link.hasAttribute("data-offline"));
  send({ loaded, unopened: linked.map((link) => link.href) });
}

if (workers) {
  // Private windows refuse workers. The site works all the same, only not offline.
  workers.register(new URL("sw.js", ROOT)).then(sendAll, () => {});
  // A new deployment's worker may have been installed while this page was loading.
  workers.addEventListener("controllerchange", sendAll);
  new PerformanceObserver((entries) => {
    const names = entries.getEntries().map((entry) => entry.name);
    loaded.push(...names);
    send({ loaded: names });
  }).observe({ type: "resource", buffered: true });
}
