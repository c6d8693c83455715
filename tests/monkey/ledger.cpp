#include "tests/monkey/ledger.h"

#include "app/common/messages.h"
#include "core/scene/text/scene_text.h"
#include "tests/monkey/trail.h"
#include "undo/document.h"

#include <algorithm>

namespace camber::test {
namespace {

QString lineAround(const std::string& text, std::size_t offset)
{
    const std::size_t start = offset == 0 ? 0 : text.rfind('\n', offset - 1) + 1;
    return QString::fromStdString(text.substr(start, text.find('\n', offset) - start)).left(300);
}

} // namespace

Ledger::Ledger(Document& document, Trail& trail, int& edits)
    : QObject(&document), m_document(document), m_trail(trail), m_edits(edits),
      m_entries{{nullptr, sceneToText(document.scene())}}
{
    connect(&document.history(), &QUndoStack::indexChanged, this, &Ledger::follow);
}

void Ledger::follow()
{
    const QUndoStack& history = m_document.history();
    const int index = history.index();
    const QUndoCommand* command = index > 0 ? history.command(index - 1) : nullptr;
    if (index < std::ssize(m_entries) && m_entries[index].command == command)
        return checkPresent();
    if (index > std::ssize(m_entries))
        m_trail.fault("A step was pushed from within another: " + history.undoText());
    ++m_edits;
    m_entries.resize(index);
    m_entries.push_back({command, sceneToText(m_document.scene())});
    if (const Result<LoadedScene> read = sceneFromText(m_entries.back().bytes); !read) {
        m_trail.fault(QString("After \"%1\" the scene would not open again: %2")
                          .arg(history.undoText(), translated(read.error().message)));
    }
}

void Ledger::compare(const std::string& expected, const QString& when)
{
    const std::string actual = sceneToText(m_document.scene());
    if (actual == expected)
        return;
    const auto offset =
        static_cast<std::size_t>(std::ranges::mismatch(actual, expected).in1 - actual.begin());
    m_trail.fault(QString("%1 the scene has\n%2\nin place of\n%3")
                      .arg(when, lineAround(actual, offset), lineAround(expected, offset)));
}

void Ledger::checkPresent()
{
    const QUndoStack& history = m_document.history();
    if (!m_document.editing()) {
        compare(m_entries.at(history.index()).bytes,
                QString("Between \"%1\" and \"%2\"").arg(history.undoText(), history.redoText()));
    }
}

void Ledger::checkHistory()
{
    const QUndoStack& history = m_document.history();
    const int present = history.index();
    const std::string last = m_entries.back().bytes;
    while (history.canUndo())
        m_document.undo();
    compare(m_entries.front().bytes, "With everything undone");
    while (history.canRedo())
        m_document.redo();
    compare(last, "With everything redone");
    m_document.goToStep(present);
}

} // namespace camber::test
