//! The link menu of the title screen.

use alloc::string::String;

use super::room::Room;
use super::{address, open, play, report};
use crate::app::catalogue::Catalogue;
use crate::engine::Seat;
use crate::gfx::Point;
use crate::link::transport::mtcp::{dotted, is_host, parse_address};
use crate::link::{Fault, Route, Wish};
use crate::players::{self, Player};
use crate::shell::{Flow, Shell};
use crate::store::{Fields, Preferences};
use crate::ui::{self, Item, Menu, Pick, Theme};

/// Each with its word in `TWOUP.INI`.
const ROUTES: [(Route, &str); 6] = [
    (Route::Ipx, "IPX"),
    (Route::Udp(None), "UDP"),
    (Route::Serial(1), "COM1"),
    (Route::Serial(2), "COM2"),
    (Route::Serial(3), "COM3"),
    (Route::Serial(4), "COM4"),
];

#[derive(Clone)]
pub(crate) struct LinkOptions {
    /// Of the player who plays over a link, for those who set it by hand.
    name: String,
    route: Route,
    /// The other PC's, for UDP. Anything but an address means "search".
    address: String,
}

impl Default for LinkOptions {
    fn default() -> Self {
        Self { name: String::new(), route: Route::Ipx, address: String::new() }
    }
}

impl Preferences for LinkOptions {
    const SECTION: &'static str = "link";

    fn fields(&mut self, fields: &mut Fields) {
        fields.text("name", &mut self.name);
        fields.choice("connection", &mut self.route, &ROUTES);
        fields.text("address", &mut self.address);
    }
}

#[derive(Clone, Copy)]
enum Row {
    Start(Wish),
    Route,
    Address,
    Name,
}

pub fn run(shell: &mut Shell, games: Catalogue) -> Flow<()> {
    let mut options: LinkOptions = shell.preferences();
    let mut menu = Menu::at(Point::new(42, 97), 236, Theme::TITLE).with_help_lines(1);
    let mut room = Room::enter(shell, false)?;
    loop {
        let callee = parse_address(&options.address).filter(|&address| is_host(address));
        let shown = callee.map_or("Search".into(), dotted);
        let rows = rows(&options, &shown, players::list(shell).at_link());
        let mut animate = |shell: &mut Shell| {
            room.animate(shell, "");
            true
        };
        match menu.run_animated(shell, &rows, &mut animate)? {
            Pick::Choose(Row::Start(wish)) => {
                shell.save_preferences(&options);
                let route = match options.route {
                    Route::Udp(_) => Route::Udp(callee),
                    route => route,
                };
                let fault = open(shell, games, route, wish)
                    .map_or_else(Ok, |()| play(shell, games, None))?;
                if fault != Fault::Cancelled {
                    report(shell, &fault, None)?;
                }
                room = Room::enter(shell, false)?;
            }
            Pick::Adjust(Row::Route, step) => {
                options.route = ui::cycled(options.route, &ROUTES.map(|(route, _)| route), step);
            }
            Pick::Choose(Row::Address) => {
                if let Some(address) = address::ask(shell, callee)? {
                    options.address =
                        if is_host(address) { dotted(address) } else { String::new() };
                }
            }
            Pick::Choose(Row::Name) => {
                options.name = choose_player(shell)?;
                shell.save_preferences(&options);
                adopt_name(shell);
                players::save(shell);
                if menu.is_stale(shell) {
                    room = Room::enter(shell, false)?;
                }
            }
            Pick::Back => {
                shell.save_preferences(&options);
                return Ok(());
            }
            _ => {}
        }
    }
}

pub fn adopt_name(shell: &mut Shell) {
    let options: LinkOptions = shell.preferences();
    players::adopt_link_name(shell, &options.name);
}

/// Returns their name, if they have one. While nobody has, there is no list worth showing.
fn choose_player(shell: &mut Shell) -> Flow<String> {
    let id = players::list(shell).at_link().id;
    players::edit(shell).seat(Seat::One, id);
    if players::list(shell).all().iter().any(Player::is_named) {
        players::choose(shell, Theme::TITLE, &[Seat::One])?;
    } else if let Some(name) = players::ask_free_name(shell, Theme::TITLE, Some(id))? {
        players::edit(shell).in_seat_mut(Seat::One).name = name;
    }
    let player = players::seated(shell, Seat::One);
    Ok(if player.is_named() { player.name.as_str().into() } else { String::new() })
}

fn rows(options: &LinkOptions, address: &str, player: &Player) -> [Item<Row>; 5] {
    let word =
        ROUTES.iter().find(|(route, _)| *route == options.route).map_or("", |(_, word)| word);
    let needs = match options.route {
        Route::Ipx => "A local network with an IPX driver loaded.",
        Route::Serial(_) => "A null-modem cable in this serial port.",
        Route::Udp(_) => "A packet driver, with mTCP's settings or DHCP.",
    };
    let name = if player.is_named() { &player.name } else { "None" };
    [
        Item::action(Row::Start(Wish::Host), "Host").help("You choose the game and its settings."),
        Item::action(Row::Start(Wish::Join), "Join").help("The other player chooses the game."),
        Item::choice(Row::Route, "Connection", word).help(needs),
        Item::detail(Row::Address, "Other PC", address)
            .help("For UDP to a PC beyond the local network.")
            .enabled(matches!(options.route, Route::Udp(_))),
        Item::detail(Row::Name, "Your name", name).help("What the other player sees."),
    ]
}
