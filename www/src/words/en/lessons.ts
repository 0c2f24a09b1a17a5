/** The guided games. A task's text has three lines on a phone. */

export const en = {
  hive: {
    land: {
      title: "Land pays",
      story:
        "You win by taking the rival's capitol, at O8. Everybody writes orders in secret, and all are carried out at once. Each province pays credits every turn, so begin by claiming land.",
      buy: "Buy armies at your capitol: tap L8, choose armies, and write the order.",
      claim: "An army claims the free hex that it walks into. Tap L8, then the lit hex K8, and write the order.",
    },
    war: {
      title: "Build and attack",
      story:
        "The rival has marched up to N8. Battles are fought with dice, and numbers count for most. Each further direction that you attack from adds a bonus.",
      build: "A town pays more than bare land, and can later become a base or a fortress. Tap M8, and build one.",
      attack: "Tap the rival's N8 and attack it, from M8 and M9 together. You see the odds before you write the order.",
    },
    capitol: {
      title: "The capitol",
      story:
        "A capitol defends like a fortress, so bring more than it has. Whoever holds every capitol wins this game.",
      attack: "Tap the rival's capitol, O8, and attack it with all that you have in N8.",
    },
  },
  sectors: {
    planets: {
      title: "Planets score",
      story:
        "Each of your planets scores a point every turn, and a lead of 10 wins. You are 6 ahead, but the rival has more planets. Influence takes planets, and ships do not.",
      settle: "You have free influence each turn, for sectors next to yours. Tap D4, and put influence on it.",
      sell: "You harvest 3 food this turn, and it does not keep. Ships cost yen, so open the Market, and sell 1 food.",
    },
    fleet: {
      title: "A fleet",
      story:
        "Now the planets are level, and your lead stands still. The rival's post at F5 holds four of them. Ships are built at your home, and can fly at once.",
      build: "Tap your home, D5, and build a cruiser.",
      move: "Cruisers and frigates fly one sector a turn. Tap D5, then the lit sector E5, and send all your ships.",
    },
    battle: {
      title: "The battle",
      story:
        "Fleets that end a turn in one sector fight until one is gone. If the post falls, its planets are nobody's, and your lead grows again.",
      research:
        "Energy buys one technology a turn. Open Science, and buy Plasma Weapons: ships that move hit more often.",
      attack: "Tap your fleet in E5, then the rival's F5, and attack. You see the odds before you write the order.",
    },
    orders: {
      settle: "2 influence on D4",
      sell: "sell 1 food",
      build: "build 1 cruiser at D5",
      move: "move everything from D5 to E5",
      research: "buy Plasma Weapons",
      attack: "move everything from E5 to F5",
    },
  },
  galax: {
    course: {
      title: "Set a course",
      story:
        "The last side with a ship wins. All ships move at once, and only then fire. Your cruiser Hawk faces a crippled transport and a gunboat. Lasers hurt more from near by, so close in.",
      move: "Tap Hawk in 0508, then the lit hex 0506, and write the order. Each hex and each turn costs a move point.",
    },
    guns: {
      title: "Open fire",
      story:
        "Weapons aim at a hex, not at a ship, and hit whatever enemy ends its move there. The transport Mule is adrift, so it will stay where it is.",
      fire: "Tap Hawk and choose Fire. Tap Mule's hex, 0404, and fire both lasers at it.",
    },
    guess: {
      title: "Guess its move",
      story:
        "This is the heart of GALAX: aim where the enemy will be. The gunboat Wasp has flown two hexes straight ahead every turn. A real rival is less obliging, so spread your shots, and keep moving. A nuke destroys any ship that has no jammer.",
      fire: "Wasp is in 0705, and will end in 0707. Tap Hawk, choose Fire, and send a nuke there.",
    },
  },
  galaxy2: {
    growth: {
      title: "Grow an empire",
      story:
        "You win by holding more than two thirds of all colonized planets. A turn is a day, and rivals see almost nothing of yours. Each building does its job once a day.",
      collect:
        "People who run no building collect food, minerals or energy. Tap Terra, then Collect, and take minerals.",
      explore: "Your observatory can find science or a new planet each day. Tap Explore, above your planets.",
      colonize: "You know of one free planet already. Tap Haven, and colonize it.",
    },
    arms: {
      title: "Arm it",
      story:
        "Friday's report shows that the rival has two planets as well. Minerals buy battalions and squadrons, and science buys better ways to use them.",
      recruit: "Under Forces, tap Home Fleet, and add 5 squadrons to it.",
      research:
        "Under Research, tap Warp Drive, and research it. A fleet that is fitted with it fights in two columns.",
    },
    raid: {
      title: "Answer an attack",
      story:
        "An attack is declared on one day and fought the next morning, so you always get to answer. Battles have no dice: each side splits its force into columns in secret, and the stronger column wins. Your fleet has only one until you fit Warp Drive.",
      defend: "Tap the attack above your planets, and defend with Home Fleet. The plan shows how it may go.",
      load: "Only an army takes a planet, and a fleet must carry it there. Under Forces, tap Legion, and board Home Fleet.",
    },
    conquest: {
      title: "Strike back",
      story:
        "A fleet clears a planet's orbit, and then its army lands. Nothing guards the rival's Utica, so both can be done today, and that planet wins you the game.",
      orbit: "Under Forces, tap Home Fleet, and attack Utica.",
      invade: "Now tap Legion, and have it attack Utica too.",
    },
  },
};
