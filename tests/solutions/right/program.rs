// 백준용 풀이
fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let mut ends: Vec<usize> = (0..=100).collect();
    numbers[2..].chunks(2).for_each(|jump| ends[jump[0]] = jump[1]);
    let (mut level, mut rolls) = (vec![1], 0);
    while !level.contains(&100) {
        level = level
            .iter()
            .flat_map(|&square| ends.iter().skip(square + 1).take(6))
            .copied()
            .collect();
        level.sort_unstable();
        level.dedup();
        rolls += 1;
    }
    print!("{rolls}");
}
