#pragma once

#include "undo/document.h"

#include <QPointer>
#include <QWidget>

namespace camber {

/// A panel that shows whichever document is current. Panels know that, and not each other.
class DocumentPanel : public QWidget {
public:
    /// Null on the start page.
    void setDocument(Document* document)
    {
        if (m_document)
            m_document->disconnect(this);
        m_document = document;
        setEnabled(document != nullptr);
        documentReplaced();
    }

protected:
    [[nodiscard]] Document* document() const { return m_document; }
    /// Connections from the old document to this panel are already gone.
    virtual void documentReplaced() = 0;

private:
    QPointer<Document> m_document;
};

} // namespace camber
