//! The weights of a game that has not been tuned, and the ways in which tuning may find them wrong.

use super::general::{GENERAL, Role};
use super::terms::*;
use super::traits::GameTraits;
use crate::engine::board::Cell;
use crate::engine::computer::evaluator::phased::Phased;
use crate::engine::computer::evaluator::weights::{Trend, Weights};
use crate::engine::computer::score::Score;
use crate::engine::rules::kings::Rules;
use crate::engine::rules::{Kind, Seat};

const SCALE: u16 = 200;

/// With drops, by the king's moves between them: for a short-range piece near its own king, and near a rival's.
const GUARD: [Score; 4] = [0, 36, 22, 6];
const BESIEGER: [Score; 7] = [0, 40, 44, 28, 16, 8, 3];

/// By the moves to a zone that wins, and by the checks that are still needed.
const NEARNESS: [Score; 11] = [1100, 700, 480, 340, 240, 160, 100, 60, 35, 18, 8];
const LAST_CHECKS: [Score; 4] = [450, 170, 60, 20];

pub fn weights(rules: &Rules, traits: &GameTraits) -> Weights {
    let mut weights = Weights::zero(TERMS, SCALE * (rules.seats as u16 - 1));
    if rules.is_giveaway() {
        rules.kinds.iter().for_each(|&kind| piece_to_give_away(&mut weights, rules, kind));
    } else if traits.has_drops {
        rules.kinds.iter().for_each(|&kind| piece_with_drops(&mut weights, rules, traits, kind));
        weights.fill(TEMPO, 0, [Phased::even(25)]);
        weights.fill(DANGER, 0, dangers().map(|danger| Phased::even(-danger.min(220).pow(2) / 64)));
    } else {
        rules.kinds.iter().for_each(|&kind| piece(&mut weights, rules, traits, kind));
        pawns_and_king(&mut weights);
    }
    if !traits.goals.is_empty() {
        weights.fill(ARRIVAL, 0, NEARNESS.map(Phased::even));
        weights.fill(CHECKS_LEFT, 0, LAST_CHECKS.map(Phased::even));
    }
    if rules.moves.no_checks {
        weights.fill(DANGER, 0, std::iter::repeat(Phased::default()));
    }
    weights
}

/// Every piece is a burden, and a choice of moves is what keeps a seat from having to take more.
fn piece_to_give_away(weights: &mut Weights, rules: &Rules, kind: Kind) {
    let burden = Phased::even(if rules.is_king(kind) { 0 } else { -100 });
    weights.fill(CELL, kind.index(), rules.board.cells().map(|_| burden));
    weights.fill(HELD, kind.index(), [burden; 3]);
    weights.fill(FREEDOM, kind.index(), (0..).map(|moves| Phased::even(3 * moves)));
}

fn dangers() -> impl Iterator<Item = Score> {
    (0..).map(|column| column * DANGER_STEP)
}

fn piece(weights: &mut Weights, rules: &Rules, traits: &GameTraits, kind: Kind) {
    let (profile, row) = (traits.piece(kind), kind.index());
    weights.fill(CELL, row, rules.board.cells().map(|cell| on_cell(rules, traits, kind, cell)));
    if [traits.king, traits.jester].contains(&Some(kind)) {
        return;
    }
    if rules.drops.is_some() {
        weights.fill(HELD, row, [Phased::even(profile.value * 115 / 100); 3]);
    }
    for (wait, on_move) in [1, 0, 0].into_iter().enumerate() {
        let mut set = |threat: Threat, value: [Phased; 2]| {
            weights.values[THREAT.at(row, threat.column(wait))] = value[on_move];
        };
        if kind == Kind::PAWN {
            set(Threat::Unguarded, GENERAL.loose_pawn);
        } else {
            set(Threat::ByPawn, GENERAL.harried);
            set(Threat::ByLesser, GENERAL.outranked);
            set(Threat::Unguarded, GENERAL.loose_piece);
        }
    }
    if kind != Kind::PAWN {
        let by_role = &GENERAL.pieces[profile.role as usize];
        weights.fill(FREEDOM, row, (0..).map(|moves| by_role.freedom.scaled(profile.freedom(moves))));
        weights.fill(OPEN_ROAD, row, by_role.open_road);
        weights.fill(OUTPOST, row, [by_role.outpost]);
        weights.fill(OWN_KING, row, (0..).map(|distance| by_role.astray * (distance.min(7) - 3)));
    }
}

fn on_cell(rules: &Rules, traits: &GameTraits, kind: Kind, cell: Cell) -> Phased {
    let value = Phased::even(traits.piece(kind).value);
    let (post, centrality) = (traits.terrain.post(Seat::First, cell), traits.terrain.centrality(cell));
    match kind {
        // A king that has somewhere to go must not be kept at home.
        Kind::KING if rules.is_royal && traits.goals.iter().any(|goals| goals.is_runner(kind)) => Phased::default(),
        Kind::KING if rules.is_royal => {
            let home = GENERAL.king_home[[0.3, 0.55, 0.9].iter().filter(|&&wing| post.wing > wing).count()];
            home.scaled(1.0 / f64::from(post.row))
                + GENERAL.king_row * (post.row - 1).min(4)
                + GENERAL.king_central.scaled(centrality - 0.5)
        }
        Kind::PAWN => {
            let advance = post.to_promotion.and_then(|steps| GENERAL.pawn_advance.get(usize::from(steps.max(1) - 1)));
            value.percent(GENERAL.pawn)
                + GENERAL.pawn_central.scaled(centrality * centrality * centrality)
                + GENERAL.pawn_wing * Score::from(post.wing > 0.9)
                + advance.copied().unwrap_or_default()
        }
        kind if traits.jester == Some(kind) => value,
        kind => {
            let by_role = &GENERAL.pieces[traits.piece(kind).role as usize];
            value.percent(GENERAL.piece)
                + by_role.base
                + by_role.central.scaled(centrality - 0.5)
                + by_role.at_home * Score::from(post.row == 1)
                + by_role.advanced.scaled(f64::from(post.row) / f64::from(rules.board.ranks()) - 0.4)
        }
    }
}

fn pawns_and_king(weights: &mut Weights) {
    for (term, value) in [
        (BISHOP_PAIR, GENERAL.bishop_pair),
        (BISHOP_PAWN, GENERAL.bishop_pawn),
        (TEMPO, GENERAL.tempo),
        (SUPPORTED, GENERAL.supported),
        (ISOLATED, GENERAL.isolated),
        (DOUBLED, GENERAL.doubled),
        (EXPOSED, GENERAL.king_exposed),
        (HUNT, Phased::even(1)),
    ] {
        weights.fill(term, 0, [value]);
    }
    weights.fill(ABREAST, 0, (0..).map(|row| GENERAL.abreast[0] + GENERAL.abreast[1] * (row - 2).max(0)));
    for (term, share) in [
        (PASSED, Phased::even(100)),
        (PASSED_BLOCKED, GENERAL.passed_blocked),
        (PASSED_FREE, GENERAL.passed_free),
        (PASSED_ESCORT, GENERAL.passed_escort),
        (PASSED_CHASER, GENERAL.passed_chaser),
    ] {
        weights.fill(term, 0, (0..).map(|steps: usize| GENERAL.passed[steps.min(4)].percent(share)));
    }
    GENERAL.shelter.into_iter().enumerate().for_each(|(wing, shelter)| weights.fill(SHELTER, wing, shelter));
    weights.fill(DANGER, 0, dangers().map(|danger| Phased::even(-danger * danger / 128).percent(GENERAL.danger_cost)));
}

/// There is no endgame with drops, and pawns' roads count for little: what matters is material, and the fight around
/// each king.
fn piece_with_drops(weights: &mut Weights, rules: &Rules, traits: &GameTraits, kind: Kind) {
    let (profile, row) = (traits.piece(kind), kind.index());
    let on_cell = |cell| {
        let rows = traits.terrain.post(Seat::First, cell).row - 1;
        Phased::even(match kind {
            Kind::KING if rules.is_royal => -22 * rows.min(4) - (70.0 * traits.terrain.centrality(cell)) as Score,
            Kind::PAWN => profile.value + 3 * rows,
            _ => profile.value,
        })
    };
    weights.fill(CELL, row, rules.board.cells().map(on_cell));
    if rules.is_king(kind) {
        return;
    }
    let percent = |share: Score| Phased::even(profile.value * share / 100);
    weights.fill(HELD, row, [110, 88, 88].map(percent));
    for (wait, share) in [-8, -30, -30].into_iter().enumerate() {
        for threat in [Threat::ByPawn, Threat::ByLesser, Threat::Unguarded] {
            weights.values[THREAT.at(row, threat.column(wait))] = percent(share);
        }
    }
    let is_slider = profile.role != Role::Leaper;
    let near = |value| Phased::even(if is_slider || kind == Kind::PAWN { value / 3 } else { value });
    weights.fill(RIVAL_KING, row, BESIEGER.map(near));
    if is_slider {
        weights.fill(FREEDOM, row, (0..).map(|moves| Phased::even(3 * moves)));
    } else {
        weights.fill(OWN_KING, row, GUARD.map(near));
    }
    weights.fill(LOOSE, row, [Phased::even(if kind == Kind::PAWN { 0 } else { -8 })]);
}

pub fn trends(rules: &Rules, traits: &GameTraits) -> Vec<Trend> {
    let mut trends = vec![
        Trend::along(DANGER, 0, |column| 0.2 * (column * column) as f64),
        Trend::along(DANGER, 0, |column| 4.0 * column as f64),
        Trend::along(DANGER, 0, |column| 12.0 * column.min(6) as f64 / 6.0),
    ];
    trends.extend([WEAK, OUTNUMBERED, FLIGHTS].map(|term| Trend::along(term, 0, |cells| 10.0 * cells as f64)));
    for row in 0..2 {
        trends.push(Trend::along(ASSAULT, row, |_| 30.0));
        trends.push(Trend::along(ASSAULT, row, |column| 10.0 * column as f64));
        trends.push(Trend::along(ASSAULT, row, |column| 0.3 * (column * column) as f64));
    }
    for &kind in &rules.kinds {
        let (profile, row) = (traits.piece(kind), kind.index());
        let on_cells = |spread: &dyn Fn(Cell) -> f64| {
            Trend::along(CELL, row, |cell| if cell < rules.board.size() { spread(Cell::new(cell)) } else { 0.0 })
        };
        let post = |cell| traits.terrain.post(Seat::First, cell);
        let value = 0.2 * f64::from(profile.value);
        trends.extend([
            on_cells(&|_| value),
            on_cells(&|cell| 40.0 * (traits.terrain.centrality(cell) - 0.5)),
            on_cells(&|cell| 25.0 * (post(cell).wing - 0.5)),
            on_cells(&|cell| 40.0 * (f64::from(post(cell).row) / f64::from(rules.board.ranks()) - 0.3)),
        ]);
        trends.extend((1..=rules.board.ranks()).map(|y| on_cells(&|cell| 8.0 * f64::from(post(cell).row == y))));
        // Two cells that mirror each other in their row.
        for y in 1..=rules.board.rows() {
            let cells: Vec<Cell> = rules.board.row(y).collect();
            let pairs = cells.iter().zip(cells.iter().rev()).take(cells.len() / 2);
            trends
                .extend(pairs.map(|(&left, &right)| on_cells(&|cell| 6.0 * f64::from(cell == left || cell == right))));
        }
        if [traits.king, traits.jester].contains(&Some(kind)) {
            continue;
        }
        if traits.has_drops {
            trends.push(Trend::along(HELD, row, |_| value));
        }
        if traits.has_drops || kind != Kind::PAWN {
            trends.push(Trend::along(FREEDOM, row, |moves| 15.0 * profile.freedom(moves)));
            trends.push(Trend::along(FREEDOM, row, |moves| 6.0 * profile.freedom(moves).powi(2)));
            for term in [OWN_KING, RIVAL_KING] {
                trends.push(Trend::along(term, row, |distance| 5.0 * (distance as f64 - 4.0)));
                trends.push(Trend::along(term, row, |distance| 20.0 / distance.max(1) as f64 - 5.0));
            }
            trends.push(Trend::along(SIEGE, row, |cells| 8.0 * (cells + 1) as f64));
        }
    }
    trends
}
