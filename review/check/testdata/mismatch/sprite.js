export class Sprite {
  constructor(score, lives) {
    this.score = score;
    this.lives = lives;
  }

  getScore() { return this.lives; } // want "try getLives"
  get x() { return this.position.y; } // want "try y"
  getMinutes() { return this.date.getHours(); } // want "try getHours"
  isAdmin() { return this.role === Role.GUEST; } // missed "try isGuest"

  isOwner() { return this.role === Role.OWNER; }
  canEdit() { return this.role === Role.ADMIN; }
  create(options) { return new Sprite(options.score, options.lives); }
}

export function getHeight(element) { return element.width; } // want "try getWidth"
