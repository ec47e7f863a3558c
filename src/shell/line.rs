//! The line to the other PC, which must be served whatever is on the screen.

use alloc::boxed::Box;

use super::Shell;
use crate::link::{Fault, Link, Peer};
use crate::platform::PIT_HZ;

/// The link, if there is one. The shell serves it on every frame, whatever the screen.
#[derive(Default)]
pub struct Line {
    pub(crate) link: Option<Box<Link>>,
    /// A link screen has looked for a fault since the last frame.
    is_watched: bool,
}

impl Line {
    pub(super) fn send(shell: &mut Shell) {
        if let Some(link) = &mut shell.line.link {
            let now = shell.platform.now();
            link.send(shell.platform, now);
        }
    }

    pub(super) fn receive(shell: &mut Shell) {
        let Some(link) = &mut shell.line.link else { return };
        let (now, was_fine) = (shell.platform.now(), link.fault().is_none());
        link.receive(shell.platform, now);
        let is_watched = core::mem::take(&mut shell.line.is_watched);
        // Someone in a game's own menu should not choose settings for nobody.
        if let Some(news) = link.fault().filter(|_| was_fine && !is_watched).map(Fault::headline) {
            shell.notice(news);
        }
    }

    /// Says farewell, which takes under half a second, and releases the driver.
    pub(crate) fn hang_up(shell: &mut Shell, reason: Fault) {
        let Some(mut link) = shell.line.link.take() else { return };
        link.end(reason);
        while !link.is_closed() {
            let now = shell.platform.now();
            link.send(shell.platform, now);
            shell.platform.wait_for_retrace(now.plus(PIT_HZ / 50));
        }
        shell.forgive_delay();
    }

    /// Fails once the link has ended.
    pub(crate) fn check(&mut self) -> Result<&mut Link, Fault> {
        self.is_watched = true;
        let link = self.link.as_deref_mut().ok_or(Fault::Cancelled)?;
        link.fault().cloned().map_or(Ok(link), Err)
    }

    pub(crate) fn peer(&mut self) -> Result<&mut Peer, Fault> {
        self.check()?.peer().ok_or(Fault::NoPeer)
    }
}
