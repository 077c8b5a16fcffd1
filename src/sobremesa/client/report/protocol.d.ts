// Written by `python -m scripts.page_types`, from the server's own types.

export interface CategoryReport {
  category: "art" | "entertainment" | "geography" | "history" | "science" | "sports" | null;
  questions: number;
  answered: number;
  correct: number;
  name: string | null;
}

export interface Mark {
  answered: number;
  correct: number;
  out_of: number;
}

export interface OptionReport {
  text: string;
  count: number;
  right: boolean;
  readers: Array<string>;
}

export interface PersonReport {
  name: string;
  team: string | null;
  answered: number;
  correct: number;
  wrong: Array<number>;
  missed: Array<number>;
  mark: Mark;
}

export interface QuestionReport {
  text: string;
  answered: number;
  correct: number;
  category: "art" | "entertainment" | "geography" | "history" | "science" | "sports" | null;
  asked: number;
  options: Array<OptionReport>;
  note: string;
  tie_break: boolean;
  category_name: string | null;
  picture: string | null;
  alt: string;
  author: string | null;
}

export interface Report {
  questions: Array<QuestionReport>;
  categories: Array<CategoryReport>;
  people: Array<PersonReport>;
  decks: Array<string>;
  code: string;
  game: string;
  finished: boolean;
  number: number | null;
  games: number | null;
  id: string | null;
  played: number | null;
}

export interface ReportList {
  reports: Array<ReportSummary>;
  next: number | null;
}

export interface ReportSummary {
  id: string | null;
  code: string;
  game: string;
  language: string;
  decks: Array<string>;
  people: number;
  played: number;
  expires: number;
}
