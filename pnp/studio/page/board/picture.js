/** A board as it will print. It fills its parent, which has the board's proportions. */
export class BoardPicture {
  element = Object.assign(new Image(), { alt: "", className: "board-picture" });

  /** What the server need not send again. @returns {unknown} */
  get shown() {
    return null;
  }

  /** Resolves once it is on the screen. @param {any} update */
  async show(update) {
    this.element.src = update.address;
    await this.element.decode();
  }
}
