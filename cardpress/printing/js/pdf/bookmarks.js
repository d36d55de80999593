// A PDF's bookmarks, which pdf-lib has no function for.

import { PDFHexString, PDFName } from "../../../libraries/js/pdf.js";

/**
 * @param {import("../../../libraries/js/pdf.js").PDFDocument} pdf
 * @param {[string, number][]} bookmarks Each title, with the index of its page.
 */
export function addBookmarks(pdf, bookmarks) {
  if (!bookmarks.length) return;
  const { context, catalog } = pdf;
  const [root, ...refs] = [0, ...bookmarks].map(() => context.nextRef());
  bookmarks.forEach(([title, page], at) => {
    const links = { Parent: root, Prev: refs[at - 1], Next: refs[at + 1] };
    const place = { Title: PDFHexString.fromText(title), Dest: [pdf.getPage(page).ref, "Fit"] };
    context.assign(refs[at], context.obj({ ...links, ...place }));
  });
  const ends = { First: refs[0], Last: refs.at(-1), Count: refs.length };
  context.assign(root, context.obj({ Type: "Outlines", ...ends }));
  catalog.set(PDFName.of("Outlines"), root);
  catalog.set(PDFName.of("PageMode"), PDFName.of("UseOutlines"));
}
