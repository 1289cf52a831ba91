//! The library as its users see it, on the boards where public solutions go wrong.

use ladders::{Board, BoardError, Rules, fewest_rolls, shortest_route};

fn rolls(squares: u64, jumps: &[(u64, u64)]) -> Option<u64> {
    fewest_rolls(&Board::new(squares, jumps.iter().copied()).unwrap())
}

#[test]
fn the_six_by_six_example_takes_four() {
    assert_eq!(rolls(36, &[(2, 15), (17, 13), (14, 35)]), Some(4));
}

#[test]
fn row_direction_is_counted_from_the_bottom() {
    let board = Board::from_matrix(&[[-1, -1, -1], [-1, -1, -1], [-1, -1, 9]]).unwrap();
    assert_eq!(fewest_rolls(&board), Some(1));
}

#[test]
fn six_snakes_in_a_row_are_a_wall() {
    let wall: Vec<_> = (2..=7).map(|square| (square, 1)).collect();
    assert_eq!(rolls(100, &wall), None);
    assert_eq!(rolls(100, &wall[..5]), Some(17));
}

#[test]
fn arriving_by_a_jump_does_not_use_up_the_jump_there() {
    let board = Board::new(100, [(27, 46), (46, 85), (73, 67)]).unwrap();
    assert_eq!(fewest_rolls(&board), Some(11));
    assert_eq!(
        fewest_rolls(&board.with_rules(Rules::default().with_chain(true)).unwrap()),
        Some(8)
    );
}

#[test]
fn the_best_route_can_ride_a_snake() {
    let board = Board::new(100, [(4, 57), (60, 31), (33, 96)]).unwrap();
    let stops: Vec<_> = shortest_route(&board).unwrap().steps().map(|step| step.to).collect();
    assert_eq!(stops, [57, 31, 96, 100]);
}

#[test]
fn long_answers() {
    assert_eq!(fewest_rolls(&Board::from_matrix(&vec![vec![-1; 23]; 23]).unwrap()), Some(88));
    // Each roll of six slides back five.
    let crawl: Vec<_> =
        (2..400_u64).map(|square| (square, square.saturating_sub(5).max(1))).collect();
    assert_eq!(rolls(400, &crawl), Some(394));
}

#[test]
fn jumps_without_effect() {
    assert_eq!(rolls(100, &[(1, 95), (100, 3), (7, 7)]), Some(17));
    assert_eq!(rolls(100, &[(2, 99), (2, 99)]), Some(2));
    assert_eq!(rolls(1, &[]), Some(0));
}

#[test]
fn a_route_too_long_to_store_can_still_be_walked() {
    let board = Board::new(Board::MAX_SQUARES, [(13, 2)]).unwrap();
    let route = shortest_route(&board).unwrap();
    assert_eq!(route.rolls(), 166_666_666_666_666_667);
    assert_eq!(route.steps().take(3).map(|step| step.to).collect::<Vec<_>>(), [7, 12, 18]);
}

#[test]
fn errors_name_their_cause() {
    let none: [(u64, u64); 0] = [];
    let under = |rules| Board::new(9, [(2, 5), (5, 2)]).unwrap().with_rules(rules);
    let cases: [(Result<Board, BoardError>, &str); 12] = [
        (Board::new(0, none), "at least one square"),
        (Board::new(u64::MAX, none), "10^18"),
        (Board::new(9, [(0, 3)]), "0 -> 3 is off the board"),
        (Board::new(9, [(2, 3), (4, 5), (2, 7)]), "square 2: 2 -> 3 and 2 -> 7"),
        (Board::new(1 << 50, [(2, 3), (2, 2)]), "square 2: 2 -> 3 and 2 -> 2"),
        (Board::from_matrix::<i32>(&[[]]), "at least one square"),
        (Board::from_matrix(&[vec![-1, -1], vec![-1]]), "board[1] has length 1"),
        (Board::from_matrix(&[[-1, i64::MIN]]), "board[0][1] is -9223372036854775808"),
        (under(Rules::default().with_die(0)), "not 0"),
        (under(Rules::default().with_die(1001)), "not 1001"),
        (under(Rules::default().with_start(10)), "square 10"),
        (under(Rules::default().with_chain(true)), "2 -> 5 -> 2"),
    ];
    for (result, expected) in cases {
        let message = result.unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
}
