//! Boards as people paste, save and mistype them: the cases in `tests/cases`.
#![cfg(feature = "cli")]

mod common;

use common::{Reply, ladders};

/// Whether a reply meets an expectation such as `4 2`, `1 warns` or `4 then line 8: cut off`.
fn meets(reply: &Reply, expectation: &str) -> bool {
    let (answers, error) = expectation
        .split_once("line ")
        .map_or((expectation, None), |(answers, error)| (answers, Some(error)));
    let numbers = answers.split_whitespace().filter(|word| word.parse::<i64>().is_ok());
    numbers.eq(reply.out.lines())
        && match error.and_then(|error| error.split_once(": ")) {
            Some((line, cause)) => {
                reply.status == 2
                    && reply.err.contains(&format!("<stdin>:{line}:"))
                    && reply.err.contains(cause)
            }
            None => {
                let is_quiet = reply.err.lines().all(|line| line.starts_with("note: read "));
                reply.status == 0 && is_quiet != answers.ends_with("warns")
            }
        }
}

fn check_cases(cases: &str) {
    let mut failures = Vec::new();
    for case in cases.split("\n=== ").skip(1) {
        let (head, input) = case.split_once('\n').unwrap();
        let fields: Vec<&str> = head.split(" | ").collect();
        let args: Vec<&str> = ["solve"]
            .into_iter()
            .chain(fields[2..].iter().flat_map(|flags| flags.split(' ')))
            .collect();
        for (mark, line_end) in [("", "\n"), ("\u{feff}", "\r\n"), ("", "\r")] {
            let reply = ladders(&args, format!("{mark}{input}\n").replace('\n', line_end));
            if !meets(&reply, fields[1]) {
                failures.push(format!(
                    "{head} with {line_end:?}: printed {:?}\n{}",
                    reply.out, reply.err
                ));
                break;
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn matrices() {
    check_cases(include_str!("cases/matrices.txt"));
}

#[test]
fn lists_of_jumps() {
    check_cases(include_str!("cases/lists.txt"));
}

#[test]
fn pages() {
    check_cases(include_str!("cases/pages.txt"));
}

#[test]
fn programs() {
    check_cases(include_str!("cases/programs.txt"));
}

#[test]
fn wordings() {
    check_cases(include_str!("cases/wordings.txt"));
}

#[test]
fn a_board_in_a_larger_text_gets_a_note_and_clean_input_none() {
    let note = |text: &str| ladders(&["solve"], text).err;
    assert_eq!(
        note("import random\nladders = {4: 57, 33: 96}\nsnakes = {\n  60: 31,\n}\nplay()\n"),
        "note: read lines 2 to 5 of <stdin>: 100 squares (assumed; --squares sets it), 2 ladders and 1 snake\n"
    );
    assert_eq!(
        note("[[-1,-1],[-1,3]]\nis my board\n"),
        "note: read line 1 of <stdin>: 4 squares, 1 ladder and 0 snakes\n"
    );
    let many = note(&"Input: [[-1,-1],[-1,3]]\n".repeat(25));
    assert!(many.lines().count() == 11 && many.ends_with("read 15 more boards\n"), "{many}");
    for clean in [
        "int[][] board = new int[][] {\n  {-1, -1},\n  {-1, 3}\n};\n",
        "2 1\n4 57\n33 96\n60 31\n",
        "# mine\nsquares 60\n4 -> 57\n",
        "ladders = {4: 57}\nsnakes = {60: 31}\n",
        "{\n  \"squares\": 60,\n  \"ladders\": [\n    {\"from\": 4, \"to\": 57}\n  ]\n}\n",
        "from,to\n4,57\n",
        "ladders:\n  - from: 4\n    to: 57\n",
        "n = 6, lad[] = [2, 15], sn[] = []\n",
    ] {
        assert_eq!(note(clean), "", "{clean}");
    }
}

fn encode(text: &str, encoding: &str) -> Vec<u8> {
    match encoding {
        "utf-16" => encode(&format!("\u{feff}{text}"), "utf-16le"),
        "utf-16le" => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        "utf-16be" => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        "cp949" => encoding_rs::EUC_KR.encode(text).0.into(),
        "cp1252" => encoding_rs::WINDOWS_1252.encode(text).0.into(),
        _ => text.into(),
    }
}

#[test]
fn typed_cases() {
    for line in include_str!("cases/typed.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let flags =
            case["args"].as_array().into_iter().flatten().map(|flag| flag.as_str().unwrap());
        let args: Vec<&str> = ["solve"].into_iter().chain(flags).collect();
        let reply = ladders(
            &args,
            encode(case["input"].as_str().unwrap(), case["encoding"].as_str().unwrap_or("utf-8")),
        );
        let is_met = match (case["answers"].as_array(), case["line"].as_u64()) {
            (Some(answers), _) => {
                let answers: Vec<String> = answers.iter().map(ToString::to_string).collect();
                meets(
                    &reply,
                    &(answers.join(" ") + if case["warns"] == true { " warns" } else { "" }),
                )
            }
            (None, Some(0)) => {
                reply.status == 2 && reply.out.is_empty() && reply.err.starts_with("error")
            }
            (None, line) => meets(&reply, &format!("line {}: error", line.unwrap())),
        };
        assert!(is_met, "{}: {reply:?}", case["name"]);
    }
}

#[test]
fn encodings() {
    // The board in the sentence is passed over only if the label is understood.
    let page = "보기: [[-1,-1],[-1,3]] 같은 판\n예제 입력 1\n2 1\n4 57\n33 96\n60 31\n";
    for encoding in ["utf-8", "utf-16", "utf-16le", "utf-16be", "cp949"] {
        assert_eq!(ladders(&["solve"], encode(page, encoding)).ok(), "4\n", "{encoding}");
    }
    assert_eq!(ladders(&["solve"], encode("Café\n2\u{a0}->\u{a0}99\n", "cp1252")).ok(), "2\n");
}

#[test]
fn large_files_in_any_encoding() {
    let text = "입력: [[-1,-1],[-1,3]]\n".repeat(70_000);
    let folder = tempfile::tempdir().unwrap();
    for encoding in ["utf-8", "utf-16", "cp949"] {
        let path = folder.path().join(encoding);
        std::fs::write(&path, encode(&text, encoding)).unwrap();
        assert!(
            ladders(&["solve", path.to_str().unwrap()], "").ok() == "1\n".repeat(70_000),
            "{encoding}"
        );
    }
}
