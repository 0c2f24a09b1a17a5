//! The codes by which programs tell errors and problems apart. The TypeScript types and the manual's list are made
//! from these enums, so each variant's comment is its entry there.

use crate::prelude::*;

/// Why a call refused its input.
#[apply(ids)]
#[derive(strum::IntoStaticStr, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum ErrorCode {
    /// A Galaxy II convoy in a battle holds what it cannot.
    BadConvoy,
    /// A name that could not be shown or typed.
    BadName,
    /// A Galaxy II battle plan breaks the rules of columns or upgrades.
    BadPlan,
    /// A GALAX ship cannot carry that.
    CannotCarry,
    /// A letter contradicts one that was taken in before, or the file that reads it.
    ConflictingLetters,
    /// Two options were given that exclude each other.
    ConflictingOptions,
    /// A player has two submissions in one turn.
    DuplicateSubmission,
    /// Neither side of a Sectors battle has anything to fight with.
    EmptyBattle,
    /// The game has ended.
    GameOver,
    /// The hex belongs to somebody else.
    HexTaken,
    /// The home sector belongs to another player.
    HomeTaken,
    /// A GALAX fleet breaks the rules of its scenario.
    IllegalFleet,
    /// A state or a view that play could not have made.
    InvalidState,
    /// A value of the right type that is not allowed here.
    InvalidValue,
    /// The link's end is missing.
    LinkCutShort,
    /// The link was changed on its way.
    LinkDamaged,
    /// The letter is for another reader, or belongs to another galaxy.
    Misdirected,
    /// A required key is absent.
    MissingKey,
    /// A required value is null or empty.
    MissingValue,
    /// Somebody or something already has the name.
    NameTaken,
    /// A newer Turnwright stored this.
    NewerFormat,
    /// The two sides would not fight.
    NoBattle,
    /// A GALAX ship has missiles or nukes and no launcher.
    NoLauncher,
    /// The game's orders are secret, so its turns have no proofs.
    NoProof,
    /// The map has no room for that.
    NoRoom,
    /// A side or a fleet has no ships.
    NoShips,
    /// The text holds no link.
    NotALink,
    /// The ship is not in that hex.
    NotInHex,
    /// The call needs more than this view holds.
    NotInView,
    /// The text is not JSON.
    NotJson,
    /// The hex is not on the map.
    OffMap,
    /// A number is outside what the rules allow.
    OutOfRange,
    /// In a game without a GM, it is too early or too late for that.
    OutOfTurn,
    /// A GALAX fleet costs more than its points.
    OverBudget,
    /// The input passes one of the engine's limits.
    OverLimit,
    /// The player is out of the game.
    PlayerOut,
    /// The real dice ran out: roll one of `sides` for `purpose`, add it and call again.
    RollNeeded,
    /// A real die cannot show that number.
    RollOutOfRange,
    /// More real dice were given than are needed.
    RollsLeftOver,
    /// The opening is not that seal's.
    SealBroken,
    /// Another player's ships are in the sector.
    SectorTaken,
    /// A GALAX ship has more shields than its hull allows.
    TooManyShields,
    /// Both sides of a Sectors battle have a structure.
    TwoStructures,
    /// A GALAX fighter squad has more missiles and nukes than it can carry.
    TooManyRounds,
    /// A GALAX ship has more weapons than its hull mounts.
    TooManyWeapons,
    /// The engine has no such call.
    UnknownCall,
    /// No game, op or row of a table has that id.
    UnknownId,
    /// The object takes no such key.
    UnknownKey,
    /// Nothing in the game has that name.
    UnknownName,
    /// No player has that name.
    UnknownPlayer,
    /// No ship has that name.
    UnknownShip,
    /// A battle's side, given as text, cannot be read.
    UnreadableText,
    /// A unit or an upgrade does not belong in that kind of battle.
    WrongKind,
    /// A GALAX fleet lacks the hulls that its scenario asks for.
    WrongShips,
    /// The stored value is of another `type` than the call takes.
    WrongStoredType,
    /// A value is of the wrong JSON type.
    WrongType,

    // In the package and its command
    /// The command cannot write that file: its folder is missing, it is read-only, or the disk is full.
    CannotWrite,
    /// The command will not write over that file.
    FileExists,
    /// Another run of the command is changing that file.
    FileLocked,
    /// The command cannot find or read that file.
    NoSuchFile,
    /// The engine is not loaded yet, or could not be fetched.
    NotLoaded,
    /// The file's bytes are not text.
    NotText,
    /// The correction would leave the game as it is.
    NothingChanged,
    /// No turn has been undone.
    NothingToRedo,
    /// No turn has been played.
    NothingToUndo,
}

/// Why an order is refused, or what is doubtful about it.
#[apply(ids)]
#[derive(strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum ProblemCode {
    // In any game
    /// The words could mean more than one order.
    Ambiguous,
    /// The player has too little to pay for it.
    CannotAfford,
    /// The order hangs on a condition.
    Conditional,
    /// The order is read with a correction that follows it.
    Corrected,
    /// The words are about another turn, are only thought aloud, or are somebody else's.
    NotThisTurn,
    /// A correction does not make clear what it changes.
    UnclearCorrection,
    /// The game has ended.
    GameOver,
    /// Words that may belong to the order cannot be read.
    HalfRead,
    /// The order lacks a part that it needs.
    Incomplete,
    /// A keyword is misspelt, and is read as the only word that fits.
    Misspelt,
    /// Stands for the problems past the first fifty, and says how many there are.
    MoreProblems,
    /// The sentence says not to do it.
    Negated,
    /// The place or the thing belongs to somebody else.
    NotYours,
    /// The message is headed for another game.
    OtherGame,
    /// The message is headed as coming from another player.
    OtherPlayer,
    /// A number or a distance is outside what the rules allow.
    OutOfRange,
    /// The message or its result passes one of the engine's limits.
    OverLimit,
    /// The player is out of the game.
    PlayerOut,
    /// The orders are in a quotation. It is read, with a warning, only if the message does no more than hand it on.
    Quoted,
    /// The message is headed for another turn.
    StaleTurn,
    /// A sentence names something of the game but reads as prose, so it is passed over.
    Story,
    /// Nothing that the player knows of has that name.
    UnknownName,
    /// The text might be an order, but cannot be read as one.
    Unreadable,
    /// A sum that the player shows does not add up.
    WrongSum,

    // In Galaxy II
    /// No planet yields that resource.
    CannotYield,
    /// The force has done its operation for the day.
    AlreadyActed,
    /// It can be done only once a day.
    AlreadyDone,
    /// Fleets at one planet withdraw together or not at all.
    AllOrNone,
    /// The battle plan does not fit the force, or follows no order.
    BadPlan,
    /// A name that could not be shown or typed.
    BadName,
    /// The planet is left with too few people for its buildings.
    BuildingsLost,
    /// No planet can grow any more today.
    CannotGrow,
    /// The planet cap is reached, so no planet can be found.
    Capped,
    /// The fleet has an army aboard.
    Carrying,
    /// The planet is colonized, and the order is for one that is not.
    Colonized,
    /// The force is destroyed and has not returned yet.
    Destroyed,
    /// What the order is aimed at no longer exists.
    Gone,
    /// The order does not fit the block of a missed day.
    MissedDay,
    /// The force cannot decline the battle.
    MustFight,
    /// The empire has something of that name already.
    NameTaken,
    /// No building of the right type is free for it.
    NeedsBuilding,
    /// It takes a unique resource that the empire lacks.
    NeedsUnique,
    /// No enemy fleet is there.
    NoEnemy,
    /// No missed day is owed.
    NoMissedDay,
    /// The planet has no such building.
    NoSuchBuilding,
    /// The empire has no such force.
    NoSuchForce,
    /// The empire has no such loan.
    NoSuchLoan,
    /// No offer is open, or more than one is.
    NoSuchOffer,
    /// The empire has no such planet.
    NoSuchPlanet,
    /// Without a verb, the line may only tell what is there.
    NoVerb,
    /// The food does not last for all planets.
    NotAll,
    /// No attack waits for this answer.
    NotAttacked,
    /// The planet is not colonized at that point of the day.
    NotColonized,
    /// The fleet is not above the planet.
    NotInOrbit,
    /// The technology, or the one before it, is not known.
    NotResearched,
    /// An enemy fleet holds the orbit.
    OrbitHeld,
    /// A force is without its barracks or starbase.
    Orphan,
    /// The force lacks the level below that upgrade.
    OutOfOrder,
    /// The planet yields less than that.
    OverYield,
    /// The order is for a rival, and names the player's own.
    OwnEmpire,
    /// The other empire could not do its part.
    Refused,
    /// The order takes the place of another in the same message.
    Replaces,
    /// The order takes the empire out of the game.
    Resigning,
    /// The force has its barracks or starbase.
    Supported,
    /// The house rules allow it only from a later day.
    TooEarly,
    /// There are too few people or squadrons for it.
    TooFew,
    /// There are more names than explorations.
    TooManyNames,
    /// Recruits cost the force its experience.
    TurnsGreen,
    /// An attack waits, and no order answers it.
    Unanswered,
    /// The outcome depends on dice, a battle or another empire.
    Uncertain,
    /// Part of the planet's yield is left.
    Uncollected,
    /// The words before the order name no planet.
    UnknownPlanet,
    /// It cannot be given or traded.
    Untradable,
    /// In a game by letter, it is held by a battle that waits for one.
    Waits,
    /// The order is for an army and names a fleet, or the other way round.
    WrongKind,

    // In Hive
    /// The airwing loses its base, and may crash.
    AirwingHomeless,
    /// The units or the hex have such an order already.
    AlreadyOrdered,
    /// The number is zero, or too large.
    BadCount,
    /// The base cannot house another airwing.
    BaseFull,
    /// Less is left than the sum to be banked.
    CannotBank,
    /// A city would stand next to another.
    CityAdjacent,
    /// The order needs credits that are only expected.
    DependsOnGift,
    /// Only a nation without its capitol gets a free base.
    HasCapitol,
    /// No units are left for the hold to keep.
    HoldsNothing,
    /// That cannot be done to a capitol.
    IsCapitol,
    /// The unit was loaded in this turn.
    JustLoaded,
    /// The owner of the beach has ships in that sea.
    LandingBlocked,
    /// Only a town can be upgraded.
    NeedsTown,
    /// The base produces from the next turn.
    NewBase,
    /// A new unit cannot attack.
    NewUnit,
    /// The hex has no base that builds that unit.
    NoBase,
    /// The airwing has no battle to help in.
    NoBattle,
    /// The hex has nothing to demolish.
    NoBuilding,
    /// The nation has lost its capitol.
    NoCapitol,
    /// The hex is not on the map.
    NoSuchHex,
    /// The sea has too few empty transports.
    NoTransport,
    /// The hex touches no sea.
    NotCoastal,
    /// The hex has fewer units than the order names.
    NotEnoughUnits,
    /// The order leaves out a hex, and none would do.
    Nowhere,
    /// The hex has a building already.
    Occupied,
    /// A nation cannot deal with itself.
    OwnNation,
    /// The attack is on the nation's own province, so it is a plain move.
    OwnProvince,
    /// The gift leaves ships of two nations in one sea.
    SharedSea,
    /// The hex would hold too many units of a type.
    StackLimit,
    /// Transports sail among enemy destroyers with no escort.
    Unescorted,
    /// Another building stands there.
    WrongBuilding,
    /// The order needs land where there is sea, or the reverse.
    WrongTerrain,
    /// The hexes are not neighbours.
    NotAdjacent,

    // In GALAX
    /// The order follows a correction, but adds to the ship's earlier ones.
    AddsUp,
    /// It is unclear which weapons fire at which hex.
    AmbiguousAim,
    /// The move can be read in two ways.
    AmbiguousMove,
    /// The words could mean more than one ship.
    AmbiguousShip,
    /// Only a battlestation repairs.
    CannotRepair,
    /// The squad is aboard its host, and has no order to launch.
    Carried,
    /// The ship is told to hold, and also to move or fire.
    Contradiction,
    /// A docked ship cannot fire.
    Docked,
    /// No enemy can be in the hex that is fired at.
    EmptyHex,
    /// Fire is aimed at a ship, and not at a hex.
    NeedsHex,
    /// The ship has too few missiles or nukes.
    NoAmmunition,
    /// The order is legal, but does nothing.
    NoEffect,
    /// No ship there can take this one, or several can.
    NoHost,
    /// A ship is named, and told nothing.
    NoOrder,
    /// There is no room for it.
    NoRoom,
    /// The order names no ship.
    NoShip,
    /// The game allows no sideslip, or no second one.
    NoSideslip,
    /// The game allows no power transfer, or the ship has no such power to give up.
    NoTransfer,
    /// The ship is not aboard a host, so it cannot launch.
    NotAboard,
    /// The ship is not docked.
    NotDocked,
    /// The two ships end their moves in different hexes.
    NotInHex,
    /// The ship has no such weapon.
    NoWeapon,
    /// The hex is not on the map.
    OffMap,
    /// Some of the weapons do not reach, and hold their fire.
    PartlyInRange,
    /// That can be ordered only once a turn.
    RepeatedOrder,
    /// The ship has too few move points.
    TooManyMoves,
    /// The ship's orders use more mounts than it has.
    TooManyShots,
    /// No ship has that name.
    UnknownShip,
    /// The order is void through a fault in another of the ship's orders.
    Voided,
    /// The move does not end where it is said to.
    WrongEnd,
    /// The ship does not start where it is said to.
    WrongStart,

    // In Sectors
    /// The player already has the technology.
    AlreadyKnown,
    /// The move ends where it starts.
    AlreadyThere,
    /// The same sector was banned last turn.
    BanRepeated,
    /// Another player's leader bans influence there.
    Banned,
    /// The sector is blockaded.
    Blockaded,
    /// Bought food will spoil.
    FoodWasted,
    /// Influence cannot touch another player's home.
    HomeSector,
    /// Some influence will have no effect.
    InfluenceWasted,
    /// Ships are built only at a working civilisation.
    NoCivilisation,
    /// No food is left for the planet.
    NoFood,
    /// A ban needs the Religious Leader.
    NoLeader,
    /// The sector has no planets.
    NoPlanets,
    /// The player has no such ships there.
    NoShips,
    /// The board has no such sector.
    NoSuchSector,
    /// More influence is placed than the player has.
    NotEnoughInfluence,
    /// Other ships are with the cruisers that would raid.
    NotOnlyCruisers,
    /// The sector has no such planet left to feed.
    NothingToFeed,
    /// The place is too far from what the player holds.
    OutOfReach,
    /// The trade passes the house rule `tradeLimit`.
    OverTradeLimit,
    /// The raid depends on what others do.
    RaidInDoubt,
    /// A sector is already banned this turn.
    SecondBan,
    /// The sector is already raided.
    SecondRaid,
    /// A technology is already bought this turn.
    SecondTechnology,
    /// The resource is already traded this turn.
    SecondTrade,
    /// The move is longer than the range.
    TooFar,
    /// More influence is bought than a turn allows.
    TooMuchInfluence,
    /// The order is for none of something.
    ZeroAmount,
}

/// What the check of a turn found.
#[apply(ids)]
pub enum Finding {
    WrongView,
    WrongKey,
    WrongAmendment,
    WrongOrders,
    WrongDice,
    WrongReport,
    WrongResult,
    CannotCheck,
    UnnamedEntropy,
    UnusedEntropy,
}
