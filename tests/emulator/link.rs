//! Link play between two emulated PCs on this machine's loopback.

use std::{env, fs};

use crate::support::*;

/// The slow PC hosts, because only it has the garden.
fn check_match(slow: Pc, fast: Pc, [slow_option, fast_option]: [&str; 2]) -> Result<()> {
    let slow = slow.file("POND.GDN", short_garden());
    let host = slow.spawn(&format!("/GARDEN:POND.GDN /DEMO /SEED:7 {slow_option}"))?;
    let guest = fast.spawn(&format!("/DEMO /SEED:7 {fast_option}"))?;
    let (host, guest) = (host.finish()?, guest.finish()?);
    println!("{}", host.output);
    assert!(host.output.starts_with("fruit result="), "{}{}", host.output, guest.output);
    assert_eq!(host.output, guest.output);
    assert_eq!((host.errorlevel, guest.errorlevel), (0, 0));
    Ok(())
}

fn check_cable(cable: Cable) -> Result<()> {
    under_every_host(|host| {
        let [near, far] = End::local_pair()?;
        let (slow, fast) = (Pc::slow().host(host), Pc::fast().host(host));
        check_match(slow.link(cable, &near), fast.link(cable, &far), [cable.option(); 2])
    })
}

#[test]
fn a_slow_and_a_fast_pc_finish_a_match_over_ipx() -> Result<()> {
    check_cable(Cable::Ipx)
}

#[test]
fn a_slow_and_a_fast_pc_finish_a_match_over_the_null_modem() -> Result<()> {
    check_cable(Cable::NullModem)
}

/// Each PC is behind DOSBox-X's own router, where 10.0.2.2 is this machine's loopback. The slow one
/// has mTCP's settings and the forwarded port, and the fast one asks DHCP.
#[test]
#[ignore = "needs NE2000 to name Crynwr's NE2000.COM; see docs/link.md"]
fn a_slow_and_a_fast_pc_finish_a_match_over_ne2000_cards() -> Result<()> {
    let driver = fs::read(env::var_os("NE2000").context("NE2000 is not set")?)?;
    let with_card = |pc: Pc| {
        let pc = pc.set("ne2000 ne2000=true").set("ne2000 nicirq=10").set("ne2000 backend=slirp");
        pc.file("NE2000.COM", driver.clone()).before("NE2000 0x61 10 0x300").real_time()
    };
    under_every_host(|host| {
        let slow = with_card(Pc::slow().host(host))
            .set("ethernet, slirp udp_port_forwards=27070")
            .file("TCP.CFG", "PACKETINT 0x61\r\nIPADDR 10.0.2.15\r\nGATEWAY 10.0.2.2\r\n")
            .before(r"SET MTCPCFG=C:\TCP.CFG");
        check_match(slow, with_card(Pc::fast().host(host)), ["/UDP", "/UDP:10.0.2.2"])
    })
}

#[test]
fn a_missing_driver_or_port_is_named_with_errorlevel_2() -> Result<()> {
    let cases = [("/IPX", "No IPX driver. "), ("/COM4", "No serial port. "), ("/UDP", "No packet")];
    for (option, headline) in cases {
        let outcome = Pc::slow().run(option)?;
        assert!(outcome.output.starts_with(headline), "{}", outcome.output);
        assert_eq!(outcome.errorlevel, 2);
    }
    Ok(())
}

/// A socket or a port that the first run kept would be refused to the second.
#[test]
fn a_crash_releases_the_driver_and_a_search_with_no_peer_ends() -> Result<()> {
    for option in ["/IPX", "/COM1"] {
        let crash = format!("COMMAND /C PLAY.BAT /CRASH:PANIC {option} >CRASH.TXT");
        let pc = Pc::slow().set("ipx ipx=true").play_bat().before(crash);
        let outcome = pc.run(&format!("{option} /DEMO"))?;
        assert!(String::from_utf8(outcome.file("CRASH.TXT")?)?.contains("internal error"));
        assert!(outcome.output.starts_with("Nobody answered. "), "{}", outcome.output);
        assert_eq!(outcome.errorlevel, 2);
    }
    Ok(())
}

/// Returns the host and its guest.
pub fn two_people_agree_on_a_match(host: Pc) -> Result<[Session; 2]> {
    let [near, far] = End::local_pair()?;
    let mut host = host.link(Cable::Ipx, &near).start("FRUIT /IPX")?;
    let mut guest = Pc::fast().link(Cable::Ipx, &far).start("/IPX")?;
    wait_for_words(&mut host, "Match options")?;
    host.tap("enter")?;
    wait_for_words(&mut guest, "you are both ready")?;
    guest.tap("enter")?;
    wait_for_words(&mut host, "Player 2 is ready")?;
    host.tap("enter")?;
    Ok([host, guest])
}

#[test]
fn two_people_confirm_and_pause_and_then_one_pc_is_switched_off() -> Result<()> {
    let [mut host, mut guest] = two_people_agree_on_a_match(Pc::slow())?;
    wait_for_words(&mut guest, "Pick")?;
    guest.tap("esc")?;
    wait_for_words(&mut host, "Player 2 has paused")?;
    drop(guest);
    wait_for_words(&mut host, "Nothing got through")?;
    let outcome = host.wait_for_exit()?;
    assert!(outcome.output.starts_with("Link lost. "), "{}", outcome.output);
    assert_eq!(outcome.errorlevel, 2);
    Ok(())
}
