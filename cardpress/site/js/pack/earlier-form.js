// The form of templates/pack/earlier.html. What it needs to find cards loads when it is sent.

import { byId } from "../../../basics/js/dom.js";
import { Form, attempt } from "../shared/forms.js";

const form = new Form(byId("earlier"));
const found = byId("earlier-found");

form.node.addEventListener("input", () => found.replaceChildren());
form.onSubmit(() =>
  attempt(byId("earlier-problem"), async () => {
    const { describeEarlier } = await import("./earlier-cards.js");
    found.replaceChildren(...(await describeEarlier(form)));
  }),
);
