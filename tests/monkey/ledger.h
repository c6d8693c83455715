#pragma once

#include <QObject>

#include <string>
#include <vector>

class QUndoCommand;

namespace camber {
class Document;
}

namespace camber::test {

class Trail;

/// Keeps the bytes of a document's scene at each step of its history, and reports any other bytes
/// at that step. It is a child of the document.
class Ledger : public QObject {
public:
    /// Adds one to `edits` for each step that is committed.
    Ledger(Document& document, Trail& trail, int& edits);

    /// Unless an Edit is open.
    void checkPresent();
    /// Undoes everything, redoes everything, and goes back to where it was.
    void checkHistory();

private:
    struct Entry {
        const QUndoCommand* command; ///< That led to it; null at the start.
        std::string bytes;
    };

    void follow();
    void compare(const std::string& expected, const QString& when);

    Document& m_document;
    Trail& m_trail;
    int& m_edits;
    std::vector<Entry> m_entries;
};

} // namespace camber::test
