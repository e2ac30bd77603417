//! The network of a game that has not been tuned. Its weights are round estimates, which name no kind of piece and no
//! cell, so one set serves every board.

use super::terms::*;
use super::traits::GameTraits;
use crate::engine::board::Cell;
use crate::engine::computer::network::{Inputs, Network, PLAIN, Term};
use crate::engine::computer::score::Score;
use crate::engine::rules::kings::Rules;
use crate::engine::rules::{Kind, Seat};

/// On a full board, and on a bare one.
type Worth = [Score; PLAIN];

const SCALE: u16 = 200;
/// The one hidden unit that it uses. It adds up the signs of an attack on the seat's king.
const DANGER: usize = PLAIN;

/// By the moves to a zone that wins, and by the checks that are still needed.
const NEARNESS: [Score; 11] = [1100, 700, 480, 340, 240, 160, 100, 60, 35, 18, 8];
const LAST_CHECKS: [Score; 4] = [450, 170, 60, 20];
/// By the steps to promotion, from 1, on a bare board: any pawn, and one that no rival pawn can stop.
const ADVANCE: [Score; 3] = [50, 25, 10];
const PASSER: [Score; 6] = [140, 90, 50, 25, 10, 5];
/// With drops, by the king's moves between them: a short-range piece near its own king, and near a rival's.
const GUARDING: [Score; NEAR] = [36, 22, 6];
const BESIEGING: [Score; NEAR] = [30, 34, 18];

pub fn network(rules: &Rules, traits: &GameTraits, inputs: &Inputs) -> Network {
    let mut network = Network::zero(inputs, FEATURES, SCALE);
    for &kind in &rules.kinds {
        if traits.is_giveaway {
            // A choice of moves is what keeps a seat from having to take more.
            network.weigh(FREEDOM, kind.index(), |moves| [3 * moves as Score; 2]);
            continue;
        }
        let profile = traits.piece(kind);
        let mut set = |input, worth: Worth| {
            network.inputs[usize::from(input)].0[..PLAIN].copy_from_slice(&worth.map(|it| it as i16));
        };
        for cell in rules.board.cells() {
            set(inputs.piece(Seat::First, profile.plane, cell), on_cell(traits, kind, cell));
        }
        if rules.drops.is_some() {
            // The first in the hand can go anywhere, and further ones have less to do.
            (0..8).for_each(|nth| {
                set(inputs.held(Seat::First, profile.plane, nth), [profile.value / if nth == 0 { 10 } else { -10 }; 2])
            });
        }
        piece(&mut network, traits, kind);
    }
    if !traits.is_giveaway {
        network.weigh(TEMPO, 0, |wait| [if wait == 0 { 20 } else { 0 }; 2]);
        passed_pawns(&mut network);
        if !rules.moves.no_checks {
            danger(&mut network, rules, traits);
        }
    }
    network.weigh(ARRIVAL, 0, |moves| [NEARNESS.get(moves).copied().unwrap_or(0); 2]);
    network.weigh(CHECKS_LEFT, 0, |checks| [LAST_CHECKS.get(checks).copied().unwrap_or(0); 2]);
    network
}

/// What a cell adds to a piece's value.
fn on_cell(traits: &GameTraits, kind: Kind, cell: Cell) -> Worth {
    let (post, centrality) = (traits.terrain.post(Seat::First, cell), traits.terrain.centrality(cell));
    let (rows, central) = ((post.row - 1).min(4), |most: f32| (most * (centrality - 0.5)) as Score);
    let is_king = traits.king == Some(kind);
    match kind {
        // A king that has somewhere to go must not be kept at home.
        _ if is_king && traits.goals.iter().any(|goals| goals.is_runner(kind)) => [0; 2],
        _ if is_king && traits.has_drops => [-22 * rows - central(70.0); 2],
        _ if is_king => [25 * Score::from(post.wing > 0.4) - 30 * rows, central(80.0) + 10 * rows],
        Kind::PAWN if traits.has_drops => [3 * (post.row - 1); 2],
        Kind::PAWN => {
            let steps = post.to_promotion.map_or(usize::MAX, |steps| usize::from(steps.max(1) - 1));
            let advance = ADVANCE.get(steps).copied().unwrap_or(0);
            [(40.0 * centrality.powi(3)) as Score - 25 + advance / 2, advance]
        }
        _ if traits.jester == Some(kind) || traits.has_drops => [0; 2],
        _ => {
            let profile = traits.piece(kind);
            let undeveloped = 10 * Score::from(rows == 0 && profile.size == 1);
            let [full, bare] = if profile.slides { [10.0, 20.0] } else { [50.0, 40.0] }.map(central);
            [full - undeveloped, bare + profile.value / 10]
        }
    }
}

fn piece(network: &mut Network, traits: &GameTraits, kind: Kind) {
    let (profile, row) = (traits.piece(kind), kind.index());
    let peril = if traits.has_drops { profile.value / 3 } else { (20 + profile.value / 10).min(70) };
    network.weigh(THREAT, row, |column| match (column / Threat::COUNT, column % Threat::COUNT) {
        (_, threat) if threat == Threat::Guarded as usize => [0; 2],
        (0, _) => [-peril / 2; 2],
        _ => [-peril; 2],
    });
    if !traits.has_drops {
        network.weigh(FREEDOM, row, |moves| [((20 + 5 * profile.size) as f64 * profile.freedom(moves)) as Score; 2]);
    } else if profile.slides {
        network.weigh(FREEDOM, row, |moves| [3 * moves as Score; 2]);
    } else {
        network.weigh(GUARD, row, |distance| [GUARDING[distance]; 2]);
        DEFENDER
            .into_iter()
            .for_each(|party| network.weigh(APPROACH, party_row(party, kind), |it| [-BESIEGING[it]; 2]));
    }
    network.weigh(LOOSE, row, |_| [if traits.has_drops { -8 } else { -3 }; 2]);
}

fn passed_pawns(network: &mut Network) {
    for (row, worth) in PASSER.into_iter().enumerate() {
        network.weigh(PASSED, row, |road| [worth / 2, worth].map(|worth| worth * [2, 3, 4][road] / 3));
        network.weigh(ESCORT, row, |distance| [0, worth * (3 - distance as Score) / 10]);
        network.weigh(CHASER, row, |distance| [0, worth * (distance as Score - 3) / 4]);
    }
}

fn danger(network: &mut Network, rules: &Rules, traits: &GameTraits) {
    let mut sign = |term: Term, row, danger: &dyn Fn(i16) -> i16| {
        (0..term.columns).for_each(|it| network.features[usize::from(term.at(row, it))].0[DANGER] = danger(it as i16));
    };
    for (party, &kind) in DEFENDER.into_iter().flat_map(|party| rules.kinds.iter().map(move |kind| (party, kind))) {
        sign(SIEGE, party_row(party, kind), &|hits| if kind == Kind::PAWN { 10 } else { 25 } + 8 * hits);
        sign(CHECK, party_row(party, kind), &|_| 30);
        sign(DROP_CHECK, party_row(party, kind), &|_| 20);
    }
    sign(WEAK, 0, &|cells| 12 * cells);
    if traits.has_drops {
        sign(OUTNUMBERED, 0, &|cells| 15 * cells);
        sign(FLIGHTS, 0, &|cells| -8 * cells.min(3));
        sign(HOLES, 0, &|cells| 5 * cells.min(4));
        sign(ARSENAL, 0, &|pieces| 6 * pieces);
    } else {
        sign(SHELTER, 0, &|pawns| -10 * pawns);
        network.weigh(SHELTER, 0, |pawns| [12 * pawns as Score, 0]);
    }
    for [full, bare] in &mut network.outputs {
        (full.0[DANGER], bare.0[DANGER]) = if traits.has_drops { (-750, -750) } else { (-550, -50) };
    }
}
