#pragma once

#include "core/base/result.h"

#include <functional>

namespace camber {

/// What scripts need from the program that runs them.
struct ScriptHost {
    /// The bytes of the file that a node's `script` names. Without this, no script runs.
    std::function<Result<std::string>(const std::string& file)> read;
    /// One line from `print`, as UTF-8.
    std::function<void(std::string_view text)> print;
    /// A script has been stopped. The error has its file and line.
    std::function<void(const Error& error)> fail;
    /// Scripts are slowing the scene down, but carry on.
    std::function<void(const Error& error)> warn;
};

/// A ScriptHost::read for files on disk.
Result<std::string> readScriptFile(const std::string& file);

} // namespace camber
