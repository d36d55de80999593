// The build writes support-words.js; see `support_words` in packs/lists/class_support.py.

declare const words: {
  headers: string[];
  nothing: string[];
  choices: string[];
  between: string;
  phrases: [string, string][];
};
export default words;
