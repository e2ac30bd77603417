//! The page on how a game that is a file ends, written from its rules.

use super::{Page, Source, prose};
use crate::rules::kings::{End, Judge, Material, Rules};
use crate::rules::{Kind, Variant};

const TIMES: [&str; 9] = ["second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];

pub fn page(variant: &Variant, rules: &Rules) -> Page {
    let (end, king) = (&rules.end, variant.piece_name(Kind::KING));
    let mut paragraphs = vec![variant.about().end.as_deref().map(prose::markdown).unwrap_or_else(|| mate(end, king))];
    paragraphs.extend(end.lone_king.map(|rounds| {
        let with = rules.jester.map(|kind| format!(", or a {king} and one {},", variant.piece_name(kind)));
        format!(
            "Once anyone is down to a {king}{} the game is drawn unless a mate comes within **{rounds} more rounds**.",
            with.as_deref().unwrap_or(",")
        )
    }));
    paragraphs.extend(end.impasse.map(|needed| impasse(variant, rules, needed)));
    paragraphs
        .push(format!("The game is also drawn, without a claim, when:\n- {}.", draws(variant, rules).join(";\n- ")));
    paragraphs.push("You can also resign, lose on time, or draw if everyone agrees.".to_owned());
    Page::new("How the game ends", paragraphs.join("\n\n")).practising(Source::Win)
}

fn mate(end: &End, king: &str) -> String {
    let safety = format!("You may never make a move that leaves your own {king} attacked.");
    match (end.judge, end.stalemate_loses) {
        (Judge::Jester, _) => {
            "A mate scores **2** if the mated player moves next after the winner, **3** if it is the \
             other one, and **10** if both are mated. Each loser scores −1. A draw gives everyone 1.\n\n\
             If nobody is mated and the player on move has no legal move, that is **stalemate**, a draw."
                .to_owned()
        }
        (Judge::Annexation, true) => format!(
            "{safety} Once two players remain, the one who has no legal move loses, by **checkmate** or by \
             **stalemate** alike."
        ),
        (Judge::Annexation, false) => format!(
            "{safety} The first player to be **checkmated** is out, and the second loses. If you have no legal move \
             and are not in check, that is **stalemate**, a draw."
        ),
        (Judge::Duel, true) => {
            format!("{safety} If you have no legal move you lose, by **checkmate** or by **stalemate** alike.")
        }
        (Judge::Duel, false) => format!(
            "{safety} If you have no legal move while your {king} is attacked, that is **checkmate**, and you lose. If \
             you have none and it is not attacked, that is **stalemate**, a draw."
        ),
    }
}

fn impasse(variant: &Variant, rules: &Rules, needed: u16) -> String {
    let counted = variant.kinds().filter(|&kind| kind != Kind::KING && rules.piece(kind).points != 1);
    let points: String =
        counted.map(|kind| format!("{} {}, ", variant.piece_name(kind), rules.piece(kind).points)).collect();
    format!(
        "When each {} stands in its own promotion zone, and the player on move is not in check, that is an \
         **impasse**. Count your pieces as they began, those in hand too: {points}any other 1. If one player alone \
         has fewer than {needed}, that player loses. Otherwise it is a draw.",
        variant.piece_name(Kind::KING)
    )
}

fn draws(variant: &Variant, rules: &Rules) -> Vec<String> {
    let end = &rules.end;
    let material = match end.material {
        Material::Chess => {
            "the kings have nothing with them, or one knight in all, or only bishops that share a colour".to_owned()
        }
        Material::BareKings => format!("nothing but each side's {} remains", variant.piece_name(Kind::KING)),
    };
    let repetition = end.repetition.map(|times| {
        let unless =
            ", but if one player alone has given check with every move since the first time, that player loses";
        format!(
            "the same position comes a {} time, with the same player to move and the same moves open{}",
            TIMES[usize::from(times) - 2],
            if end.perpetual_check_loses { unless } else { "" }
        )
    });
    let no_progress = end.no_progress.map(|moves| {
        let pawn = variant.piece_name(Kind::PAWN);
        format!("every player still in the game has made {moves} moves with no capture and no {pawn} move")
    });
    let limit = end.move_limit.map(|moves| format!("every player still in the game has made {moves} moves in all"));
    [rules.drops.is_none().then_some(material), repetition, no_progress, limit].into_iter().flatten().collect()
}
