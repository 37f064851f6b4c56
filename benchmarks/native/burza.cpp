// The lesson's bound, and then its table over sets of depths, in O(k 2^k), for n <= 400.
#include <algorithm>
#include <vector>

#include "timed.hpp"

int n, k, leaves;
std::vector<int> neighbours[401];
short J[20][401];  // J[d - 1][x]: where the interval of depth d round leaf x ends

void number_leaves(int v, int parent, int depth) {
    int first = leaves;
    if (depth == k) leaves++;
    else
        for (int child : neighbours[v])
            if (child != parent) number_leaves(child, v, depth + 1);
    if (depth > 0) std::fill(J[depth - 1] + first, J[depth - 1] + leaves, leaves);
}

bool daniel_wins() {
    if (n <= k * k + k) return true;
    number_leaves(1, 0, 0);
    std::vector<short> F(1 << k);
    for (int S = 1; S < 1 << k; S++) {
        short best = 0;
        for (int rest = S; rest; rest &= rest - 1) {
            int d = __builtin_ctz(rest);
            best = std::max(best, J[d][F[S - (1 << d)]]);
        }
        if (best == leaves) return true;
        F[S] = best;
    }
    return false;
}

int main() {
    std::cin >> n >> k;
    for (int u, v; std::cin >> u >> v;) {
        neighbours[u].push_back(v);
        neighbours[v].push_back(u);
    }
    timed([] { return daniel_wins() ? "DA" : "NE"; });
}
