// The part of the owner's page that downloads a backup, and restores one.

import { dayInAName, download } from "../io/download.js";
import { ask } from "../io/http.js";
import { cancelOrConfirm } from "../ui/confirmation.js";
import { AS_IS, h } from "../ui/dom.js";
import { button } from "../ui/fields.js";
import { openChooser } from "../ui/file-chooser.js";
import { words } from "./words.js";

/** @import { Screen } from "../ui/screen.js" */
/** @import { ServerInfo } from "./protocol.js" */

export class Backups {
  #screen;
  /** @type {"download" | "restore" | null} The button whose file is on its way. */
  #busy = null;
  /** @type {string | null} The name of the file that was downloaded last. */
  #downloaded = null;
  /** @type {number | null} When the server had started that took this page's backup. */
  #replacedStart = null;

  /** @param {Screen} screen */
  constructor(screen) {
    this.#screen = screen;
  }

  /**
   * Whether the server has yet to come back with the backup that it took.
   * @param {ServerInfo} server
   */
  isRestoring(server) {
    return server.started_at === this.#replacedStart;
  }

  /** @param {ServerInfo} server */
  section(server) {
    const busy = this.isRestoring(server) ? "restore" : this.#busy;
    /** @param {string} name */
    const props = (name) => ({ name, disabled: Boolean(busy), "aria-busy": String(busy === name) });
    const choose = () => openChooser({}, ([file]) => file && this.#confirm(file));
    const folder = server.data_folder;
    return h(
      "section.card.stack",
      null,
      h("h2", null, words.backups),
      h("p", null, words.aboutBackups),
      button(words.download, () => this.#download(), props("download")),
      folder && button(words.restore, choose, props("restore")),
      h("div.outcome", { role: "status" }, this.#outcome(server, busy)),
      h("small", null, folder ? [words.savedIn, " ", h("code", AS_IS, folder)] : words.onPostgres),
    );
  }

  /**
   * @param {ServerInfo} server
   * @param {string | null} busy
   */
  #outcome({ restored }, busy) {
    if (busy) return busy === "restore" && h("p.notice", null, words.restoring);
    if (this.#downloaded) return h("p.notice", null, words.downloaded(this.#downloaded));
    if (!restored || !this.#replacedStart) return null;
    const { problem, kept_in } = restored;
    const text = problem
      ? [words.notRestored, problem.code === "disk_full" ? words.problems.disk_full : ""]
      : [words.restored, kept_in ? words.keptIn(kept_in) : ""];
    return h("p.notice", null, text.join(" "));
  }

  #download() {
    const name = `sobremesa-${dayInAName()}.db`;
    return this.#run("download", async () => {
      await download("server/backup", name);
      this.#downloaded = name;
    });
  }

  /** @param {File} file */
  #confirm(file) {
    const restore = () => {
      this.#screen.close();
      return this.#run("restore", async () => {
        this.#replacedStart = null;
        this.#replacedStart = (await ask("server/restore", { body: file })).started_at;
      });
    };
    this.#screen.open(() => {
      const choices = cancelOrConfirm(this.#screen, words.restoreIt, restore);
      const warning = [h("b.file", AS_IS, file.name), h("p", null, words.restoreWarning)];
      return { title: words.restoreTitle, body: [warning, choices] };
    });
  }

  /**
   * @param {"download" | "restore"} name
   * @param {() => Promise<void>} work
   */
  async #run(name, work) {
    if (this.#busy) return;
    this.#busy = name;
    this.#downloaded = null;
    await this.#screen.attempt(work);
    this.#busy = null;
    this.#screen.update();
  }
}
