//! Refusals and errors in words: why, and what to do instead. Whatever one quotes of people's text is escaped.

use crate::discord::button::Turn;
use crate::discord::message::{Button, Message};
use crate::discord::{ButtonId, markdown};
use crate::game::{self, ChannelId};
use crate::host::{Error, Limit, Obstacle, Permission, Refusal, Unrated};
use crate::language::Language;
use crate::pool::PoolError;
use crate::store;
use crate::text::{self, say};

const CHANNELS_LISTED: usize = 20;
const REPORT_LENGTH: usize = 1700;

pub fn refusal(language: Language, error: &Error) -> Message {
    let message = Message::new(refusal_words(language, error));
    match error {
        Error::Refused(Refusal::Misread { session, game, serial, choices, .. }) => {
            let turn = Turn::Game(*game, *serial);
            let choice = |&mv| {
                Button::new(
                    text::describe(language, session, mv),
                    ButtonId::Play(turn.clone(), mv.canonical(session.board())),
                )
            };
            let picker = choices
                .is_empty()
                .then(|| Button::new(say!(language, "button-pick-a-move"), ButtonId::Pick(turn.clone())).main());
            message
                .with_choices(&say!(language, "menu-which-move"), choices.iter().map(choice).collect())
                .with_buttons(picker)
        }
        Error::Refused(
            Refusal::MovedOn(place, latest) | Refusal::GoneBack(place, latest) | Refusal::Finished(place, latest),
        ) => Message::new(
            refusal_words(language, error)
                + " "
                + &say!(language, "refusal-latest-board", link = markdown::link(language, *place, *latest)),
        ),
        &Error::Refused(Refusal::TooManyStudies { oldest, last_used, .. }) => message.with_buttons([
            Button::new(say!(language, "button-download-data"), ButtonId::Download),
            Button::new(say!(language, "button-delete-oldest", count = oldest), ButtonId::DeleteStudies(last_used))
                .grave(),
        ]),
        Error::Refused(Refusal::WhichGame(games, typed)) => {
            super::direct::which_game(language, refusal_words(language, error), games, typed.as_deref())
        }
        _ => message,
    }
}

pub fn refusal_words(language: Language, error: &Error) -> String {
    let cause = match error {
        Error::Refused(refusal) => return from_host(language, refusal),
        Error::Pool(PoolError::Busy) => return say!(language, "refusal-busy"),
        Error::Pool(PoolError::Panicked) => return say!(language, "refusal-failed"),
        Error::Store(store::Error::DamagedGame(game::GameId(id), _)) => {
            return say!(language, "refusal-damaged-game", id);
        }
        Error::Store(store::Error::DamagedTournament(..)) => return say!(language, "refusal-damaged-tournament"),
        Error::Store(store::Error::DamagedGameFile(..)) => return say!(language, "refusal-damaged-game-file"),
        Error::Store(store::Error::Locked) => say!(language, "refusal-database-locked"),
        Error::Store(store::Error::Disk(_)) => say!(language, "refusal-database-disk"),
        Error::Store(store::Error::Damaged(_)) => say!(language, "refusal-database-damaged"),
        Error::Store(store::Error::Other(_) | store::Error::NotCompiled) => say!(language, "refusal-database-failed"),
    };
    say!(language, "refusal-database", cause)
}

fn from_game(language: Language, refusal: &game::Refusal) -> String {
    use game::Refusal::*;
    match refusal {
        NotYourTurn(side) => say!(language, "refusal-not-your-turn", side = side.as_str()),
        Touched(cell) => say!(language, "refusal-touched", cell),
        TooManyOffers(most) => say!(language, "refusal-too-many-offers", most),
        TimeIsUp => say!(language, "refusal-time-is-up"),
        IllegalMove => say!(language, "refusal-illegal-move"),
        NoTimeToGive => say!(language, "refusal-no-time-to-give"),
        ConsequenceChanged => say!(language, "refusal-consequence-changed"),
        CannotWin => say!(language, "refusal-cannot-win"),
        NotStarted => say!(language, "refusal-not-started"),
        PutAside => say!(language, "refusal-put-aside"),
        Finished => say!(language, "refusal-finished"),
        LobbyClosed => say!(language, "refusal-lobby-closed"),
        AlreadySeated => say!(language, "refusal-already-seated"),
        SeatTaken => say!(language, "refusal-seat-taken"),
        OutOfGame => say!(language, "refusal-out-of-game"),
        NoHints => say!(language, "refusal-no-hints"),
        NoPlans => say!(language, "refusal-no-plans"),
        NothingToPlan => say!(language, "refusal-nothing-to-plan"),
        TooManyPlans(most) => say!(language, "refusal-too-many-plans", most),
        ComputerPlaysOn => say!(language, "refusal-computer-plays-on"),
        NothingToTakeBack => say!(language, "refusal-nothing-to-take-back"),
        AlreadyAgreed => say!(language, "refusal-already-agreed"),
        OtherTakeback => say!(language, "refusal-other-takeback"),
        OfferLapsed => say!(language, "refusal-offer-lapsed"),
        CannotClaim => say!(language, "refusal-cannot-claim"),
        AlreadyEnded => say!(language, "refusal-already-ended"),
        CannotVoid => say!(language, "refusal-cannot-void"),
        CannotMove => say!(language, "refusal-cannot-move"),
    }
}

fn from_host(language: Language, refusal: &Refusal) -> String {
    use Refusal::*;
    match refusal {
        Game(refusal) => from_game(language, refusal),
        Finished(..) => from_game(language, &game::Refusal::Finished),
        Misread { session, why, .. } | PracticeMisread(session, why) => {
            markdown::about(session.variant(), &text::misread(language, session, why))
        }
        TooManyInvited(game) => say!(language, "refusal-too-many-invited", title = markdown::title(language, game)),
        NoSuchSide(game) => {
            let sides: Vec<String> = game.seats().map(|seat| text::side(language, game, seat).to_lowercase()).collect();
            say!(language, "refusal-no-such-side", sides = sides.join(", "))
        }
        CannotBeRated(why) => unrated(language, *why),
        CodeOfOtherGame(game) => say!(language, "refusal-code-of-other-game", title = markdown::title(language, game)),
        BadLayout(why) => say!(language, "refusal-bad-layout", why = text::setup_error(language, why)),
        BadFen(why) => {
            say!(language, "refusal-bad-fen", why = text::as_markdown(&text::setup_error(language, why)))
        }
        FenAndLayout => say!(language, "refusal-fen-and-layout"),
        PositionOver => say!(language, "refusal-position-over"),
        NoStudy => say!(language, "refusal-no-study"),
        TwoThingsToStudy => say!(language, "refusal-two-things-to-study"),
        FenOfSeveralGames(games) => {
            let games = text::either(language, games.iter().map(|game| markdown::title(language, game)));
            say!(language, "refusal-fen-of-several-games", games)
        }
        StudyGone => say!(language, "refusal-study-gone"),
        StudyFull(most) => say!(language, "refusal-study-full", most),
        TooManyStudies { most, mebibytes, oldest, .. } => {
            say!(language, "refusal-too-many-studies", most, mebibytes, oldest)
        }
        TooManyLegalMoves(most) => say!(language, "refusal-too-many-legal-moves", most),
        BadPgn(error) => {
            let cause = markdown::clip(&text::pgn_error(language, error), REPORT_LENGTH / 2);
            say!(language, "refusal-bad-pgn") + "\n" + &markdown::code_block(&cause)
        }
        FairPlay => say!(language, "refusal-fair-play"),
        NothingToReview => say!(language, "refusal-nothing-to-review"),
        CannotHost(why) => obstacle(language, why),
        BusyWithoutThread(why) => say!(language, "refusal-busy-without-thread", why = obstacle(language, why)),
        WrongChannel(channels) => say!(language, "refusal-wrong-channel", channels = channel_list(channels)),
        RoleNeeded(role) => say!(language, "refusal-role-needed", role = format!("<@&{role}>")),
        TooManyLobbies(most) => say!(language, "refusal-too-many-lobbies", most),
        TooManyGames(most) => say!(language, "refusal-too-many-games", most),
        TooFewEntrants(least) => say!(language, "refusal-too-few-entrants", least),
        TooManyEntrants(most) => say!(language, "refusal-too-many-entrants", most),
        &TooFast { limit, count, within, again_at } => {
            let (minutes, when) = (within.as_secs() / 60, markdown::relative(again_at));
            say!(language, "refusal-too-fast", count, what = limited(language, limit), minutes, when)
        }
        BadTimeControl => say!(language, "refusal-bad-clock"),
        GoneBack(..) => say!(language, "refusal-gone-back"),
        BadGameFile(error) => {
            let report =
                markdown::clip(&text::file_error(language, &say!(language, "fault-file-name"), error), REPORT_LENGTH);
            say!(language, "refusal-bad-game-file") + "\n" + &markdown::code_block(&report)
        }
        TooManyServerGames(most) => say!(language, "refusal-too-many-server-games", most),
        TooManyGameFiles(most) => say!(language, "refusal-too-many-game-files", most),
        NoSuchVariant => say!(language, "refusal-no-such-variant"),
        Retired => say!(language, "refusal-retired"),
        IdOfHostedGame => say!(language, "refusal-id-of-hosted-game"),
        DraftGone => say!(language, "refusal-draft-gone"),
        NoPuzzleFound => say!(language, "refusal-no-puzzle-found"),
        OpenLobbyInPrivate => say!(language, "refusal-open-lobby-in-private"),
        NotYourDamagedGame => say!(language, "refusal-not-your-damaged-game"),
        MovedOn(..) => say!(language, "refusal-moved-on"),
        NoGameHere => say!(language, "refusal-no-game-here"),
        NoSuchGame => say!(language, "refusal-no-such-game"),
        NotPlaying => say!(language, "refusal-not-playing"),
        ServersOnly => say!(language, "refusal-servers-only"),
        ChallengedSelf => say!(language, "refusal-challenged-self"),
        ChallengedBot => say!(language, "refusal-challenged-bot"),
        ChallengedTwice => say!(language, "refusal-challenged-twice"),
        NoSeatForComputer => say!(language, "refusal-no-seat-for-computer"),
        ComputerOnly => say!(language, "refusal-computer-only"),
        SeatsNotOpen => say!(language, "refusal-seats-not-open"),
        StaysOnServer => say!(language, "refusal-stays-on-server"),
        DirectMessagesClosed => say!(language, "refusal-direct-messages-closed"),
        NoSuchCode => say!(language, "refusal-no-such-code"),
        WhichGame(..) => say!(language, "refusal-which-game"),
        NoTurnInAnyGame => say!(language, "refusal-no-turn-in-any-game"),
        NoTouch => say!(language, "refusal-no-touch"),
        Barred => say!(language, "refusal-barred"),
        InvitedCannotPlay => say!(language, "refusal-invited-cannot-play"),
        NotInvited => say!(language, "refusal-not-invited"),
        RematchBegun => say!(language, "refusal-rematch-begun"),
        RivalGone => say!(language, "refusal-rival-gone"),
        NoTournament => say!(language, "refusal-no-tournament"),
        TournamentHere => say!(language, "refusal-tournament-here"),
        TournamentInThread => say!(language, "refusal-tournament-in-thread"),
        TournamentNeedsClock => say!(language, "refusal-tournament-needs-clock"),
        EntriesClosed => say!(language, "refusal-entries-closed"),
        TournamentBegun => say!(language, "refusal-tournament-begun"),
        TournamentFull => say!(language, "refusal-tournament-full"),
        NotAllAtOnce => say!(language, "refusal-not-all-at-once"),
        RoundsOfSwissOnly => say!(language, "refusal-rounds-of-swiss-only"),
        BadStart => say!(language, "refusal-bad-start"),
        NotEntered => say!(language, "refusal-not-entered"),
        NotOrganiser => say!(language, "refusal-not-organiser"),
        NoVacationLeft => say!(language, "refusal-no-vacation-left"),
        NoSuchRanking => say!(language, "refusal-no-such-ranking"),
        NotModerator => say!(language, "refusal-not-moderator"),
        PuzzleClosed => say!(language, "refusal-puzzle-closed"),
        NoCollection => say!(language, "refusal-no-collection"),
        DailyNeedsChannel => say!(language, "refusal-daily-needs-channel"),
        DailyClosed => say!(language, "refusal-daily-closed"),
        DailyDone => say!(language, "refusal-daily-done"),
        BadQuietHours => say!(language, "refusal-bad-quiet-hours"),
        ErasureUnfinished => say!(language, "refusal-erasure-unfinished"),
        TooManyAtOnce => say!(language, "refusal-too-many-at-once"),
        UnknownButton => say!(language, "refusal-unknown-button"),
        Unrecognised => say!(language, "refusal-unrecognised"),
    }
}

fn unrated(language: Language, why: Unrated) -> String {
    match why {
        Unrated::Computer => say!(language, "refusal-unrated-computer"),
        Unrated::ChosenLayout => say!(language, "refusal-unrated-layout"),
        Unrated::ChosenPosition => say!(language, "refusal-unrated-fen"),
        Unrated::ChosenSide => say!(language, "refusal-unrated-side"),
    }
}

fn limited(language: Language, limit: Limit) -> String {
    match limit {
        Limit::Moves => say!(language, "limited-moves"),
        Limit::Commands => say!(language, "limited-commands"),
        Limit::Challenges => say!(language, "limited-challenges"),
        Limit::Hints => say!(language, "limited-hints"),
        Limit::Analyses => say!(language, "limited-analyses"),
        Limit::Reviews => say!(language, "limited-reviews"),
        Limit::Shares => say!(language, "limited-shares"),
        Limit::Replays => say!(language, "limited-replays"),
        Limit::Uploads => say!(language, "limited-uploads"),
        Limit::Puzzles => say!(language, "limited-puzzles"),
        Limit::Privacy => say!(language, "limited-privacy"),
    }
}

fn obstacle(language: Language, why: &Obstacle) -> String {
    match why {
        Obstacle::Missing(permissions) => {
            let names = text::list(
                language,
                permissions.iter().map(|&missing| format!("**{}**", permission(language, missing))),
            );
            say!(language, "refusal-missing-permission", names)
        }
        Obstacle::NoThreadsInDirectMessages => say!(language, "refusal-no-threads-in-direct-messages"),
        Obstacle::NoThreadsInVoiceChats => say!(language, "refusal-no-threads-in-voice-chats"),
        Obstacle::NotInThread => say!(language, "refusal-not-in-thread"),
    }
}

fn permission(language: Language, permission: Permission) -> String {
    match permission {
        Permission::ViewChannel => say!(language, "permission-view-channel"),
        Permission::SendMessages => say!(language, "permission-send-messages"),
        Permission::AttachFiles => say!(language, "permission-attach-files"),
        Permission::CreatePublicThreads => say!(language, "permission-public-threads"),
        Permission::CreatePrivateThreads => say!(language, "permission-private-threads"),
        Permission::SendMessagesInThreads => say!(language, "permission-send-in-threads"),
    }
}

fn channel_list(channels: &[ChannelId]) -> String {
    channels.iter().take(CHANNELS_LISTED).map(|channel| format!("<#{channel}>")).collect::<Vec<_>>().join(", ")
}
