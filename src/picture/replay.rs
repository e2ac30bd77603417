//! A whole game as an animated GIF.

use std::convert::Infallible;

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::raster::{Canvas, TRANSPARENT, WIDTH};
use super::{Marks, Scene, View, paint};
use crate::engine::{Seat, Session};

/// A longer game shows every second move, or every third, and so on. This bounds the time that it takes.
const FRAMES: usize = 600;
/// Leaves room under Discord's 10 MiB for the frame that crosses it and for the last, at a byte and a half a pixel.
const BYTES: usize = 6 << 20;

/// In hundredths of a second.
const FIRST_DELAY: u16 = 150;
const LAST_DELAY: u16 = 500;

/// The whole game as an animated GIF. The board does not turn between moves.
pub fn replay(session: &Session, view: &View) -> Vec<u8> {
    replay_within(session, view, FRAMES, BYTES)
}

pub(super) fn replay_within(session: &Session, view: &View, frames: usize, bytes: usize) -> Vec<u8> {
    let facing = view.facing.or_else(|| session.outcome()?.winner()).unwrap_or(Seat::First);
    let view = View { facing: Some(facing), marks: Marks::None, star: None, clocks: Vec::new(), ..view.clone() };
    let moves = session.plies().len();
    let stride = moves.div_ceil(frames).max(1);
    let delay = if moves <= 120 { 90 } else { 50 };

    let mut film = Film { canvas: Canvas::new(), shown: Vec::new(), frames: Vec::new(), bytes: 0 };
    let Ok(()) = session.retrace::<Infallible>(|moment| {
        let played = moment.plies().len();
        // The bytes are spread over the game, so that a costly opening cannot crowd the ending out.
        let is_affordable = film.bytes <= bytes / 8 + (bytes - bytes / 8) / moves.max(1) * played;
        match played {
            _ if played == moves => film.shoot(moment, &view, LAST_DELAY),
            0 => film.shoot(moment, &view, FIRST_DELAY),
            _ if played.is_multiple_of(stride) && is_affordable => film.shoot(moment, &view, delay),
            _ => {}
        }
        Ok(())
    });
    film.gif().expect("whole frames can be written to memory")
}

/// Frames that share one palette, each holding only what changed.
struct Film {
    canvas: Canvas,
    /// The pixels that the frames so far leave on screen.
    shown: Vec<u8>,
    frames: Vec<Frame<'static>>,
    bytes: usize,
}

impl Film {
    fn shoot(&mut self, session: &Session, view: &View, delay: u16) {
        // Black's choice of side would make the first frame taller than the rest.
        let scene = Scene { choice: None, ..Scene::of(session, view) };
        paint::scene(&mut self.canvas, &scene, view.theme);
        let pixels = self.canvas.pixels();
        self.shown.resize(pixels.len(), TRANSPARENT);
        let changes = pixels.iter().zip(&self.shown).map(|(&new, &old)| if new == old { TRANSPARENT } else { new });
        let mut frame = Frame {
            width: WIDTH as u16,
            height: self.canvas.height() as u16,
            buffer: changes.collect(),
            transparent: Some(TRANSPARENT),
            dispose: DisposalMethod::Keep,
            delay,
            ..Frame::default()
        };
        frame.make_lzw_pre_encoded();
        frame.buffer.to_mut().shrink_to_fit();
        self.shown.copy_from_slice(pixels);
        self.bytes += frame.buffer.len();
        self.frames.push(frame);
    }

    fn gif(self) -> Result<Vec<u8>, gif::EncodingError> {
        let bytes = Vec::with_capacity(self.bytes + self.bytes / 64);
        let mut encoder = Encoder::new(bytes, WIDTH as u16, self.canvas.height() as u16, &self.canvas.palette())?;
        encoder.set_repeat(Repeat::Infinite)?;
        self.frames.into_iter().try_for_each(|frame| encoder.write_lzw_pre_encoded_frame(&frame))?;
        encoder.into_inner()
    }
}
