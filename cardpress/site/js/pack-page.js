import { choosePaper } from "./paper-choice.js";

choosePaper(document.forms[0]);
