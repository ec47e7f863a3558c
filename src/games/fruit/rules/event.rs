use super::{Direction, Fruit, PickUp, Plant, Spot};
use crate::engine::Seat;
use crate::games::fruit::garden::Tile;

/// Something for the view and the sound to react to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A seat moved its pointer to the other fruit.
    Pointed {
        by: Seat,
    },
    Chose {
        by: Seat,
        fruit: Fruit,
    },
    /// 3, 2, 1. The garden has just been cleared and sown when this is 3.
    Countdown(u8),
    Go,
    /// Each of a round's last ten seconds.
    SecondsLeft(u8),
    SuddenDeath,
    RoundOver {
        winner: Option<Seat>,
    },
    MatchOver {
        winner: Option<Seat>,
    },
    Sprouted {
        at: Tile,
    },
    Ripened {
        at: Tile,
        fruit: Fruit,
        golden: bool,
    },
    /// Every stab, hit or miss.
    Stabbed {
        by: Seat,
        tip: Spot,
    },
    /// One point.
    Popped {
        by: Seat,
        at: Tile,
        fruit: Fruit,
    },
    /// The owner popped a golden fruit. `Popped` follows for each fruit that this scores.
    Jackpot {
        by: Seat,
        at: Tile,
        fruit: Fruit,
        points: u8,
    },
    /// A wrong pop. `Splashed` and `Lost` follow for what it catches.
    Exploded {
        by: Seat,
        at: Tile,
        fruit: Fruit,
    },
    Splashed {
        victim: Seat,
        fruit: Fruit,
    },
    /// A plant is gone, and nobody scored.
    Lost {
        at: Tile,
        plant: Plant,
        cause: Loss,
    },
    Pricked {
        victim: Seat,
        at: Spot,
        towards: Direction,
    },
    FlyArrived,
    Swatted {
        by: Seat,
        at: Spot,
    },
    /// The warning has begun.
    SwarmComing,
    SwarmArrived,
    /// A pick-up has begun to come up.
    ParcelComing,
    PickedUp {
        by: Seat,
        at: Tile,
        pick_up: PickUp,
    },
    /// A prick has taken the rival's power.
    Snatched {
        by: Seat,
        pick_up: PickUp,
    },
    /// A swap or a watering can has made this fruit.
    Conjured {
        at: Tile,
    },
    /// A shield has turned a prick or a splash.
    Shielded {
        at: Spot,
    },
    /// A pop by the squirter's holder. `Splashed` follows if it catches the rival.
    Squirted {
        at: Tile,
        fruit: Fruit,
        radius: u8,
    },
    /// The crown's wearer has lost points to the rival.
    Robbed {
        victim: Seat,
        at: Spot,
        points: u8,
    },
    Burrowed {
        from: Tile,
        to: Tile,
    },
    GatesMoved,
    Frenzy,
    /// The `Popped` that follows counts twice.
    Doubled {
        by: Seat,
        at: Tile,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    Rotted,
    /// By a wrong pop nearby.
    Withered,
    /// A sprout that was stabbed.
    Uprooted,
    /// By a fly.
    Stolen,
    /// By the locusts.
    Eaten,
}
