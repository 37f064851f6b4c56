// The lesson's recurrence with ordered leaves, in O(2^n n^2), for n <= 16.
#include <array>
#include <string>
#include <vector>

#include "timed.hpp"

using Row = std::array<long long, 16>;  // an entry for each end v

long long count(const std::vector<int>& N) {
    int n = N.size(), V = (1 << n) - 1;
    if (n <= 2) return n == 1 || N[0];
    // W(S, v, i) is read once, 2^i sets later, so each i needs only a ring of 2^i rows.
    std::vector<Row> D(V + 1), W(V + 1);
    long long recipes = 0;
    for (int S = 1; S <= V; S++) {
        int size = __builtin_popcount(S);
        for (int ends = S; ends; ends &= ends - 1) {
            int v = __builtin_ctz(ends);
            long long bare = size == 1;
            if (size > 2)
                for (int rest = S & N[v]; rest; rest &= rest - 1)
                    bare += D[S - (1 << v)][__builtin_ctz(rest)];
            long long ways = bare;
            for (int rest = N[v]; rest; rest &= rest - 1) {
                int leaf = rest & -rest;
                long long& without_leaf = W[leaf + (S & (leaf - 1))][v];
                if (S & leaf) ways += without_leaf;
                else without_leaf = ways;
            }
            D[S][v] = ways;
            if (S == V) recipes += ways - bare;
        }
    }
    int stars = 0;  // a star has one recipe, and every other caterpillar two
    for (int v = 0; v < n; v++) stars += N[v] == V - (1 << v);
    return (recipes + stars) / 2;
}

int main() {
    int n;
    std::cin >> n;
    std::vector<int> N(n);
    for (int& neighbours : N) {
        std::string row;
        std::cin >> row;
        for (int u = 0; u < n; u++) neighbours |= (row[u] == 'Y') << u;
    }
    timed([&] { return count(N); });
}
