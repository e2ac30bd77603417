//! What is owed: storing it, handing it out, and noting how it went.

use super::{Bulletin, Claim, Desk, Host, Result};
use crate::session::clock::{HOUR, Seconds};
use crate::store::{ChannelId, Duty, Game, GameId, MessageId, News, Offer, Owed, State, Subject};

/// With the delay doubling up to six hours, this is about a week.
const MAX_ATTEMPTS: u32 = 40;
const LONGEST_DELAY: Seconds = 6 * HOUR;

/// A message that a game owes, with the game as it stands. Dropping it leaves it to the courier.
#[derive(Debug)]
pub struct Post {
    pub game: Game,
    pub duty: Duty,
    /// The offer that a [`Duty::Offer`] names.
    pub offer: Option<Offer>,
    /// The duties that this one message discharges.
    pub claims: Vec<Claim>,
    /// The computer's move, if it is owed next.
    pub thought: Option<Claim>,
}

/// A duty that was left undone.
#[derive(Debug)]
pub enum Errand {
    Post(Post),
    /// A finished game, for this results channel.
    Result(Post, ChannelId),
    Think(Game, Claim),
    Bulletin(Bulletin),
}

/// Why a duty could not be done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// It may work later.
    Passing,
    /// Its channel is gone or locked, or cannot have a thread.
    Final,
}

impl Post {
    /// A message that is not worth sending again.
    pub(super) fn unowed(game: Game, duty: Duty) -> Self {
        Self { game, duty, offer: None, claims: Vec::new(), thought: None }
    }

    /// One message for this board and the one that follows it.
    pub fn followed_by(mut self, next: Self) -> Self {
        self.claims.extend(next.claims);
        Self { game: next.game, thought: next.thought, ..self }
    }
}

impl Desk<'_> {
    /// Owes a message in the game's channel, if it has one.
    pub(super) fn post(&mut self, game: Game, duty: Duty) -> Result<Post> {
        let is_possible = game.place.channel.is_some() || duty == Duty::Thread;
        let claim = if is_possible { self.owe(Subject::Game(game.id), duty)? } else { None };
        Ok(Post { claims: claim.into_iter().collect(), ..Post::unowed(game, duty) })
    }

    /// Owes a board, which takes over the moves of any earlier one that is still waiting to be sent.
    pub(super) fn post_board(&mut self, mut game: Game, mut since: usize, mut news: News) -> Result<Post> {
        let is_asked_for = news == News::Unchanged;
        for (id, duty) in self.db.duties_of(game.id)? {
            if let Duty::Board { since: earlier, news: untold } = duty
                && let Some(claim) = self.claim(id)
            {
                (since, news) = if news == News::Unchanged { (earlier, untold) } else { (since.min(earlier), news) };
                self.discharge(&[claim])?;
            }
        }
        // The mover hears of the turn only now.
        if is_asked_for && news != News::Unchanged && game.state == State::Live {
            self.restart_clock(&mut game);
            self.db.save_game(&game)?;
        }
        self.post(game, Duty::Board { since, news })
    }

    pub fn discharge(&mut self, claims: &[Claim]) -> Result<()> {
        for claim in claims {
            self.settle(claim);
            self.db.discharge(claim.id())?;
        }
        Ok(())
    }

    /// Notes that a message arrived. If it came late, the mover's time runs from now.
    pub fn delivered(&mut self, claims: &[Claim]) -> Result<()> {
        for claim in claims {
            if let Some(Owed { subject: Subject::Game(id), duty, attempts: 1.. }) = self.db.owed(claim.id())?
                && let Some(mut game) = self.db.game(id)?.filter(|game| game.state == State::Live)
            {
                let clock = game.terms.clock;
                match duty {
                    Duty::Board { news, .. } if news != News::Unchanged => self.restart_clock(&mut game),
                    Duty::Reminder { serial } if serial == game.serial => {
                        game.deadline = game.deadline.map(|at| at.max(self.now + clock.warning().unwrap_or(0)));
                    }
                    _ => {}
                }
                self.db.save_game(&game)?;
            }
        }
        self.discharge(claims)
    }

    /// Sets a duty's next attempt, or gives it up, and with it the place in which it cannot be done.
    pub fn failed(&mut self, claims: &[Claim], failure: Failure) -> Result<()> {
        for claim in claims {
            self.settle(claim);
            let Some(owed) = self.db.owed(claim.id())? else { continue };
            if failure == Failure::Passing && owed.attempts < MAX_ATTEMPTS {
                self.db.postpone(claim.id(), self.now + (1 << owed.attempts.min(20)).min(LONGEST_DELAY))?;
                continue;
            }
            self.db.discharge(claim.id())?;
            let Subject::Game(id) = owed.subject else { continue };
            match (owed.duty, failure) {
                (Duty::Lobby { .. } | Duty::Board { .. } | Duty::Reminder { .. }, Failure::Final) => {
                    self.put_aside(id)?
                }
                (
                    Duty::Lobby { .. } | Duty::Board { .. } | Duty::Reminder { .. } | Duty::Thread | Duty::Think { .. },
                    _,
                ) => self.give_up(id)?,
                _ => {}
            }
        }
        Ok(())
    }

    /// Whether the mover has yet to be told of their turn, or warned of its end.
    pub(super) fn is_untold(&self, game: &Game) -> Result<bool> {
        let tells = |duty| match duty {
            Duty::Board { news, .. } => news != News::Unchanged,
            other => other == Duty::Reminder { serial: game.serial },
        };
        Ok(self.db.duties_of(game.id)?.into_iter().any(|(_, duty)| tells(duty)))
    }

    /// What a claimed duty now amounts to, unless events have overtaken it.
    fn errand(&self, claim: Claim) -> Result<Option<Errand>> {
        let Some(Owed { subject, duty, .. }) = self.db.owed(claim.id())? else { return Ok(None) };
        let game = match subject {
            Subject::Tournament(id) => return Ok(Some(Errand::Bulletin(self.bulletin(id, vec![claim])?))),
            Subject::Game(id) => self.db.game(id)?,
        };
        let Some(game) = game.filter(|game| still_applies(duty, game)) else { return Ok(None) };
        let post = |game| Post { claims: vec![claim.clone()], ..Post::unowed(game, duty) };
        Ok(match duty {
            Duty::Think { .. } => Some(Errand::Think(game, claim)),
            Duty::Offer(id) => self.db.offer(id)?.map(|offer| Errand::Post(Post { offer: Some(offer), ..post(game) })),
            Duty::Result => self.db.server(game.place.server)?.results_channel.map(|to| Errand::Result(post(game), to)),
            _ => Some(Errand::Post(post(game))),
        })
    }

    /// Notes a game's newest message, and returns the one whose buttons are now stale.
    pub fn note_message(&self, id: GameId, message: MessageId, serial: u32) -> Result<Option<MessageId>> {
        Ok(self.db.note_message(id, message, serial)?)
    }

    pub fn count_duties(&self) -> Result<u32> {
        Ok(self.db.count_duties()?)
    }
}

fn still_applies(duty: Duty, game: &Game) -> bool {
    match duty {
        Duty::Thread => game.place.channel.is_none() && !game.has_ended(),
        Duty::Result => !game.voided,
        _ if game.place.channel.is_none() => false,
        Duty::Lobby { .. } => game.state == State::Lobby,
        Duty::Board { .. } => matches!(game.state, State::Live | State::Over),
        Duty::Reminder { serial } | Duty::Think { serial } => game.state == State::Live && game.serial == serial,
        Duty::Offer(_) | Duty::Closed(_) | Duty::Bulletin => true,
    }
}

impl Host {
    /// Claims up to `most` duties that are due and that nobody has in hand: the computer's moves, or the rest.
    pub async fn claim_due(&self, thoughts: bool, most: usize) -> Result<Vec<Claim>> {
        // One that is in hand now may be postponed while the list is read.
        let in_hand = self.claims.in_hand();
        let enough = most + in_hand.len();
        let mut due = self.read(move |desk| Ok(desk.db.duties_due(thoughts, desk.now, enough)?)).await?;
        due.retain(|id| !in_hand.contains(id));
        // These wait for the courier's next round if they fail, so a fault cannot make it spin.
        Ok(due.into_iter().filter_map(|id| self.claims.take(id)).take(most).inspect(Claim::settle).collect())
    }

    /// Loads a claimed duty. One that events have overtaken is discharged.
    pub async fn errand(&self, claim: Claim) -> Result<Option<Errand>> {
        let held = claim.clone();
        let errand = self.read(move |desk| desk.errand(held)).await?;
        if errand.is_none() {
            self.jot(move |desk| desk.discharge(&[claim])).await?;
        }
        Ok(errand)
    }

    /// Returns when a duty has been left for the courier.
    pub async fn duty_released(&self) {
        self.claims.released.notified().await;
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use tokio::sync::oneshot;

    use super::*;
    use crate::host::{Caller, Challenge, Time};
    use crate::rules::Variant;
    use crate::store::{Place, ServerId, UserId};

    type Ending = fn(&mut Desk<'_>, Post) -> Result<()>;

    #[tokio::test]
    async fn a_duty_is_not_handed_out_again_while_its_end_is_being_committed() {
        let endings: [Ending; 4] = [
            |desk, post| desk.house(post.game.id, ChannelId(3), &post.claims).map(drop),
            |desk, post| desk.delivered(&post.claims),
            |desk, post| desk.failed(&post.claims, Failure::Passing),
            |desk, post| desk.failed(&post.claims, Failure::Final),
        ];
        for end in endings {
            let folder = tempfile::tempdir().unwrap();
            let host = Host::open(&folder.path().join("games.db"), Time::default()).unwrap();
            let place = Place { server: Some(ServerId(1)), channel: Some(ChannelId(2)), ..Place::default() };
            let caller = Caller::new(UserId(1), "Alice", place);
            let challenge = Challenge { thread: true, ..Challenge::open(&Variant::all()[0]) };
            let post = host.write(move |desk| desk.challenge(&caller, challenge)).await.unwrap();

            let ((ended, has_ended), (commit, may_commit)) = (oneshot::channel(), mpsc::channel());
            let ending = host.write(move |desk| {
                end(desk, post)?;
                ended.send(()).unwrap();
                may_commit.recv().unwrap();
                Ok(())
            });
            let courier = async {
                has_ended.await.unwrap();
                let due = host.claim_due(false, 1).await.unwrap();
                commit.send(()).unwrap();
                due
            };
            let (ending, due) = tokio::join!(ending, courier);
            assert!(ending.is_ok() && due.is_empty(), "{ending:?} {due:?}");
        }
    }
}
