#pragma once

#include "undo/document.h"

#include <QLabel>

namespace camber {

/// How long the trip of the selected follower, or of the selected path's first, takes.
class TripLabel : public QLabel {
    Q_OBJECT

public:
    explicit TripLabel(const Document& document);

    void refresh();

private:
    const Document& m_document;
};

} // namespace camber
