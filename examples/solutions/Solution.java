// Passes both of LeetCode's samples, and is wrong. `ladders judge` finds out where.
class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        boolean[] visited = new boolean[n * n + 1];
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {1, 0});
        while (!queue.isEmpty()) {
            int[] state = queue.poll();
            if (state[0] == n * n) {
                return state[1];
            }
            for (int next = state[0] + 1; next <= Math.min(state[0] + 6, n * n); next++) {
                if (visited[next]) {
                    continue;
                }
                int below = (next - 1) / n;
                int along = (next - 1) % n;
                int cell = board[n - 1 - below][below % 2 == 0 ? along : n - 1 - along];
                int end = cell == -1 ? next : cell;
                visited[next] = true;
                visited[end] = true;
                queue.add(new int[] {end, state[1] + 1});
            }
        }
        return -1;
    }
}
