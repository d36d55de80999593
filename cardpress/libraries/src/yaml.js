export { Composer, Lexer, LineCounter, Parser, isAlias, isMap, isSeq } from "yaml";
