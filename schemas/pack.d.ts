// Written by `make generated` from the dataclasses in cardpress/packs.

export interface Item {
  text: string;
  call: string;
  sentence?: string;
  emoji?: string;
  image?: string;
  figure?: string;
  callFigure?: string;
  note?: string;
  focus?: string;
  zoom?: number;
  identity?: string;
  marked?: Record<string, string>;
}

export interface Pattern {
  name: string;
  shapes: Array<Array<string>>;
}

export interface Traits {
  noun: string;
  typed: boolean;
  dealer: string;
  fixedGrid: Array<number> | null;
  filledSquares: number | null;
  columnsWin: boolean;
  patterns: Record<string, string>;
  wide: boolean;
  strip: number;
  secondsPerCall: number;
  callsAreSums: boolean;
}

export interface Pack {
  id: string;
  title: string;
  kind: string;
  items: Array<Item>;
  rows: number;
  columns: number;
  free: string | null;
  header: Array<string>;
  variant: string;
  series: string;
  byColumn: boolean;
  pattern: Pattern;
  cards: number;
  games: number;
  length: string | number;
  caller: boolean;
  show: string;
  nameLine: boolean;
  perPage: number;
  theme: string;
  language: string;
  description: string;
  tags: Array<string>;
  ages: string;
  credit: string;
  places: number;
  stages: Array<Pattern>;
  color: string;
  prize: string;
  draw: string;
  rounds: Array<Record<string, any>>;
  subtitle: string;
  grades: string;
  downloads: string;
  photos: string;
  logo: string | null;
  markup: boolean;
  sayings: Array<string>;
  hostLanguage: string;
  names: Array<string>;
  blank: boolean;
  headerWas: Array<string> | null;
  pictures: string;
  removedRounds: Array<number>;
  replacedBy: string;
  autoPattern: string;
  traits: Traits;
}
