#include "app/actions/menu_context.h"

#include "app/common/messages.h"
#include "app/common/typing.h"

namespace camber {

MenuContext::Reason
MenuContext::needsScene(const std::function<QString(const Document&)>& more) const
{
    return [c = *this, more] {
        if (!c.workspace->current())
            return App::tr("Open or start a scene first.");
        return more ? more(c.document()) : QString();
    };
}

MenuContext::Reason MenuContext::needsScene(const std::function<bool(const Document&)>& holds,
                                            const QString& otherwise) const
{
    return needsScene(
        [=](const Document& document) { return holds(document) ? QString() : otherwise; });
}

MenuContext::Reason MenuContext::needsSelection() const
{
    return needsScene([](const Document& document) {
        return document.selection().current() ? QString() : App::tr("Select something first.");
    });
}

MenuContext::Reason MenuContext::needsUnlockedSelection() const
{
    return needsScene([selected = needsSelection()](const Document& document) {
        const bool locked = std::ranges::any_of(document.selection().nodes, [&](NodeId id) {
            return document.cache().placement(id).locked;
        });
        return locked ? App::tr("Unlock it first.") : selected();
    });
}

MenuContext::Reason
MenuContext::needsPath(const std::function<QString(const CurveTarget&)>& more) const
{
    return needsScene([more](const Document& document) {
        const std::optional<CurveTarget> path = CurveTarget::selected(document);
        if (path && document.cache().placement(path->id()).locked)
            return App::tr("The path is locked.");
        if (path && path->path().route)
            return App::tr(
                "A route takes its shape from other paths. Edit those, or turn its Route off.");
        return !path ? App::tr("Select a path first.") : more ? more(*path) : QString();
    });
}

std::function<void()> MenuContext::running(const std::function<void(Document&)>& command) const
{
    return [c = *this, command] { command(c.document()); };
}

void MenuContext::applyReshaping(Document& reshaped, const commands::Reshaping& job,
                                 std::vector<Path> results, const QString& note) const
{
    finishTyping();
    emit workspace->noted(
        job.apply(reshaped, std::move(results))
            ? note
            : App::tr("%1 was dropped, because the path was edited meanwhile.").arg(job.name));
}

} // namespace camber
