export class Session {
  private connected = false;
  private queue: Job[] = [];

  disconnect(): void { this.connected = true; } // want "try connect"
  get isEmpty(): boolean { return this.queue.length > 0; } // want "opposite"
  isLeaf(node: Node): boolean { return !(node instanceof Leaf); } // missed "opposite"
  enqueue(job: Job): void { this.jobs.dequeue(job); } // want "opposite"
  async openConnection(): Promise<void> { await this.socket.close(); } // missed "try closeConnection"

  isDisconnected(): boolean { return !this.connected; }
  needsRefresh(): boolean { return !this.refreshed; }
  lastJob(): Job { return this.queue.slice(-1)[0]; }
}

export function serialize(text: string): Config { return JSON.parse(text); } // want "opposite"
export function isGreater(a: number, b: number): boolean { return a < b; } // want "opposite"
export function isLess(a: number, b: number): boolean { return b > a; }
