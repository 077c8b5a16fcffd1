/** Counts down from `left` seconds, once the moment `since` has come. With none it stands still. */
class TimeLeft extends HTMLElement {
  #ticker = 0;

  static observedAttributes = ["left", "since"];

  connectedCallback() {
    this.#ticker = setInterval(() => this.attributeChangedCallback(), 200);
  }

  disconnectedCallback() {
    clearInterval(this.#ticker);
  }

  attributeChangedCallback() {
    const since = this.getAttribute("since");
    const passed = since === null ? 0 : Math.max(0, performance.now() - Number(since)) / 1000;
    const left = Math.max(0, Number(this.getAttribute("left")) - passed);
    this.textContent = String(Math.ceil(left));
    this.style.setProperty("--share", String(left / Number(this.getAttribute("seconds"))));
  }
}

customElements.define("time-left", TimeLeft);

export {};
