//! An X server with no monitor, whose one window is the emulator's.

use std::process::Command;

use anyhow::{Context, Result};
use tempfile::NamedTempFile;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{self, ConnectionExt as _, GetGeometryReply, ImageFormat, MapState};
use x11rb::protocol::xtest::ConnectionExt as _;
use x11rb::rust_connection::RustConnection;

use super::{PATIENCE, Screen};
use crate::process::{Run, Running, poll};
use crate::{files, tools};

pub struct Desktop {
    /// The value for `DISPLAY`.
    pub name: String,
    connection: RustConnection,
    root: xproto::Window,
    _server: Running,
}

impl Desktop {
    pub fn start() -> Result<Self> {
        let log = NamedTempFile::new()?;
        let mut xvfb = Command::new(tools::XVFB.get()?);
        // With -displayfd it picks a free display, and prints the number when it is ready.
        xvfb.args(["-displayfd", "1", "-screen", "0", "800x600x24", "-nolisten", "tcp"]);
        let mut server = xvfb.args(["-extension", "GLX", "-terminate"]).start(log.path())?;
        let number = poll(PATIENCE, || {
            anyhow::ensure!(!server.has_ended()?, "Xvfb ended. {}", server.log_tail());
            let text = files::read_text(log.path())?;
            let mut lines = text.split_inclusive('\n').filter_map(|line| line.strip_suffix('\n'));
            Ok(lines.find_map(|line| line.parse::<u32>().ok()))
        })?;
        let name = format!(":{}", number.context("Xvfb does not start")?);
        let (connection, screen) = RustConnection::connect(Some(&name))?;
        let root = connection.setup().roots[screen].root;
        Ok(Self { name, connection, root, _server: server })
    }

    pub fn key(&self, code: u8, is_pressed: bool) -> Result<()> {
        let event = if is_pressed { xproto::KEY_PRESS_EVENT } else { xproto::KEY_RELEASE_EVENT };
        self.fake(event, code, (0, 0))
    }

    pub fn button(&self, number: u8, is_pressed: bool) -> Result<()> {
        let event =
            if is_pressed { xproto::BUTTON_PRESS_EVENT } else { xproto::BUTTON_RELEASE_EVENT };
        self.fake(event, number, (0, 0))
    }

    /// Points at a pixel of the program's screen.
    pub fn point(&self, x: u16, y: u16) -> Result<()> {
        let window = self.window()?.context("the emulator has no window")?;
        let zoom = Screen::zoom(window.width.into(), window.height.into()) as i16;
        let position =
            (window.x + x as i16 * zoom + zoom / 2, window.y + y as i16 * zoom + zoom / 2);
        self.fake(xproto::MOTION_NOTIFY_EVENT, 0, position)
    }

    fn fake(&self, event: u8, detail: u8, (x, y): (i16, i16)) -> Result<()> {
        let now = x11rb::CURRENT_TIME;
        Ok(self.connection.xtest_fake_input(event, detail, now, self.root, x, y, 0)?.check()?)
    }

    /// What the window shows. There is none for a moment when the video mode changes.
    pub fn grab(&self) -> Result<Option<Screen>> {
        let Some(GetGeometryReply { x, y, width, height, .. }) = self.window()? else {
            return Ok(None);
        };
        let request =
            self.connection.get_image(ImageFormat::Z_PIXMAP, self.root, x, y, width, height, !0)?;
        let Ok(image) = request.reply() else { return Ok(None) };
        let pixel = |at: usize| [2, 1, 0].map(|channel| image.data[at * 4 + channel]);
        Ok(Some(Screen::from_window(width.into(), height.into(), pixel)))
    }

    fn window(&self) -> Result<Option<GetGeometryReply>> {
        for &window in self.connection.query_tree(self.root)?.reply()?.children.iter().rev() {
            let attributes = self.connection.get_window_attributes(window)?.reply();
            if attributes.is_ok_and(|attributes| attributes.map_state == MapState::VIEWABLE) {
                return Ok(self.connection.get_geometry(window)?.reply().ok());
            }
        }
        Ok(None)
    }
}
