// 헤더가 없고, 자기 main이 있는 풀이
static const bool fast = [] {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    return true;
}();

class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        reverse(board.begin(), board.end());
        vector<int> cells{-1};
        for (size_t row = 0; row < board.size(); row++) {
            if (row % 2 == 1) reverse(board[row].begin(), board[row].end());
            cells.insert(cells.end(), board[row].begin(), board[row].end());
        }
        const int last = static_cast<int>(cells.size()) - 1;
        unordered_map<int, int> rolls{{1, 0}};
        for (queue<int> waiting({1}); !waiting.empty(); waiting.pop()) {
            const int square = waiting.front();
            cout << square << ' ';
            for (int next = square + 1; next <= min(square + 6, last); next++) {
                const int end = cells[next] == -1 ? next : cells[next];
                if (rolls.emplace(end, rolls[square] + 1).second) waiting.push(end);
            }
        }
        return rolls.count(last) ? rolls[last] : -1;
    }
};

int main() {
    vector<vector<int>> board{{-1, -1}, {-1, 3}};
    cout << fast << Solution().snakesAndLadders(board);
}
