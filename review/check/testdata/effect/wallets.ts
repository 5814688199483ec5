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
