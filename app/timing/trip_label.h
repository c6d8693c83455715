#pragma once

#include "undo/document.h"

#include <camber/speed_plan.h>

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
    SpeedPlan m_plan;
};

} // namespace camber
