export async function getWallet(user: User) { // want "db.wallet.create.*try getOrCreateWallet"
  const wallet = await db.wallet.find(user.id);
  return wallet ?? db.wallet.create({ user });
}

export function checkBans() { // want "query-writes.*lift"
  lift();
}

function lift() {
  db.run("DELETE FROM bans WHERE until < now()");
}

export function getOrCreateCart(user: User) {
  return db.cart.create({ user });
}

export function getNames(users: User[]) {
  const names = [];
  for (const user of users) names.push(user.name);
  return names;
}

export class Tickets {
  private last = 0;
  peekNumber() { return ++this.last; } // want "query-writes"
}

export class Lease {
  isOver(now: Time) { return now.after(this.start.add(this.span)); }
  isSorted(rows: Row[]) {
    const flags = numeric.ones(rows.length);
    flags[0] = 0;
    return flags.every(Boolean);
  }
}

export class Primes {
  isPrime(n: number) {
    if (!(n in this.known)) this.known[n] = test(n);
    return this.known[n];
  }
}
