// The build writes shared-fonts.js: the fonts behind every theme's own, by role. See printing/assets.py.
declare const fonts: Record<string, import("./loaded-theme.js").Font>;
export default fonts;
