//! Refusals and errors in words: why, and what to do instead. Whatever one quotes of people's text is escaped.

use crate::discord::button::Turn;
use crate::discord::message::{Button, Message};
use crate::discord::{ButtonId, markdown};
use crate::game::{self, ChannelId};
use crate::host::{Error, Limit, Obstacle, Permission, Refusal, Unrated};
use crate::pool::PoolError;
use crate::store;
use crate::text::{self, english};

const CHANNELS_LISTED: usize = 20;
const REPORT_LENGTH: usize = 1700;

pub fn refusal(error: &Error) -> Message {
    let message = Message::new(refusal_words(error));
    match error {
        Error::Refused(Refusal::Misread { session, game, serial, choices, .. }) => {
            let turn = Turn::Game(*game, *serial);
            let choice = |&mv| {
                Button::new(text::describe(session, mv), ButtonId::Play(turn.clone(), mv.canonical(session.board())))
            };
            let picker = choices.is_empty().then(|| Button::new("Pick a move", ButtonId::Pick(turn.clone())).main());
            message.with_choices("Which move?", choices.iter().map(choice).collect()).with_buttons(picker)
        }
        Error::Refused(
            Refusal::MovedOn(place, latest) | Refusal::GoneBack(place, latest) | Refusal::Finished(place, latest),
        ) => Message::new(format!("{} The latest board: {}", refusal_words(error), markdown::link(*place, *latest))),
        _ => message,
    }
}

pub fn refusal_words(error: &Error) -> String {
    let cause = match error {
        Error::Refused(refusal) => return from_host(refusal),
        Error::Pool(PoolError::Busy) => {
            return "I'm very busy just now, and nothing was changed. Please try again in a moment.".into();
        }
        Error::Pool(PoolError::Panicked) => {
            return "Something went wrong on my side. `/board` shows how the game stands.".into();
        }
        Error::Store(store::Error::DamagedGame(id, _)) => {
            return format!(
                "My record of game {id} is damaged, and nothing was changed. Please tell whoever runs this bot. \
                 Its players can call it off from `/games`, and a moderator with `/admin end`."
            );
        }
        Error::Store(store::Error::Locked) => "my database is locked",
        Error::Store(store::Error::Disk(_)) => "my database's disk is full or cannot be written",
        Error::Store(store::Error::Damaged(_)) => "my database is damaged",
        Error::Store(store::Error::Other(_)) => "my database failed",
    };
    format!(
        "I couldn't do that, and nothing was changed: {cause}. Please try again later, or tell whoever runs this bot."
    )
}

fn from_game(refusal: &game::Refusal) -> String {
    use game::Refusal::*;
    let words = match refusal {
        NotYourTurn(side) => {
            &format!("It isn't your turn: {} is to move. I'll ping you when it is.", english::capitalised(side))
        }
        Touched(cell) => &format!("Touch-move is on, and you picked the pawn on {cell}. You must move that one."),
        TooManyOffers(most) => {
            &format!("You have made {most} offers or gifts since your last move, which is the limit.")
        }
        TimeIsUp => "Time has run out in this game, so nothing more can be done in it. The result will follow.",
        IllegalMove => "That isn't possible in this position. `/board` shows how the game stands.",
        NoTimeToGive => {
            "Time can be given only to other people, in a game with a clock that is not part of a tournament."
        }
        ConsequenceChanged => {
            "The game has changed since I asked, so I did nothing. Use `/resign` again to see what it would mean now."
        }
        CannotWin => "That side is out of the game, so it cannot win. Choose another result.",
        NotStarted => "This game hasn't started: it is still waiting for players. `/board` shows the invitation.",
        PutAside => {
            "This game was put aside when I lost its channel. `/board` there takes it up again, or a moderator can move it."
        }
        Finished => "That game is over. Start another with `/play`.",
        LobbyClosed => "That invitation is closed: the game has started, or was called off. `/play` opens a new one.",
        AlreadySeated => "You are already in. It starts when the others have joined.",
        SeatTaken => "The last open seat has just been taken. Start your own game with `/play`.",
        OutOfGame => "You are out of this game, so the others finish it without you.",
        NoHints => "Hints are for unrated games. Practise with `/play` and `computer`, or with `/puzzle`.",
        ComputerPlaysOn => "The computer plays on. You can `/resign`, or `/undo` a move.",
        NothingToTakeBack => "You have no move to take back yet.",
        AlreadyAgreed => "You have already agreed. It now waits for the others.",
        OtherTakeback => "Someone else has asked for a takeback. Answer that first.",
        OfferLapsed => "That offer is no longer open. It was answered, or a move has been played since.",
        CannotClaim => "A game with no clock can be claimed by the mover's rivals, after 30 days without a move.",
        AlreadyEnded => "That game has already ended. `/admin void` takes it out of the ratings.",
        CannotVoid => "Only a finished game can be voided, and only once. `/admin end` stops a live one.",
        CannotMove => "Only a live game, or one put aside, can be moved, and only to a channel with no game.",
    };
    words.to_owned()
}

fn from_host(refusal: &Refusal) -> String {
    use Refusal::*;
    let words = match refusal {
        Game(refusal) => &from_game(refusal),
        Finished(..) => &from_game(&game::Refusal::Finished),
        Misread { session, why, .. } | PuzzleMisread(session, why) => {
            &markdown::about(session.variant(), &text::misread(session, why))
        }
        TooManyInvited(game) => {
            &format!("{} is for two players, so it has room for one opponent only.", markdown::title(game))
        }
        NoSuchSide(game) => &format!(
            "The sides in this game are {}. Choose one of them, or leave `side` out.",
            game.seat_names().join(", ")
        ),
        CannotBeRated(why) => &format!("A game can't be rated {}. Leave out one or the other.", unrated(*why)),
        BadLayout(why) => &format!("That layout won't do: {}.", text::setup_error(why)),
        CannotHost(why) => &obstacle(why),
        BusyWithoutThread(why) => {
            &format!("This channel already has a game, and I can't open a thread for another. {}", obstacle(why))
        }
        WrongChannel(channels) => &format!("On this server, games start in {}.", channel_list(channels)),
        RoleNeeded(role) => &format!("Playing on this server takes the <@&{role}> role. Ask a moderator for it."),
        TooManyLobbies(most) => {
            &format!("You have {most} invitations open, which is the limit. Cancel one, or wait for an answer.")
        }
        TooManyGames(most) => {
            &format!("You are at this server's limit of {most} games at once. Finish one first: `/games` lists them.")
        }
        TooFewEntrants(least) => &format!("This tournament needs at least {least} entrants."),
        TooFast { limit, count, within, again_at } => {
            let within = match text::span(*within).as_str() {
                "1 minute" => "a minute".to_owned(),
                "1 hour" => "an hour".to_owned(),
                span => format!("in {span}"),
            };
            &format!(
                "Slow down a little: the limit is {count} {} {within}. Try again {}.",
                limited(*limit),
                markdown::relative(*again_at)
            )
        }
        BadTimeControl => {
            "A clock is the time for each move, like `5m`, `12h` or `3d`, or a bank and an increment, like `5+3` or `3d+12h`. \
             It runs from 1 minute to 14 days, or is `none`."
        }
        GoneBack(..) => {
            "The game has gone back to before that board, since my records were restored from a backup. `/board` shows how it stands."
        }
        BadGameFile(error) => {
            let report = markdown::clip(&text::file_error("your file", error), REPORT_LENGTH);
            &format!("That game file won't do yet.\n{}", markdown::code_block(&report))
        }
        TooManyServerGames(most) => {
            &format!("This server has {most} games of its own, which is the limit. `/admin games` can retire one.")
        }
        TooManyGameFiles(most) => {
            &format!("I keep {most} versions of this server's games for their records, which is the limit.")
        }
        NoSuchVariant => "I don't know that game here. Pick one from the list, or see `/help`.",
        Retired => "That game is no longer offered on this server as it was. `/play` lists those that are.",
        IdOfHostedGame => "I host a game with that id already. Give your file a `title` and an `id` of its own.",
        DraftGone => {
            "That file has been confirmed already, or another was uploaded after it. `/admin games` shows what is there."
        }
        NoPuzzleFound => "I found no forced win in my last few games of that. Try again, and I'll play some more.",
        OpenLobbyInPrivate => {
            "This game would get a private thread of its own, in which nobody could find it to join. \
             Name your rivals with `opponent` and `third`, or give `computer` a level."
        }
        NotYourDamagedGame => "That button is for the players of a game that is damaged and has not ended.",
        MovedOn(..) => "That board is out of date: the game has moved on.",
        NoGameHere => "There is no game in this channel. Start one with `/play`, or find yours with `/games`.",
        NoSuchGame => "I can't find that game among those that you can see here. `/games` and `/profile` show ids.",
        NotPlaying => "You are not playing in this game. Start your own with `/play`.",
        ServersOnly => "That works only in a server.",
        ChallengedSelf => "You can't challenge yourself. Name someone else, or give `computer` a level.",
        ChallengedBot => "Other bots don't play. To play me, give `computer` a level.",
        ChallengedTwice => "You named the same person twice. Each seat needs a player of its own.",
        NoSeatForComputer => "Every seat is taken by the people you named, so none is left for the computer.",
        ComputerOnly => "In a direct message you can only play the computer. Challenge people in a server.",
        NoTouch => "`touch` is an option of Katarenga only.",
        Barred => "The moderators have barred you from playing on this server.",
        InvitedCannotPlay => {
            "Someone you named can't play on this server. Choose someone else, or leave the seat open."
        }
        NotInvited => "This challenge is for someone else. Start your own with `/play`.",
        RematchBegun => "The rematch is already under way. `/games` has the link.",
        RivalGone => "A rematch needs the same players, and one of them is no longer here. `/play` starts a new game.",
        NoTournament => "There is no tournament in this channel. Open one with `/tournament open`.",
        TournamentHere => "This channel already has a tournament. `/tournament standings` shows it.",
        TournamentInThread => "A tournament makes threads of its own, so open it in an ordinary text channel.",
        TournamentNeedsClock => "A tournament needs a clock, so that one absent player can't hold up the rest.",
        EntriesClosed => "This tournament takes no more entrants: it has started, or was called off.",
        TournamentBegun => "The tournament has started. `/tournament withdraw` leaves it, and forfeits your games.",
        NotEntered => "You are not in this tournament.",
        NotOrganiser => "That is for whoever opened the tournament, or a moderator.",
        NoVacationLeft => "You have used all 30 days of vacation for this year.",
        NoSuchRanking => {
            "Points are kept in Jester's Game and Noris Chess, and the month ranks all games together. Change `game` or `view`."
        }
        NotModerator => "That is for people who may manage this server.",
        PuzzleClosed => "That puzzle is done, or has moved on. `/puzzle` shows your present one.",
        ErasureUnfinished => {
            "You are forgotten, but I couldn't yet wipe my database's log. Press **Confirm** again in a few minutes."
        }
        TooManyAtOnce => "I'm still working on your last few requests. Try again in a moment.",
        Unrecognised => "I don't recognise that. Try the command again, or see `/help`.",
    };
    words.to_owned()
}

fn unrated(why: Unrated) -> &'static str {
    match why {
        Unrated::Computer => "with the computer",
        Unrated::ChosenLayout => "on a chosen `layout`",
        Unrated::ChosenSide => "with a chosen `side`, since White can force a win",
    }
}

fn limited(limit: Limit) -> &'static str {
    match limit {
        Limit::Moves => "moves and picks",
        Limit::Commands => "commands",
        Limit::Challenges => "challenges",
        Limit::Hints => "hints",
        Limit::Replays => "replays",
        Limit::Uploads => "uploads",
        Limit::Puzzles => "puzzles of this server's own games",
        Limit::Privacy => "requests about your data",
    }
}

fn obstacle(why: &Obstacle) -> String {
    match why {
        Obstacle::Missing(permissions) => {
            let names = english::list(permissions.iter().map(|&missing| format!("**{}**", permission(missing))));
            format!("To host a game here I need permission to {names}. A moderator can grant that.")
        }
        Obstacle::NoThreadsInDirectMessages => {
            "A direct message has no threads, so it holds one game at a time.".into()
        }
        Obstacle::NoThreadsInVoiceChats => {
            "A voice channel's chat has no threads, so it holds one game at a time.".into()
        }
        Obstacle::NotInThread => {
            "I'm not a member of this private thread, so I couldn't post reminders or results in it. \
             Mention me here once, which lets me in, and then try again."
                .into()
        }
    }
}

fn permission(permission: Permission) -> &'static str {
    match permission {
        Permission::ViewChannel => "View Channel",
        Permission::SendMessages => "Send Messages",
        Permission::AttachFiles => "Attach Files",
        Permission::CreatePublicThreads => "Create Public Threads",
        Permission::CreatePrivateThreads => "Create Private Threads",
        Permission::SendMessagesInThreads => "Send Messages in Threads",
    }
}

fn channel_list(channels: &[ChannelId]) -> String {
    channels.iter().take(CHANNELS_LISTED).map(|channel| format!("<#{channel}>")).collect::<Vec<_>>().join(", ")
}
