// 사이트가 주는 import에 기대고, 판을 바꾸고, 디버그 출력을 하는 풀이
package leetcode.p909;

public class Solution {
    int snakesAndLadders(int[][] board) {
        int n = board.length;
        Queue<Pair<Integer, Integer>> queue = new ArrayDeque<>();
        Set<Integer> seen = new HashSet<>(List.of(1));
        Collections.reverse(Arrays.asList(board));
        queue.add(new Pair<>(1, 0));
        while (!queue.isEmpty()) {
            Pair<Integer, Integer> state = queue.poll();
            if (state.getKey() == n * n) {
                System.out.print("found " + state);
                return state.getValue();
            }
            for (int next = state.getKey() + 1; next <= Math.min(state.getKey() + 6, n * n); next++) {
                int row = (next - 1) / n;
                int along = (next - 1) % n;
                int cell = board[row][row % 2 == 0 ? along : n - 1 - along];
                int end = cell == -1 ? next : cell;
                if (seen.add(end)) {
                    queue.add(new Pair<>(end, state.getValue() + 1));
                }
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        System.out.println(new Solution().snakesAndLadders(new int[][] {{-1, -1}, {-1, new Scanner(System.in).nextInt()}}));
    }
}
