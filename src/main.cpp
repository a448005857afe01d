#include "cli/program.hpp"

int main(int argc, char** argv) { return lastmove::cli::run_program(argc, argv); }
