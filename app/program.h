#pragma once

namespace camber {

/// The whole program: picks the command, and returns the exit code.
int runProgram(int argc, char** argv);

} // namespace camber
