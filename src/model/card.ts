/** A trap for a GM to read, as plain text in the order of play. Every face and writer renders this. */
export interface Card {
  readonly title: string;
  /** Its rating, type and XP. */
  readonly subtitle: string;
  readonly sections: readonly CardSection[];
}

export interface CardSection {
  readonly label: string;
  readonly lines: readonly string[];
  /** The players may hear these words when their moment comes. */
  readonly aloud?: boolean;
}
