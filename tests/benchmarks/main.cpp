// Runs every workload and prints a table. scripts/bench describes the options.
#include "tests/benchmarks/workload.h"

#include <algorithm>
#include <cstdio>
#include <fstream>
#include <iostream>
#include <map>
#include <numeric>
#include <string_view>

namespace camber::test {
namespace {

/// How much slower than its baseline a workload may be. Runs differ by up to about a fifth.
constexpr double allowedSlowdown = 1.35;

using Figures = std::map<std::string, double>;

std::vector<Workload>& allWorkloads()
{
    static std::vector<Workload> list;
    return list;
}

/// Keeps the mean seconds of each workload, less its three slowest runs, and prints nothing. On a
/// shared machine runs are either quick or slow, and a median would jump between the two.
class TimeCollector final : public benchmark::BenchmarkReporter {
public:
    explicit TimeCollector(Figures& seconds) : m_seconds(seconds) {}

    bool ReportContext(const Context& /*context*/) override { return true; }
    void ReportRuns(const std::vector<Run>& runs) override
    {
        std::vector<double> times;
        for (const Run& run : runs) {
            if (run.run_type == Run::RT_Iteration && run.iterations > 0)
                times.push_back(run.GetAdjustedRealTime() * 1e-9);
        }
        if (times.size() <= 3)
            return;
        std::ranges::sort(times);
        m_seconds[runs.front().run_name.function_name] =
            std::accumulate(times.begin(), times.end() - 3, 0.0)
            / static_cast<double>(times.size() - 3);
    }

private:
    Figures& m_seconds;
};

/// One workload a line: its yardsticks, a space and its name.
Figures readBaseline(const std::string& path)
{
    Figures figures;
    std::ifstream file(path);
    double yardsticks = 0;
    for (std::string name; file >> yardsticks >> std::ws && std::getline(file, name);)
        figures[name] = yardsticks;
    return figures;
}

/// Keeps the figures of workloads that did not run.
bool recordBaseline(const std::string& path, const Figures& seconds)
{
    Figures figures = readBaseline(path);
    for (const auto& [name, time] : seconds)
        figures[name] = time / seconds.at("yardstick");
    std::ofstream file(path);
    file.precision(3);
    for (const auto& [name, yardsticks] : figures)
        file << yardsticks << ' ' << name << '\n';
    return file.flush().good();
}

/// Returns whether the workload is within its limit and its baseline.
bool printRow(const Workload& workload, const Figures& seconds, const Figures& baseline)
{
    const double time = seconds.at(workload.name);
    const double yardsticks = time / seconds.at("yardstick");
    const auto [scale, suffix] = time < 1e-6
                                     ? std::pair(1e9, "ns")
                                     : (time < 1e-3 ? std::pair(1e6, "us") : std::pair(1e3, "ms"));
    std::printf("%-36s %7.1f %s %11.3g", workload.name.c_str(), time * scale, suffix, yardsticks);
    if (workload.godot > 0)
        std::printf("  %.1fx Godot", workload.godot / yardsticks);

    if (workload.unit != "yardstick" && seconds.contains(workload.unit))
        std::printf("  %.1fx %s", time / seconds.at(workload.unit), workload.unit.c_str());

    bool holds = true;
    if (workload.limit > 0 && seconds.contains(workload.unit)) {
        const double multiple = time / seconds.at(workload.unit);
        holds = multiple <= workload.limit;

        std::printf("  (%s %.3g)", holds ? "limit" : "OVER THE LIMIT OF", workload.limit);
    }
    if (baseline.contains(workload.name)) {
        const double ratio = yardsticks / baseline.at(workload.name);
        std::printf("  %.2f of baseline%s", ratio, ratio > allowedSlowdown ? ": SLOWER" : "");
        holds = holds && ratio <= allowedSlowdown;
    } else if (!baseline.empty()) {
        std::printf("  no baseline");
    }
    std::printf("\n");
    return holds;
}

Figures measure(const std::string& filter)
{
    // Short runs in shuffled order, so that a busy moment slows the yardstick and the rest alike.
    std::vector<std::string> options = {"camber_bench", "--benchmark_repetitions=21",
                                        "--benchmark_enable_random_interleaving=true",
                                        "--benchmark_filter=^yardstick|" + filter};
    std::vector<char*> arguments;
    arguments.reserve(options.size());
    for (std::string& option : options)
        arguments.push_back(option.data());
    auto count = static_cast<int>(arguments.size());
    benchmark::Initialize(&count, arguments.data());
    for (const Workload& workload : allWorkloads()) {
        auto* const added = benchmark::RegisterBenchmark(workload.name.c_str(), workload.run);
        if (workload.timesItself)
            added->UseManualTime()->Iterations(1);
        else
            added->MinTime(0.02);
    }

    Figures seconds;
    TimeCollector collector(seconds);
    benchmark::RunSpecifiedBenchmarks(&collector);
    return seconds;
}

int runWorkloads(const std::vector<std::string_view>& arguments)
{
    std::map<std::string_view, std::string> options = {
        {"--filter", "."}, {"--compare", ""}, {"--record", ""}};
    for (std::size_t i = 0; i < arguments.size(); i += 2) {
        if (!options.contains(arguments[i]) || i + 1 == arguments.size()) {
            std::cerr << "Usage: camber_bench [--filter REGEX] [--compare FILE] [--record FILE]\n";
            return 2;
        }
        options[arguments[i]] = arguments[i + 1];
    }
    const Figures baseline = readBaseline(options["--compare"]);
    if (baseline.empty() && !options["--compare"].empty()) {
        std::cerr << "There is no baseline in " << options["--compare"] << '\n';
        return 2;
    }
    const Figures seconds = measure(options["--filter"]);
    if (!seconds.contains("yardstick"))
        return 2;

    bool holds = true;
    std::printf("%-36s %10s %11s\n", "Workload", "Time", "Yardsticks");
    for (const Workload& workload : allWorkloads()) {
        if (seconds.contains(workload.name))
            holds = printRow(workload, seconds, baseline) && holds;
    }
    if (!options["--record"].empty() && !recordBaseline(options["--record"], seconds)) {
        std::cerr << "Could not write " << options["--record"] << '\n';
        return 2;
    }
    return holds ? 0 : 1;
}

} // namespace

bool addWorkloads(const std::vector<Workload>& workloads)
{
    allWorkloads().insert(allWorkloads().end(), workloads.begin(), workloads.end());
    return true;
}

} // namespace camber::test

int main(int argc, char** argv)
{
    return camber::test::runWorkloads({argv + 1, argv + argc});
}
