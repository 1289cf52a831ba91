use super::{Mistake, Prediction::Answers, Search, models::*};
use crate::problem::Problem::{self, Boj, Hackerrank, Leetcode};

const ALL: &[Problem] = &[Leetcode, Boj, Hackerrank];

const RIGHT: Search = Search::RIGHT;
const EAGER: Search = Search::EAGER;
const HIGHEST_FIRST: Search = Search::HIGHEST_FIRST;

/// Has no model: it shows as a failure that needs earlier boards.
pub const LEFTOVER_STATE: Mistake = Mistake {
    name: "leftover-state",
    cause: "A static, global or default-argument value keeps what an earlier board left in it.",
    fix: "Create or clear the queue, the visited set and the jumps at the start of each board.",
    problems: &[Leetcode, Hackerrank],
    models: &[],
};

/// Has no model, since the cap could be any number: it shows as a length past which all is wrong.
pub const TOO_FEW_ROLLS_COUNTED: Mistake = Mistake {
    name: "depth-cap",
    cause: "The search gives up at some depth, or counts rolls in a type that is too small.",
    fix: "Search until the queue is empty, and count in an int: a 20×20 board can take 394 rolls.",
    problems: ALL,
    models: &[],
};

/// Every mistake.
pub static CATALOGUE: [Mistake; 20] = [
    Mistake {
        name: "direction-from-top",
        cause: "A row's direction is taken from its index, which counts from the top.",
        fix: "Count rows from the bottom: the bottom row runs left to right, whatever n is.",
        problems: &[Leetcode],
        models: &[
            |ends| direction_from_top(ends, RIGHT, 1),
            |ends| direction_from_top(ends, RIGHT, 0),
            |ends| direction_from_top(ends, EAGER, 1),
            |ends| direction_from_top(ends, EAGER, 0),
        ],
    },
    Mistake {
        name: "rows-not-alternating",
        cause: "Every row is read in the same direction.",
        fix: "Reverse every second row, counting from the bottom.",
        problems: &[Leetcode],
        models: &[
            |ends| one_direction(ends, RIGHT, true),
            |ends| one_direction(ends, RIGHT, false),
            |ends| one_direction(ends, EAGER, true),
            |ends| one_direction(ends, EAGER, false),
        ],
    },
    Mistake {
        name: "rows-upside-down",
        cause: "Square 1 is taken to be in the top row.",
        fix: "Square s is in row n - 1 - (s - 1) / n.",
        problems: &[Leetcode],
        models: &[
            |ends| upside_down(ends, RIGHT, true),
            |ends| upside_down(ends, RIGHT, false),
            |ends| upside_down(ends, EAGER, true),
        ],
    },
    Mistake {
        name: "last-square-top-left",
        cause: "The game is taken to end in the top left cell.",
        fix: "End on square n², which is top right when n is odd.",
        problems: &[Leetcode],
        models: &[
            |ends| goal_top_left(ends, RIGHT, true),
            |ends| goal_top_left(ends, RIGHT, false),
            |ends| goal_top_left(ends, EAGER, true),
        ],
    },
    Mistake {
        name: "chained-jumps",
        cause: "When a jump ends on another's start, that one is taken too.",
        fix: "Take at most one jump per roll: use `if`, not `while`.",
        problems: &[Leetcode],
        models: &[whole_chains, two_jumps],
    },
    Mistake {
        name: "one-visited-set",
        cause: "A square reached by a jump is marked visited, so a later roll that lands there never takes that square's own jump.",
        fix: "Take the jump first, then test and mark only the square where the move ends.",
        problems: &[Leetcode],
        models: &[
            |ends| one_visited_set(ends, RIGHT, true, true),
            |ends| one_visited_set(ends, RIGHT, true, false),
            |ends| one_visited_set(ends, RIGHT, false, true),
            one_visited_set_marked_late,
            |ends| one_visited_set(ends, HIGHEST_FIRST, true, true),
            |ends| one_visited_set(ends, HIGHEST_FIRST, true, false),
            |ends| one_visited_set(ends, HIGHEST_FIRST, false, true),
        ],
    },
    Mistake {
        name: "jump-skipped-when-end-seen",
        cause: "When a jump's end was already seen, the player stays on its start as if it were plain.",
        fix: "Always take the jump; if its end was seen, drop that roll.",
        problems: ALL,
        models: &[
            |ends| stays_if_end_seen(ends, RIGHT, false, false),
            |ends| stays_if_end_seen(ends, RIGHT, true, false),
            |ends| stays_if_end_seen(ends, RIGHT, false, true),
            |ends| stays_if_end_seen(ends, HIGHEST_FIRST, false, false),
            |ends| stays_if_end_seen(ends, HIGHEST_FIRST, true, false),
        ],
    },
    Mistake {
        name: "optional-ladders",
        cause: "A player who lands on a ladder may also stay at its foot.",
        fix: "Queue only the jump's end: landing on a start leaves no choice.",
        problems: ALL,
        models: &[|ends| optional_jumps(ends, false), |ends| optional_jumps(ends, true)],
    },
    Mistake {
        name: "snakes-ignored",
        cause: "A snake's head is treated as a plain square.",
        fix: "Treat snakes exactly as ladders: landing on the start moves the player to the end.",
        problems: ALL,
        models: &[|ends| snakes_lead_to(ends, |head| head)],
    },
    Mistake {
        name: "snakes-never-ridden",
        cause: "Rolls that land on a snake are dropped, as if going back could never help.",
        fix: "Follow snakes too: one may lead to a better ladder.",
        problems: ALL,
        models: &[|ends| snakes_lead_to(ends, |_| 1)],
    },
    Mistake {
        name: "forward-dp",
        cause: "The squares are relaxed in order a fixed number of times, and each snake on the route needs one pass more.",
        fix: "Use a BFS, or repeat the pass until nothing changes.",
        problems: ALL,
        models: &[
            |ends| forward_dp(ends, 1),
            |ends| forward_dp(ends, 2),
            |ends| forward_dp(ends, 3),
            |ends| look_back_dp(ends, false),
            |ends| look_back_dp(ends, true),
        ],
    },
    Mistake {
        name: "no-minus-one",
        cause: "The last square is assumed to be within reach.",
        fix: "Answer -1 when the queue runs out.",
        problems: &[Leetcode, Hackerrank],
        models: &[no_minus_one],
    },
    TOO_FEW_ROLLS_COUNTED,
    Mistake {
        name: "greedy",
        cause: "Each roll goes as far as it can, which may pass a better ladder.",
        fix: "Try all six rolls from every square, with a BFS.",
        problems: ALL,
        models: &[greedy],
    },
    Mistake {
        name: "ladder-to-last-missed",
        cause: "The end of the game is tested on the square landed on, before its ladder is taken.",
        fix: "Test the square where the move ends.",
        problems: &[Leetcode, Hackerrank],
        models: &[finishes_by_roll_only],
    },
    Mistake {
        name: "wrong-die",
        cause: "The loop over the rolls stops one short of 6, or goes one past it.",
        fix: "Try exactly the rolls from 1 to 6.",
        problems: ALL,
        models: &[
            |ends| Answers(Search { rolls: &[1, 2, 3, 4, 5], ..RIGHT }.answer(ends)),
            |ends| Answers(Search { rolls: &[1, 2, 3, 4, 5, 6, 7], ..RIGHT }.answer(ends)),
        ],
    },
    Mistake {
        name: "starts-off-the-board",
        cause: "Play begins on square 0.",
        fix: "Begin on square 1.",
        problems: ALL,
        models: &[|ends| Answers(Search { start: 0, ..RIGHT }.answer(ends))],
    },
    Mistake {
        name: "count-off-by-one",
        cause: "Every answer is one too high, or one too low.",
        fix: "Square 1 takes 0 rolls, and each level of the search adds one.",
        problems: ALL,
        models: &[|ends| off_by(ends, 1), |ends| off_by(ends, -1)],
    },
    Mistake {
        name: "unchecked-jump-ends",
        cause: "A jump's end is queued without a visited check, so snakes refill the queue exponentially.",
        fix: "Test and mark every square before it is queued, whether a roll or a jump led there.",
        problems: ALL,
        models: &[unchecked_jump_ends],
    },
    LEFTOVER_STATE,
];
