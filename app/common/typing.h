#pragma once

#include <QApplication>
#include <QLineEdit>

namespace camber {

/// Takes what is half typed in a field as typed. Call it before an edit that the user is not
/// waiting for: that may replace the field, which would then edit from within the other step.
inline void finishTyping()
{
    if (auto* field = qobject_cast<QLineEdit*>(QApplication::focusWidget());
        field && field->isModified())
        field->clearFocus();
}

} // namespace camber
