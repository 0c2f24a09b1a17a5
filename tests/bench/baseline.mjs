// What most battle calculators do: simulate many battles in plain JavaScript. Each returns the attacker's chance.

export const SIMULATIONS = 20_000;

const roll = (sides) => 1 + Math.floor(Math.random() * sides);

/** Armies against armies. Scores are in hundredths, so that bonuses stay whole. */
export function simulateHive({ attacker, defender }) {
  const defence = defender.fortress ? 150 : 100;
  let wins = 0;
  for (let battle = 0; battle < SIMULATIONS; battle++) {
    let attackers = attacker.armies;
    let defenders = defender.armies;
    while (attackers > 0 && defenders > 0) {
      const larger = Math.max(attackers, defenders);
      const attack = roll(attackers * larger) * 100;
      const answer = roll(defenders * larger) * defence;
      const kill = 100 * larger;
      attackers -= attack > answer ? Math.floor(answer / kill) : Math.ceil(answer / kill);
      defenders -= answer > attack ? Math.floor(attack / kill) : Math.ceil(attack / kill);
    }
    if (attackers > 0) wins++;
  }
  return wins / SIMULATIONS;
}

function hits(dice, chance) {
  let count = 0;
  for (let die = 0; die < dice; die++) if (Math.random() < chance) count++;
  return count;
}

/** A side in Sectors, without technologies. Each `hit…` method returns the hits that are left over. */
class Fleet {
  destroyers = 0;
  undamaged = 0;
  cruisers = 0;
  posts = 0;
  frigates = 0;

  muster({ destroyers = 0, cruisers = 0, frigates = 0, structure }) {
    this.destroyers = this.undamaged = destroyers;
    this.cruisers = cruisers;
    this.posts = structure ? 1 : 0;
    this.frigates = frigates;
  }

  alive() {
    return this.destroyers + this.cruisers + this.posts + this.frigates > 0;
  }

  hitDestroyers(count) {
    const damaged = Math.min(count, this.undamaged);
    const destroyed = Math.min(count - damaged, this.destroyers);
    this.undamaged -= damaged;
    this.destroyers -= destroyed;
    return count - damaged - destroyed;
  }

  hitCruisers(count) {
    const cruisers = Math.min(count, this.cruisers);
    const posts = Math.min(count - cruisers, this.posts);
    this.cruisers -= cruisers;
    this.posts -= posts;
    return count - cruisers - posts;
  }

  hitFrigates(count) {
    const frigates = Math.min(count, this.frigates);
    this.frigates -= frigates;
    return count - frigates;
  }
}

export function simulateSectors({ attacker, defender }) {
  const a = new Fleet();
  const d = new Fleet();
  let wins = 0;
  for (let battle = 0; battle < SIMULATIONS; battle++) {
    a.muster(attacker);
    d.muster(defender);
    while (a.alive() && d.alive()) {
      let byA = hits(3 * a.destroyers, 1 / 3);
      let byD = hits(3 * d.destroyers, 1 / 3);
      if (byA) d.hitCruisers(d.hitFrigates(d.hitDestroyers(byA)));
      if (byD) a.hitCruisers(a.hitFrigates(a.hitDestroyers(byD)));
      byA = hits(2 * (a.cruisers + a.posts), 1 / 3);
      byD = hits(2 * (d.cruisers + d.posts), 1 / 3);
      if (byA) d.hitDestroyers(d.hitFrigates(d.hitCruisers(byA)));
      if (byD) a.hitDestroyers(a.hitFrigates(a.hitCruisers(byD)));
      byA = hits(a.frigates, 1 / 6);
      byD = hits(d.frigates, 1 / 6);
      if (byA) d.hitDestroyers(d.hitCruisers(d.hitFrigates(byA)));
      if (byD) a.hitDestroyers(a.hitCruisers(a.hitFrigates(byD)));
    }
    if (a.alive()) wins++;
  }
  return wins / SIMULATIONS;
}
