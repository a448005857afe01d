#include <iostream>
#include <lastmove/lastmove.hpp>

int main() {
  try {
    const lastmove::Solution member = lastmove::solve("take 1, k vs 2, k - 1", {.set = {"k=61"}});
    if (member.preperiod) std::cout << "k = 61 settles at " << *member.preperiod << "\n\n";
    std::cout << lastmove::render(lastmove::solve("1,4 vs 2,3"));
  } catch (const std::exception& error) {  // lastmove::Error, for bad rules
    std::cerr << error.what() << '\n';
    return 1;
  }
}
