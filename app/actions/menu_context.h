#pragma once

#include "app/actions/actions.h"
#include "app/files/file_flows.h"
#include "viewport/tools/commands/path_commands.h"

namespace camber {

/// What actions work on. It refers to parts of the window, so it is cheap to copy into each.
struct MenuContext {
    Actions* actions;
    Workspace* workspace;
    FileFlows* files;
    QWidget* window;

    // Only while there is a current tab.
    [[nodiscard]] Document& document() const { return workspace->current()->document; }
    [[nodiscard]] SceneView& view() const { return workspace->current()->view; }

    using Reason = std::function<QString()>;
    /// An ActionSpec::whyNot that asks for an open scene, and then for whatever `more` asks.
    [[nodiscard]] Reason needsScene(const std::function<QString(const Document&)>& more = {}) const;
    /// The same with one more condition, and what to say when it does not hold.
    [[nodiscard]] Reason needsScene(const std::function<bool(const Document&)>& holds,
                                    const QString& otherwise) const;
    [[nodiscard]] Reason needsSelection() const;
    [[nodiscard]] Reason needsUnlockedSelection() const;
    /// A selected, unlocked path, and then whatever `more` asks.
    [[nodiscard]] Reason
    needsPath(const std::function<QString(const CurveTarget&)>& more = {}) const;
    /// An ActionSpec::run that applies a command to the current document.
    [[nodiscard]] std::function<void()>
    running(const std::function<void(Document&)>& command) const;
    /// Applies what was worked out in the background, and shows `note` or says why it could not.
    void applyReshaping(Document& reshaped, const commands::Reshaping& job,
                        std::vector<Path> results, const QString& note) const;
};

} // namespace camber
