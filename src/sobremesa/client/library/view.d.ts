import type { Child } from "../ui/dom.js";

/** One page of the library. It lives on in the browser's history, with whatever was typed. */
export interface View {
  readonly title: string;
  /** The query in its address: what a reload shows. */
  readonly query?: Record<string, string>;
  render(): Child;
  enter?(): unknown;
  leave?(): unknown;
}
