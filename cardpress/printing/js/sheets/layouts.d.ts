// The build writes layouts.js; see `layouts_data` in printing/sheets.py.
type Layout = import("./sheet.js").Layout;
declare const layouts: { papers: Record<string, number[]>; cards: Layout[]; wide: Layout[] };
export default layouts;
