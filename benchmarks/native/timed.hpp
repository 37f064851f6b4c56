#include <chrono>
#include <iostream>

// Print the answer and, on a second line, the seconds that finding it took.
template <class Solve> void timed(Solve solve) {
    auto start = std::chrono::steady_clock::now();
    auto answer = solve();
    std::chrono::duration<double> took = std::chrono::steady_clock::now() - start;
    std::cout << answer << '\n' << took.count() << '\n';
}
