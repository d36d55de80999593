export { chardet } from "jschardet";
