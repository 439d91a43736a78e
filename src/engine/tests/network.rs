//! The network against the trainer's answers, and its file.

use rand::prelude::*;
use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::engine::board::Stones;
use crate::engine::eval::inputs::MUST_PLAY;
use crate::engine::eval::{Evaluator, Judge, Verdict};
use crate::engine::kernel::Kernel;
use crate::engine::learn;
use crate::engine::network::{self, Activations, BadNetwork, PLANES, Planes, Prediction};
use crate::hex::{Board, Color, Size};

const WEIGHTS: &[u8] = include_bytes!("../network/weights.bin");

/// The planes of a game's first position.
fn planes(game: &Value) -> Vec<Planes> {
    let sample = learn::samples(&game.to_string()).unwrap();
    sample[5..].as_chunks::<PLANES>().0[..usize::from(sample[0]).pow(2)].to_vec()
}

/// Every kernel must give the same bits.
fn agreed_prediction(board: &[Planes], moves: &[usize], memory: &mut Activations) -> Prediction {
    let mut predict = |kernel| network::built_in().evaluate(kernel, board, moves, memory);
    let fastest = predict(Kernel::fastest());
    for kernel in Kernel::supported().skip(1) {
        assert_eq!(
            predict(kernel),
            fastest,
            "{kernel} on {} cells",
            board.len()
        );
    }
    fastest
}

#[test]
fn all_kernels_give_the_trainers_answers() {
    let vectors: Vec<Value> = include_str!("vectors.jsonl")
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert!(vectors.len() >= 8);
    let mut memory = Activations::default();
    for vector in vectors {
        let board = planes(&vector["game"]);
        let moves: Vec<usize> = (0..board.len())
            .filter(|&index| board[index][MUST_PLAY] > 0)
            .collect();
        let fastest = agreed_prediction(&board, &moves, &mut memory);
        let error = |ours: f32, theirs: &Value| (f64::from(ours) - theirs.as_f64().unwrap()).abs();
        let priors = vector["priors"].as_array().unwrap();
        assert_eq!(priors.len(), moves.len());
        assert!(
            error(fastest.odds, &vector["odds"]) < 0.05,
            "{} for {}",
            fastest.odds,
            vector["odds"]
        );
        assert!(
            fastest
                .priors
                .iter()
                .zip(priors)
                .all(|(&ours, theirs)| error(ours, theirs) < 0.01),
            "{vector}"
        );
    }
}

#[test]
fn the_kernels_agree_on_every_size_whatever_the_inputs() {
    let mut rng = SmallRng::seed_from_u64(1);
    let mut memory = Activations::default();
    for side in 2..=26 {
        let board: Vec<Planes> = (0..side * side).map(|_| rng.random()).collect();
        let fastest = agreed_prediction(&board, &[0, side * side - 1], &mut memory);
        assert!(
            fastest.odds.is_finite() && fastest.priors.iter().all(|&prior| prior > 0.0),
            "{side}"
        );
    }
}

#[test]
fn white_sees_what_black_would_on_the_mirrored_board() {
    let sight = |cells: &str, black_moves: bool| {
        let lesson = serde_json::json!({
            "cells": cells, "black_moves": black_moves, "value": 0.5, "shares": []
        });
        planes(&serde_json::json!({"size": 7, "lessons": [lesson], "ending": cells}))
    };
    let with = |stones: [(usize, char); 2]| -> String {
        (0..49)
            .map(|cell| stones.iter().find(|it| it.0 == cell).map_or('.', |it| it.1))
            .collect()
    };
    let black = sight(&with([(9, 'x'), (31, 'o')]), true);
    let white = sight(&with([(15, 'o'), (25, 'x')]), false);
    // Playouts are random, and H-search finds carriers in another order, so they are alike and not
    // equal.
    for plane in 0..=MUST_PLAY {
        let error: u32 = black
            .iter()
            .zip(&white)
            .map(|(a, b)| u32::from(a[plane].abs_diff(b[plane])))
            .sum();
        assert!(error < 49 * 8, "plane {plane} is off by {error}");
    }
}

#[test]
fn a_bad_weights_file_gets_its_cause() {
    assert!(WEIGHTS.len() < 3_000_000);
    let changed = |at: usize, byte: u8, signed: bool| {
        let mut bytes = WEIGHTS.to_vec();
        bytes[at] = byte;
        if signed {
            let checksum = Sha256::new()
                .chain_update(&bytes[8..16])
                .chain_update(&bytes[48..])
                .finalize();
            bytes[16..48].copy_from_slice(&checksum);
        }
        network::read(&bytes).err()
    };
    assert_eq!(changed(0, b'H', false), Some(BadNetwork::Foreign));
    assert_eq!(changed(8, 2, false), Some(BadNetwork::Version(2)));
    assert_eq!(changed(12, 16, false), Some(BadNetwork::Damaged));
    assert_eq!(
        changed(1_000, !WEIGHTS[1_000], false),
        Some(BadNetwork::Damaged)
    );
    assert_eq!(
        changed(12, 20, true),
        Some(BadNetwork::Shape {
            planes: PLANES,
            channels: 20
        })
    );
    assert_eq!(changed(12, 16, true), Some(BadNetwork::Length));
    assert_eq!(changed(15, 255, true), Some(BadNetwork::Length));
    for length in [8, 20, 48, WEIGHTS.len() - 1] {
        assert_eq!(
            network::read(&WEIGHTS[..length]).err(),
            Some(BadNetwork::Damaged)
        );
    }
}

#[test]
fn the_network_knows_who_wins_the_clear_openings_of_7x7() {
    let size = Size::new(7).unwrap();
    for (cell, wins) in [
        ("d4", true),
        ("c5", true),
        ("e3", true),
        ("a1", false),
        ("d1", false),
        ("g7", false),
    ] {
        let stones = Stones::new(&Board::with(7, cell, ""), Color::White);
        let Verdict::Open(estimate) = Judge::<1>::new(size, Evaluator::default(), 1).judge(&stones)
        else {
            continue;
        };
        assert_eq!(estimate.odds < 0.0, wins, "{cell}: {}", estimate.odds);
    }
}
