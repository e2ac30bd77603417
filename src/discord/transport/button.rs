//! What a button or a menu's option means. All of it is in the id, so it survives a restart.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::seek_terms::SeekTerms;
use crate::engine::Seat;
use crate::engine::session::Node;
use crate::game::{
    ChannelId, Consequence, DailyId, GameId, OfferId, OfferKind, PlayerId, StudyId, TournamentId, UserId,
};

/// The version of the format: this, and then JSON.
const VERSION: &str = "1";
/// Discord's limit.
const MAX_LENGTH: usize = 100;

/// What the picker is choosing a move for, with the serial at which it was opened if it has one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Turn {
    Game(GameId, u32),
    /// Always the presser's own.
    Puzzle(u32),
    /// Of a game's page of rules, and with the number of the move that was made already, if it takes two.
    Exercise(String, usize, Option<usize>),
    Study(StudyId, Node),
    /// At a turning point of a review, where the computer judges the move.
    Retry(StudyId, Node),
}

/// What a button does with a position of a study.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StudyAct {
    Show,
    First,
    Previous,
    Next,
    Last,
    /// To where the side line left the game.
    Return,
    Flip,
    /// A page of the moves to go to.
    List(Option<usize>),
    /// A page of the side lines that begin here.
    SideLines(usize),
    Analyse,
    Review,
    /// Shows what the review says of the game's next move.
    TurningPoint,
    Share,
    ShareReview,
    Export,
    ChooseRival,
    /// Against the computer at this level, or else against anyone.
    Play(Option<u8>),
    KeepPlan,
    /// With the place of a mark among `!`, `?` and the rest, or with none to take it away.
    Mark(Option<usize>),
    /// Says how to write one.
    Comment,
    Promote,
    Delete,
    Undo,
    Library,
    /// Gives a link to the web board.
    Link,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Listing {
    Rating,
    Month,
    Points,
    Puzzles,
    Champions,
}

/// What a channel can be set up for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ChannelUse {
    Games,
    Results,
    Puzzle,
    Digest,
}

/// One of a person's settings, which its button moves on to the next value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Preference {
    Theme,
    Facing,
    Confirmation,
    Reminders,
    Language,
}

/// Buttons that were posted stay posted, so never rename or reshape a variant, or use a removed one's name again.
/// Games, cells and moves go by their canonical names, and pages count from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ButtonId {
    Accept(GameId),
    Join(GameId),
    Decline(GameId),
    /// The same as declining, under the label that suits whoever is already in.
    Cancel(GameId),
    Rematch(GameId),
    /// Opens the picker.
    Pick(Turn),
    Piece(Turn, String),
    /// A further page of where a piece can go.
    Destinations(Turn, String, usize),
    /// Asks what the pawn that makes this move is to become.
    Promote(Turn, String),
    Preview(Turn, String),
    Play(Turn, String),
    GiveUp(GameId, Consequence),
    GiveTime(GameId),
    /// Calls off a damaged game.
    Discard(GameId),
    /// Opens the picker for whatever turn the game is at.
    NextMove(GameId),
    Menu(GameId),
    /// Gives a link to the web board.
    OpenBoard(GameId),
    Hint(GameId),
    Offer(GameId, OfferKind),
    AskResign(GameId),
    /// A page of the board in words.
    Words(GameId, usize),
    Settings,
    Prefer(Preference),
    Claim(GameId, u32),
    Agree(OfferId),
    Refuse(OfferId),
    Reopen(GameId),
    Games(usize),
    History(GameId, usize),
    StudyGame(GameId),
    ReviewGame(GameId),
    Study(StudyId, Node, StudyAct),
    /// Opens a copy of a position that was shared.
    Shared(StudyId),
    /// A page of the games of a file.
    Upload(StudyId, usize),
    UploadedGame(StudyId, usize),
    /// Deletes the presser's studies that were last used no later than this.
    DeleteStudies(i64),
    /// A page of a player's finished games.
    Shelf(PlayerId, usize),
    ExportShelf(PlayerId),
    ExportTournament(TournamentId),
    Plans(GameId, usize),
    /// With a digest of the line.
    DropPlan(GameId, u32),
    Leaderboard(Option<String>, Listing, usize),
    ShareProfile(UserId),
    Help,
    Commands,
    About(String),
    Rules(String, usize),
    /// Starts a game against the computer.
    Practise(String),
    /// The same at this level.
    PlayLevel(String, u8),
    /// Opens a lobby.
    Seek(String),
    /// Opens a lobby on these terms, though others are open.
    Seeking(SeekTerms),
    /// Turns the alerts of a game on or off.
    Alert(String, bool),
    Block(GameId, Seat),
    LiftBlocks,
    /// Shows a game to the presser alone.
    Watch(GameId),
    Puzzle(Option<String>),
    /// Takes up a daily puzzle.
    Solve(DailyId),
    Reveal(u32),
    Enter(TournamentId),
    /// Takes back an entry, before the start.
    Leave(TournamentId),
    /// Forfeits the remaining games, after it.
    Withdraw(TournamentId),
    Start(TournamentId),
    /// Enters late, or asks to be paired again.
    Rejoin(TournamentId),
    SitOut(TournamentId),
    /// With whether it had started when the organiser was asked.
    Remove(TournamentId, UserId, bool),
    /// A page of the table of the season that this event belongs to.
    Season(TournamentId, usize),
    /// Shows what a channel is set up for, or else the one in which it is pressed.
    SetUp(Option<ChannelId>),
    UseChannel(ChannelId, ChannelUse, bool),
    /// With the channel that is being set up, and the language's code.
    Speak(ChannelId, String),
    /// Without a page, the one on which the presser is.
    Standings(TournamentId, Option<usize>),
    /// A page of the rules of a game file that waits to be confirmed.
    Draft(u32, usize),
    Adopt(u32),
    GameFile(String),
    AskRetire(String),
    Retire(String),
    Download,
    Forget,
    Dismiss,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("not the id of a button")]
pub struct BadButtonId;

impl fmt::Display for ButtonId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{VERSION}{}", serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}

impl FromStr for ButtonId {
    type Err = BadButtonId;

    fn from_str(id: &str) -> Result<Self, BadButtonId> {
        let json = id.strip_prefix(VERSION).filter(|_| id.len() <= MAX_LENGTH).ok_or(BadButtonId)?;
        serde_json::from_str(json).map_err(|_| BadButtonId)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// One of every kind that is posted.
    const POSTED: &str = r#"1{"accept":7} 1{"join":7} 1{"decline":7} 1{"cancel":7} 1{"rematch":7} 1{"pick":{"game":[7,3]}}
        1{"piece":[{"puzzle":3},"e2"]} 1{"promote":[{"game":[7,3]},"h7-h8=Q"]} 1{"preview":[{"game":[7,3]},"O-O"]}
        1{"play":[{"game":[18446744073709551615,4294967295]},"h1111-g1010=M"]} 1{"claim":[7,3]}
        1{"agree":7} 1{"refuse":7} 1{"reopen":7} 1{"games":1} 1{"history":[7,1]} 1{"leaderboard":[null,"month",0]}
        1{"leaderboard":["jester","points",1]} 1{"leaderboard":["chess","rating",1]} 1"help" 1{"about":"chess"}
        1{"rules":["chess",1]} 1{"practise":"chess"} 1{"seek":"chess"} 1{"puzzle":null} 1{"puzzle":"chess"} 1{"reveal":3}
        1{"seeking":["+an-id-of-thirty-two-characters-x","1209600s+1209600s",2,false,false,false,false]}
        1{"alert":["chess",true]} 1{"block":[7,1]} 1"lift_blocks" 1{"watch":7} 1{"solve":7} 1{"leaderboard":[null,"puzzles",0]}
        1{"enter":7} 1{"leave":7} 1{"withdraw":7} 1{"start":7} 1{"standings":[7,null]} 1"download" 1"forget" 1"dismiss"
        1{"give_up":[7,"call_off"]} 1{"give_up":[7,"stand_in"]} 1{"give_up":[7,"loss"]} 1{"give_time":7} 1{"discard":7}
        1{"draft":[7,1]} 1{"adopt":7} 1{"game_file":"+shogi"} 1{"ask_retire":"+shogi"} 1{"retire":"+shogi"}
        1{"destinations":[{"game":[7,3]},"P@",1]} 1{"next_move":7} 1{"menu":7} 1{"hint":7} 1{"offer":[7,"draw"]}
        1{"offer":[7,"takeback"]} 1{"ask_resign":7} 1{"words":[7,1]} 1"settings" 1{"prefer":"theme"} 1{"prefer":"facing"}
        1{"study_game":7} 1{"review_game":7} 1{"shared":7} 1{"upload":[7,1]} 1{"uploaded_game":[7,1]} 1{"plans":[7,0]}
        1{"drop_plan":[7,99]} 1{"pick":{"study":[7,3]}} 1{"play":[{"retry":[7,3]},"e2-e4"]} 1{"study":[7,3,"show"]}
        1{"study":[7,3,"first"]} 1{"study":[7,3,"previous"]} 1{"study":[7,3,"next"]} 1{"study":[7,3,"last"]}
        1{"study":[7,3,"return"]} 1{"study":[7,3,"flip"]} 1{"study":[7,3,{"list":null}]} 1{"study":[7,3,"analyse"]}
        1{"study":[7,3,"review"]} 1{"study":[7,3,"turning_point"]} 1{"study":[7,3,"share"]} 1{"study":[7,3,"export"]}
        1{"study":[7,3,"choose_rival"]} 1{"study":[7,3,{"play":3}]} 1{"study":[7,3,"keep_plan"]}
        1{"study":[7,3,{"side_lines":1}]} 1{"delete_studies":7}
        1{"study":[7,3,{"mark":2}]} 1{"study":[7,3,"comment"]} 1{"study":[7,3,"promote"]} 1{"study":[7,3,"delete"]}
        1{"study":[7,3,"undo"]} 1{"study":[7,3,"library"]} 1{"study":[7,3,"link"]} 1{"shelf":[7,1]}
        1{"export_shelf":7} 1{"export_tournament":7}
        1{"prefer":"confirmation"} 1{"prefer":"reminders"} 1{"prefer":"language"} 1{"pick":{"exercise":["chess",3,null]}}
        1{"play":[{"exercise":["+an-id-of-thirty-two-characters-x",26,191]},"h1111-g1010=M"]}"#;

    #[test]
    fn every_posted_id_still_reads_and_is_still_written_so() {
        for id in POSTED.split_whitespace() {
            assert_eq!(id.parse::<ButtonId>().map(|button| button.to_string()).as_deref(), Ok(id));
        }
    }

    #[test]
    fn other_text_is_no_id() {
        for id in [
            "",
            "1",
            r#"2"help""#,
            r#"1{"accept":-1}"#,
            &format!("1{}", "[".repeat(99)),
            &format!(r#"1{{"seek":"{:99}"}}"#, ""),
        ] {
            assert_eq!(id.parse::<ButtonId>(), Err(BadButtonId), "{id}");
        }
    }
}
