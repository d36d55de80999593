// The build writes dialects.js from packs/dialects.toml; see `exported` in packs/dialects.py.

export interface HeaderWord {
  kind: string;
  sure: boolean;
  ranks: Record<string, number>;
}

declare const dialects: {
  fields: string[];
  headers: Record<string, HeaderWord>;
  class_headers: Record<string, string>;
  sizes: Record<string, number>;
  separators: Record<string, string>;
  suffixes: Record<string, string[]>;
  unreadable: Record<string, string[]>;
  signatures: Record<string, string>;
  encodings: Record<string, number>;
  encodings_by_language: Record<string, string>;
  anki_separators: Record<string, string>;
  escapes: Record<string, string>;
  small_forms: Record<string, string>;
  number_formats: Record<string, number[]>;
  date_languages: Record<string, string>;
  symbol_fonts: { symbol: string; wingdings: Record<string, number[]> };
  rewrites: Record<string, [string, string][]>;
  patterns: Record<string, string>;
};
export default dialects;
