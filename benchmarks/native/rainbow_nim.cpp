// A table of nimbers for each colour, joined by the Walsh-Hadamard transform, in O(nD + CD log D).
#include <algorithm>
#include <map>
#include <vector>

#include "timed.hpp"

constexpr int MODULUS = 998244353;
using Table = std::vector<long long>;  // for each nimber, how many subsets have it

int add(int a, int b) { return a + b < MODULUS ? a + b : a + b - MODULUS; }

int power(long long base, int exponent) {
    long long result = 1;
    for (; exponent; exponent /= 2, base = base * base % MODULUS)
        if (exponent % 2) result = result * base % MODULUS;
    return result;
}

int power_of_two_above(int x) { return x ? 2 * power_of_two_above(x / 2) : 1; }

// The nimber of a subset is M Q + R, and every Q is below `span`.
Table colour_table(const std::vector<int>& piles, int M, int span) {
    Table table(M * span), next(M * span);
    table[0] = 1;
    for (int size : piles) {
        int q = size / M, r = size % M;
        for (int Q = 0; Q < span; Q++)
            for (int R = 0; R < M; R++) {
                int x = M * (Q ^ q) + (R + r < M ? R + r : R + r - M);
                next[x] = add(table[x], table[M * Q + R]);
            }
        table.swap(next);
    }
    return table;
}

// Entries are left unreduced, and may go below zero.
void transform(Table& table) {
    size_t half = table.size() / 2;
    Table next(table.size());
    for (size_t bit = 1; bit <= half; bit *= 2) {  // deal with the lowest bit; move it to the top
        for (size_t x = 0; x < half; x++) {
            long long even = table[2 * x], odd = table[2 * x + 1];
            next[x] = even + odd;
            next[x + half] = even - odd;
        }
        table.swap(next);
    }
}

int count_subsets(const std::vector<int>& piles, const std::vector<int>& colours, int m) {
    int n = piles.size(), M = m + 1;
    int span = power_of_two_above(*std::max_element(piles.begin(), piles.end()) / M);
    int width = power_of_two_above(M * span - 1);
    std::map<int, std::vector<int>> by_colour;
    for (int i = 0; i < n; i++) by_colour[colours[i]].push_back(piles[i]);
    Table product(width, 1);
    for (auto& [colour, sizes] : by_colour) {
        Table table = colour_table(sizes, M, span);
        table.resize(width);
        transform(table);
        for (int x = 0; x < width; x++) product[x] = product[x] * (table[x] % MODULUS) % MODULUS;
    }
    long long total = 0;  // entry 0 of the joined table is the mean of its transform
    for (long long entry : product) total += entry + MODULUS;
    int losing = total % MODULUS * power(width, MODULUS - 2) % MODULUS;
    return add(power(2, n), MODULUS - losing);
}

int main() {
    int n, m;
    std::cin >> n >> m;
    std::vector<int> piles(n), colours(n);
    for (int& size : piles) std::cin >> size;
    for (int& colour : colours) std::cin >> colour;
    timed([&] { return count_subsets(piles, colours, m); });
}
