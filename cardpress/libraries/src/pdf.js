export {
  PDFDocument,
  PDFFont,
  PDFHexString,
  PDFName,
  PDFRef,
  PDFString,
  PrintScaling,
} from "@cantoo/pdf-lib";
export * as fontkit from "fontkit";
