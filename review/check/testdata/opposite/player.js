export class Player {
  mute() { this.muted = false; } // want "try unmute"
  isPaused() { return this.state !== 'paused'; } // want "opposite"
  hasTracks() { return this.tracks.length === 0; } // want "opposite"
  addListener(listener) { this.listeners.delete(listener); } // want "opposite"
  getNext() { return this.previous; } // want "try getPrevious"
  subscribe(topic) { return this.bus.unsubscribe(topic); } // want "opposite"
  nextPage() { this.page -= 1; this.render(); } // missed "try previousPage"

  // It delegates to the same name.
  delete(id) { return this.backend.delete(id); }
  isChild() { return !!this.parent; }
  hide() { this.element.visible = false; }
  load() { this.loading = false; this.render(); }
}

export const add = (a, b) => a - b; // want "try subtract"
export const multiply = (a, b) => a / b; // want "try divide"
export const sortDescending = (xs) => xs.sort((a, b) => a - b); // missed "opposite"
export const sortAscending = (xs) => xs.sort((a, b) => a - b);
export function isEqual(a, b) { return a !== b; } // want "opposite"

export class Speaker {
  mute() { this.isNotMute = false; }
}

export class Blinker {
  pause() { this.isIdlePaused = false; }
  setModel(name) { return this.resolver.selectModel(name); }
}
