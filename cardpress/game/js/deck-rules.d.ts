// The build writes deck-rules.js from `rules_data` in game/deck_rules.py.

export interface DeckRules {
  fewest: number;
  perPage: number[];
  usualPerPage: number;
  usualSides: string;
  usualAsk: string;
  cardForEachPlayer: boolean;
  playersPerSet: number;
}

declare const rules: {
  decks: Record<string, DeckRules>;
  sides: string[];
  asks: string[];
  mostPairsInASet: number;
  mostPlayers: number;
  longestMatchText: number;
  mostPieParts: number;
  planes: Record<number, number[]>;
};
export default rules;
