// The owner's page: the QR code, backup and restore, the version, and Quit.

import { tunnelNotice } from "../far-away/index.js";
import { FetchCache } from "../io/fetch-cache.js";
import { ask, root } from "../io/http.js";
import { cancelOrConfirm } from "../ui/confirmation.js";
import { h, loadStyles } from "../ui/dom.js";
import { button } from "../ui/fields.js";
import { Screen } from "../ui/screen.js";
import { languagePicker, topBar } from "../ui/top-bar.js";
import { Backups } from "./backups.js";
import { guestsSection } from "./guests.js";
import { words } from "./words.js";

/** @import { ServerInfo } from "./protocol.js" */

export const stylesLoaded = loadStyles(new URL("styles.css", import.meta.url));

export class OwnerScreen extends Screen {
  fetched = new FetchCache(this.update);
  #backups = new Backups(this);
  /** @type {number | null} When the server had started that this page has told to quit. */
  #quitStart = null;

  /** @param {string} code */
  explain(code) {
    return /** @type {Record<string, string>} */ (words.problems)[code] ?? super.explain(code);
  }

  rendered() {
    document.title = words.title;
  }

  render() {
    /** @type {{ value?: ServerInfo, problem?: string }} */
    const { value: server, problem } = this.fetched.watch("server");
    if (server && server.started_at === this.#quitStart) {
      return page(h("p.card.stopped", { role: "status" }, words.stopped));
    }
    const isRestarting = server && this.#backups.isRestoring(server);
    const trouble = problem && !isRestarting && this.explain(problem);
    return [
      topBar(languagePicker()),
      page(
        trouble && h("p.notice", { role: "status" }, trouble),
        server && !problem && tunnelNotice(this),
        server &&
          h(
            "div.columns",
            null,
            guestsSection(this, server),
            h("div.stack", null, this.#backups.section(server), this.#quitSection(server)),
          ),
        h("a.button.primary.big", { href: root.href }, words.play),
      ),
    ];
  }

  /** @param {ServerInfo} server */
  #quitSection(server) {
    const askFirst = () => this.open(() => this.#quitDialog(server));
    return h(
      "section.card.stack",
      null,
      h("h2", null, words.version(server.version)),
      h("p", null, words.keepsRunning),
      button(words.quit, askFirst, { name: "quit" }),
    );
  }

  /** @param {ServerInfo} server */
  #quitDialog(server) {
    const quit = async () => {
      await ask("server/quit", { method: "POST" });
      this.#quitStart = server.started_at;
      this.close();
    };
    const choices = cancelOrConfirm(this, words.quit, () => this.attempt(quit));
    const body = [h("p", null, words.quitWarning), choices];
    return { title: words.quitTitle, body };
  }
}

/** @param {...import("../ui/dom.js").Child} children */
function page(...children) {
  return h("main.owner.stack", null, h("h1", null, words.title), children);
}

customElements.define("owner-screen", OwnerScreen);
