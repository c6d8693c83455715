#pragma once

// A workload is a Google Benchmark function whose time is reported in yardsticks (yardstick.h) and
// held to a limit. To add some, write a file of them and list it in CMakeLists.txt.
#include <benchmark/benchmark.h>

#include <string>
#include <vector>

namespace camber::test {

struct Workload {
    std::string name;
    /// Times one operation a round. It is called many times, so keep slow set-up in a static.
    void (*run)(benchmark::State&) = nullptr;
    double limit = 0;               ///< The run fails above this many of `unit`. 0 is no limit.
    std::string unit = "yardstick"; ///< The workload that `limit` is a multiple of.
    double godot = 0;               ///< Godot's recorded time in yardsticks, if there is one.
    bool timesItself = false;       ///< It runs one round, and calls SetIterationTime().
};

/// Call it to initialise a constant: `const bool added = addWorkloads({...});`.
bool addWorkloads(const std::vector<Workload>& workloads);

} // namespace camber::test
