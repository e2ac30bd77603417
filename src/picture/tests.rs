use std::fmt::Write;
use std::io::Cursor;

use super::raster::{Px, WIDTH};
use super::replay::replay_within;
use super::scene::{Spot, Trail};
use super::*;
use crate::engine::{Cell, Kind, Piece, Reason, Setup, Variant};

fn game(id: &str, moves: &str) -> Session {
    Session::dealt(Variant::by_id(id).unwrap(), 7).replaying(moves.split_whitespace()).unwrap()
}

/// `armies` lists each seat's pieces, as `Ke1 Pe2`.
fn set_up(id: &str, armies: &[&str], moves: &str) -> Session {
    let variant = Variant::by_id(id).unwrap();
    let (board, mut pieces) = (&variant.rules().unwrap().board, Vec::new());
    for (army, seat) in armies.iter().zip(Seat::ALL) {
        for (letter, cell) in army.split_whitespace().map(|man| man.split_at(1)) {
            let kind = Kind::from_letter(letter.parse().unwrap()).unwrap();
            pieces.push((board.named(cell).unwrap(), Piece::new(kind, seat)));
        }
    }
    let start =
        Session::from_position(variant, Setup::Array, variant.arranged(&Setup::Array, &pieces, Seat::First).unwrap());
    start.replaying(moves.split_whitespace()).unwrap()
}

fn random_game(variant: &'static Variant, seed: u64, moves: usize) -> Session {
    let (mut random, mut session) = (fastrand::Rng::with_seed(seed), Session::dealt(variant, seed));
    while let Some(&mv) = random.choice(session.legal()).filter(|_| session.plies().len() < moves) {
        session.play(mv).unwrap();
    }
    session
}

fn marked(marks: Marks) -> View {
    View { marks, ..View::default() }
}

/// The scene's alt text, and whatever of it the alt text leaves out.
fn outline(session: &Session, view: &View) -> String {
    let scene = Scene::of(session, view);
    let name = |cell: Cell| session.board().name(cell).to_owned();
    let trail = |trail: &Trail| match (trail.from.map(name).unwrap_or_default(), trail.to) {
        (from, Spot::Cell(to)) => format!("{from}>{}", name(to)),
        (from, camp) => format!("{from}>{camp:?}"),
    };
    let mut text = format!("{}\nfacing: {:?}\n", scene.alt().replace(". ", ".\n"), scene.facing);
    let lists: [(_, Vec<String>); 4] = [
        ("trails", scene.trails.iter().map(trail).collect()),
        ("lit", scene.lit.iter().copied().map(name).collect()),
        ("advice", scene.advice.iter().map(trail).collect()),
        ("choice", scene.choice.iter().map(ToString::to_string).collect()),
    ];
    for (heading, list) in lists.iter().filter(|list| !list.1.is_empty()) {
        writeln!(text, "{heading}: {}", list.join(" ")).unwrap();
    }
    scene.players.iter().for_each(|player| writeln!(text, "{player:?}").unwrap());
    text
}

fn rgb_of_png(png: &[u8]) -> Vec<u8> {
    let mut decoder = png::Decoder::new(Cursor::new(png));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    assert_eq!(reader.info().width, WIDTH as u32);
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    pixels
}

/// The number of frames, and what they leave on screen.
fn play_gif(gif: &[u8]) -> (usize, Vec<u8>) {
    let mut decoder = gif::DecodeOptions::new().read_info(gif).unwrap();
    let palette = decoder.global_palette().unwrap().to_vec();
    let (mut frames, mut screen) = (0, vec![0; usize::from(decoder.width()) * usize::from(decoder.height())]);
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        assert_eq!(frame.buffer.len(), screen.len());
        for (pixel, &new) in screen.iter_mut().zip(&*frame.buffer).filter(|pair| Some(*pair.1) != frame.transparent) {
            *pixel = new;
        }
        frames += 1;
    }
    (frames, screen.into_iter().flat_map(|index| palette.as_chunks::<3>().0[usize::from(index)]).collect())
}

#[test]
fn scenes_of_every_game() {
    let scenes = Variant::all().iter().map(|variant| {
        // By spelling, so that the order in which moves are generated does not matter.
        let mut session = Session::dealt(variant, 7);
        for turn in 0..7 {
            let mut legal = session.legal().to_vec();
            legal.sort_by_key(|mv| mv.canonical(session.board()));
            legal.get((turn * 7 + 3) % legal.len().max(1)).into_iter().for_each(|&mv| session.play(mv).unwrap());
        }
        outline(&session, &View { names: vec!["Zoë 🔥".into(), "山田".into()], ..View::default() })
    });
    insta::assert_snapshot!(scenes.collect::<Vec<_>>().join("\n"));
}

#[test]
fn scenes_with_marks() {
    let italian = game("chess", "e2-e4 e7-e5 g1-f3 b8-c6 f1-c4 f8-c5");
    let opening = game("katarenga", "");
    let fen = format!("{} 2P2P2/8/8/8/8/p6p/8/8[] w", opening.setup().layout().unwrap());
    let race = Session::new(opening.variant(), opening.variant().read_fen(&fen).unwrap()).unwrap();
    let spelt = |session: &Session, moves: &str| moves.split(' ').map(|mv| session.legal_move(mv).unwrap()).collect();
    let scenes = [
        outline(&italian, &marked(Marks::Numbered(spelt(&italian, "e1-f1 e1-e2 O-O")))),
        outline(&italian, &marked(Marks::Reach(spelt(&italian, "f3-e5 f3-g5 c4-f7")))),
        outline(&italian, &marked(Marks::Advice(italian.legal_move("c2-c3").unwrap()))),
        outline(&opening, &marked(Marks::Numbered(opening.legal().to_vec()))),
        outline(&race, &marked(Marks::Numbered(spelt(&race, "c8-camp")))),
        outline(&race.replaying(["c8-camp"]).unwrap(), &View::default()),
    ];
    insta::assert_snapshot!(scenes.join("\n"));
}

#[test]
fn scenes_of_endings_and_oddities() {
    let mut resigned = game("jester", "i2-i4");
    resigned.conclude(resigned.awarded(Seat::Third, Reason::Resignation));
    let mut passed = game("chess", "e2-e4");
    passed.pass().unwrap();
    let line = (0..).map(|seed| random_game(Variant::by_id("troika").unwrap(), seed, 16));
    let sessions = [
        game("chess", "f2-f3 e7-e5 g2-g4 d8-h4"),
        resigned,
        passed,
        set_up("jester", &["Kk1 Ri2 Pm2", "Kc7 Ji5 Pd7", "Kp7 Be1 Po7"], "i2-i5"),
        set_up("tri-chess-3", &["Ka39 Mg44 Rj63", "Kk51 Pg33 Pf35", "Ki119 Ph99"], "j63-j53"),
        line.into_iter().find(|game| game.outcome().unwrap().reason == Reason::Line).unwrap(),
    ];
    insta::assert_snapshot!(sessions.map(|session| outline(&session, &View::default())).join("\n"));
}

#[test]
fn a_king_that_can_step_and_castle_to_one_cell_has_both_numbers_there() {
    let session = set_up("tri-chess", &["Ka37 Ra58", "Kh73"], "");
    let moves = ["a37-a48", "O-O"].map(|mv| session.legal_move(mv).unwrap());
    let scene = Scene::of(&session, &marked(Marks::Numbered(moves.into())));
    assert_eq!(scene.targets.iter().map(|target| &target.numbers[..]).collect::<Vec<_>>(), [[1, 2]]);
}

#[test]
fn every_game_draws_in_every_facing_and_theme_and_all_differ() {
    for variant in Variant::all() {
        let session = random_game(variant, 1, 30);
        let view =
            |facing, theme| View { facing: Some(facing), theme, ..marked(Marks::Numbered(session.legal().to_vec())) };
        let views = variant.seats().flat_map(|facing| Theme::ALL.map(|theme| view(facing, theme)));
        let mut pictures: Vec<_> = views.map(|view| board(&session, &view).png).collect();
        assert!(!rgb_of_png(&pictures[0]).is_empty());
        pictures.sort();
        pictures.dedup();
        assert_eq!(pictures.len(), 2 * variant.seats().len(), "{}", variant.id());
    }
}

#[test]
fn the_facing_seat_sits_at_the_bottom_with_its_first_rook_on_the_left() {
    for (variant, rules) in Variant::all().iter().filter_map(|variant| Some((variant, variant.rules()?))) {
        let session = Session::dealt(variant, 0);
        let home_row = |seat| {
            let plan = paint::Projection::new(&Scene::of(&session, &View { facing: Some(seat), ..View::default() }), 0);
            let mut row: Vec<Px> = rules.rank(seat, 1).map(|cell| plan.centre(cell)).collect();
            assert!(row.iter().any(|centre| plan.bottom_right.y - centre.y < plan.side), "{}", variant.id());
            // The second of two seats may be the first one's mirror image.
            if rules.rank(seat, 1).ne(rules.board.on_rank(1).into_iter().map(|cell| rules.facings.image(seat, cell))) {
                row.reverse();
            }
            row
        };
        assert!(variant.seats().all(|seat| home_row(seat).is_sorted_by_key(|centre| centre.x)), "{}", variant.id());
    }
}

#[test]
fn a_seat_that_the_game_lacks_is_not_faced() {
    assert_eq!(
        Scene::of(&game("chess", "e2-e4"), &View { facing: Some(Seat::Third), ..View::default() }).facing,
        Seat::Second
    );
}

#[test]
fn every_piece_has_art() {
    let ink = |name| {
        let art = raster::Art::named(name).unwrap();
        let mut canvas = Canvas::new();
        canvas.clear(100, theme::PAPER);
        canvas.draw(&raster::Figure::Piece { art, size: 80, layer: raster::Layer::Body }, Px::new(50, 50), theme::INK);
        canvas.pixels().iter().filter(|&&pixel| pixel != canvas.pixels()[0]).count()
    };
    let games = ["tri-chess", "tri-chess-3", "jester", "khatt", "trishogi"].map(|id| Variant::by_id(id).unwrap());
    assert!(games.iter().flat_map(|game| &game.about().pieces).all(|piece| (800..3200).contains(&ink(&piece.art))));
}

#[test]
fn pictures_are_small() {
    for (id, limit) in [("chess", 50_000), ("triangular", 70_000), ("tri-chess", 70_000), ("tri-chess-3", 76_000)] {
        for moves in [0, 15, 40] {
            let view = View { names: vec!["Player One".into(); 3], ..View::default() };
            let bytes = board(&random_game(Variant::by_id(id).unwrap(), 2, moves), &view).png.len();
            assert!(bytes <= limit, "{id} after {moves} moves: {bytes} bytes");
        }
    }
}

#[test]
fn no_name_spills_out_of_its_plate() {
    let session = game("jester", "i2-i4");
    let draw =
        |name: &str| rgb_of_png(&board(&session, &View { names: vec![name.to_owned(); 3], ..View::default() }).png);
    let plain = draw("A");
    let between_plates = 3 * WIDTH as usize * 100..plain.len() - 3 * WIDTH as usize * 100;
    let long = ["W", "ﷺ", "Ǻ\u{301}"].map(|part| part.repeat(100));
    for name in long.into_iter().chain(["</text><svg>", "\u{202e}abc\0"].map(String::from)) {
        let drawn = draw(&name);
        let same = plain[between_plates.clone()].iter().zip(&drawn[between_plates.clone()]).all(|(a, b)| a == b);
        assert!(same && drawn != plain, "{name:?}");
    }
}

#[test]
fn alt_text_names_every_piece_within_the_limit() {
    for variant in Variant::all() {
        for moves in [0, 1, 20, 150] {
            let session = random_game(variant, 3, moves);
            let alt = Scene::of(&session, &marked(Marks::Numbered(session.legal().to_vec()))).alt();
            assert!(alt.chars().count() <= 1024, "{alt}");
            let words: Vec<&str> = alt.split([' ', ',', ';', '.']).collect();
            assert!(
                session.position().pieces().all(|(cell, _)| words.contains(&&*session.board().label(cell))),
                "{alt}"
            );
            assert_eq!(alt.contains("row 1 "), variant.has_layout(), "{alt}");
        }
    }
}

#[test]
fn a_replay_has_a_frame_for_each_move_and_ends_on_the_last_picture() {
    let session = game("katarenga", "keep g1-f3 e8-g6 f3-f8");
    let view = View { facing: Some(Seat::First), ..View::default() };
    let (frames, screen) = play_gif(&replay(&session, &view));
    let last = rgb_of_png(&board(&session, &view).png);
    assert_eq!((frames, screen.len()), (5, last.len()));
    // The two palettes were gathered in different orders, so their blends differ a little.
    assert!(screen.iter().zip(last).all(|(a, b)| a.abs_diff(b) < 48));
}

#[test]
fn a_replay_of_a_long_game_leaves_frames_out_to_keep_its_limits() {
    let session = random_game(Variant::by_id("khatt-48").unwrap(), 1, 30);
    assert_eq!(play_gif(&replay_within(&session, &View::default(), 5, usize::MAX)).0, 6);
    let gif = replay_within(&session, &View::default(), 600, 150_000);
    assert!(gif.len() < 200_000 && (3..30).contains(&play_gif(&gif).0), "{} bytes", gif.len());
    assert_eq!(play_gif(&replay(&game("chess", ""), &View::default())).0, 1);
}

fn card_of(language: Language, curves: &[Curve]) -> Picture {
    let (name, favourite) = ("Zoë".to_owned(), Variant::all()[0].clone());
    let card = Card { name, record: "1 W".into(), titles: vec![], rows: vec![], curves: curves.into(), favourite };
    profile_card(language, &card, Theme::ColourBlind)
}

#[test]
fn a_chart_says_what_it_shows() {
    let series = [Curve { title: "Khatt".to_owned(), ratings: vec![(86_400, 1560.4), (0, 1500.0), (172_800, 1531.0)] }];
    let alt = "Zoë. 1 W. Ratings from 1 Jan 1970 to 3 Jan 1970. Khatt: first 1500, best 1560, now 1531.";
    assert_eq!(card_of(Language::English, &series).alt, alt);
    let alt =
        "Zoë. 1 W. Wertungen vom 1. Jan. 1970 bis zum 3. Jan. 1970. Khatt: anfangs 1500, Bestwert 1560, jetzt 1531.";
    assert_eq!(card_of(Language::German, &series).alt, alt);
}

#[test]
fn a_board_is_told_in_the_language_of_its_view() {
    let alt = |language| board(&game("chess", "g1-f3"), &View { language, ..View::default() }).alt;
    let starts = [
        "Chess. Black to move. Move 1, after knight g1 to f3. White: king e1; queen d1; rooks a1, h1;",
        "Schach. Schwarz am Zug. Zug 1, zuletzt Springer g1 nach f3. Weiß: König e1; Dame d1; Türme a1, h1;",
        "Échecs. Trait aux Noirs. Coup 1, après cavalier g1 en f3. Blancs\u{a0}: roi e1; dame d1; tours a1, h1;",
        "Ajedrez. Turno de las Negras. Jugada 1, tras caballo g1 a f3. Blancas: rey e1; dama d1; torres a1, h1;",
    ];
    for (language, start) in Language::ALL.into_iter().zip(starts) {
        assert!(alt(language).starts_with(start), "{}", alt(language));
    }
}

#[test]
fn the_font_has_every_letter_of_every_language() {
    for language in Language::ALL {
        let folder = format!("{}/assets/locales/{}", env!("CARGO_MANIFEST_DIR"), language.code());
        let words = ["names", "moves", "pictures", "games"].map(|file| format!("{folder}/{file}.ftl"));
        let words = words.map(|path| std::fs::read_to_string(path).unwrap()).concat();
        let lacking: String = words.chars().filter(|&it| it != '\n' && !raster::font::can_draw(it)).collect();
        assert_eq!(lacking, "", "{language:?}");
    }
}

#[test]
fn a_chart_takes_any_ratings() {
    let many = (0..20_000).map(|game| (game, 1500.0 + (game % 97) as f64)).collect();
    let wild = vec![(i64::MIN, f64::MAX), (0, f64::NAN), (i64::MAX, f64::MIN)];
    for ratings in [vec![], vec![(5, 1500.0)], vec![(5, 1500.0); 2], many, wild] {
        let series: Vec<_> = Variant::all()
            .iter()
            .map(|game| Curve { title: game.title().to_owned(), ratings: ratings.clone() })
            .collect();
        let chart = card_of(Language::English, &series);
        assert!(!rgb_of_png(&chart.png).is_empty() && chart.alt.len() <= 1024);
        assert_eq!(!chart.alt.contains("Ratings"), ratings.is_empty());
    }
}

#[test]
fn clocks_are_drawn_and_told() {
    let session = game("jester", "i2-l3");
    let names = vec!["Bartholomew the Unready".into(), "Zoë".into()];
    let view = View { names, clocks: vec!["4:57".into(), "2d 11h".into()], ..View::default() };
    let (timed, untimed) = (board(&session, &view), board(&session, &View { clocks: Vec::new(), ..view.clone() }));
    assert!(timed.alt.ends_with("Yellow has 4:57 left. Red has 2d 11h left."), "{}", timed.alt);
    assert_ne!(timed.png, untimed.png);
}

/// Kings and a piece without art, on any outline.
fn drawn(outline: &str, array: &str, names: &str) -> Session {
    let file = format!(
        "title = \"将棋 {}\"\nseats = [\"black\", \"north\"]\n[board]\noutline = \"\"\"\n{outline}\n\"\"\"\narray = \"{array}\"\n\
         names = \"{names}\"\n[pieces]\nK = {{ name = \"king\", moves = \"{moves}\" }}\n\
         W = {{ name = \"wizard\", moves = \"{moves}\" }}\n[drops]\n[end]\nmove-limit = 100\n",
        "W".repeat(20),
        moves = if outline.contains('#') { "W" } else { "L" },
    );
    Session::dealt(&Variant::read(&file).unwrap(), 0)
}

fn odd_boards() -> Vec<Session> {
    let ring = "^v^v^v^\nv^v^v^v\n^v   v^\nv^   ^v\n^v^v^v^\nv^v^v^v";
    let diamond = "  ^\n ^v^\n^v^v^\nv^v^v\n v^v\n  v";
    vec![
        drawn(&["#"; 25].join("\n"), "W/K", "chess"),
        drawn(&vec!["#".repeat(25); 3].join("\n"), &format!("KW{}", ".".repeat(23)), "khatt"),
        drawn("#####\n#####\n## ##\n#####\n#####", "KW...", "shogi"),
        drawn(&["^v^\nv^v"; 12].join("\n"), "KW.", "shogi"),
        drawn(ring, "KW.....", "lanes"),
        drawn(ring, "KW.....", "chess"),
        drawn(diamond, ".W./K", "jester"),
    ]
}

#[test]
fn any_outline_draws_within_the_tallest_picture() {
    let shipped = Variant::shipped().map(|variant| random_game(variant, 1, 60));
    for session in shipped.chain(odd_boards()) {
        for facing in session.variant().seats() {
            let view = View { facing: Some(facing), ..marked(Marks::Reach(session.legal().to_vec())) };
            let height = rgb_of_png(&board(&session, &view).png).len() / 3 / WIDTH as usize;
            assert!(height <= 1600, "{}: {height}", session.variant().id());
        }
    }
}

#[test]
fn a_hole_is_left_open_and_games_of_one_id_keep_their_own_boards() {
    let middle = |outline| {
        let session = drawn(outline, "KW...", "chess");
        let pixels =
            rgb_of_png(&Scene::diagram(session.variant(), session.position().clone()).picture(Theme::Classic).png);
        pixels.as_chunks::<3>().0[500 * WIDTH as usize + 512]
    };
    assert_ne!(middle("#####\n#####\n#####\n#####\n#####"), theme::GROUND.0);
    assert_eq!(middle("#####\n#####\n## ##\n#####\n#####"), theme::GROUND.0);
}

#[test]
fn no_two_seats_share_a_colour() {
    let session = drawn("#\n#\n#\n#\n#", "W/K", "chess");
    let body = |seat| Theme::Classic.inks().livery(session.variant(), seat).body;
    assert_ne!(body(Seat::First), body(Seat::Second));
}

#[test]
fn hands_promotions_and_drops_are_told() {
    let shogi = Variant::examples().iter().find(|game| game.id() == "shogi").unwrap();
    let session = Session::dealt(shogi, 0).replaying(["7g-7f", "3c-3d", "8h-2b=H", "1c-1d"]).unwrap();
    let drop = session.legal_move("B@5e").unwrap();
    let alt = |marks| board(&session, &marked(marks)).alt;
    for told in
        ["horse (promoted bishop) 2b", "Sente has in hand: 1 bishop. Gote has nothing in hand", "Drops on 5e (1)"]
    {
        assert!(alt(Marks::Numbered(vec![drop])).contains(told), "{told}");
    }
    assert!(alt(Marks::Advice(drop)).contains("Hint: bishop dropped on 5e"));
}

#[test]
fn a_star_is_drawn_and_told_alone_or_with_other_marks() {
    let session = game("chess", "");
    let (cell, numbers) = (session.board().named("e4").unwrap(), marked(Marks::Numbered(session.legal().to_vec())));
    for (starred, plain) in [
        (View { star: Some(cell), ..View::default() }, View::default()),
        (View { star: Some(cell), ..numbers.clone() }, numbers),
    ] {
        let (starred, plain) = (board(&session, &starred), board(&session, &plain));
        assert!(starred.alt.contains("A star marks e4") && starred.png != plain.png);
    }
}

#[test]
fn a_number_leaves_most_of_its_piece_in_sight() {
    for id in ["chess", "tri-chess", "tri-chess-3", "trishogi"] {
        let session = game(id, "");
        let cells = session.position().pieces().map(|(cell, _)| cell).collect::<Vec<_>>();
        let body = |marks| {
            let pixels = rgb_of_png(&board(&session, &marked(marks)).png);
            let black = Theme::Classic.inks().livery(session.variant(), session.variant().seats().last().unwrap()).body;
            pixels.as_chunks::<3>().0.iter().filter(|&&pixel| pixel == black.0).count()
        };
        let (plain, numbered) = (body(Marks::None), body(Marks::Pieces(cells)));
        assert!(numbered * 2 > plain, "{id}: {numbered} of {plain}");
    }
}
