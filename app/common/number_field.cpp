#include "app/common/number_field.h"

#include "viewport/tools/common/readout.h"
#include "viewport/tools/common/tool_settings.h"
#include "viewport/tools/view/palette.h"

#include "app/common/messages.h"
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace camber {

NumberField::NumberField(NumberFormat format, QWidget* parent)
    : QLineEdit(parent), m_format(std::move(format))
{
    setCursor(Qt::SizeHorCursor);
    setMinimumWidth(40);
    setTextMargins(m_format.axis >= 0 ? 2 : 0, 0, 0, 0);
    showValue();
}

void NumberField::setValue(double value)
{
    m_value = value;
    if (!isModified())
        showValue();
}

void NumberField::showValue()
{
    // At rest a large number gives up decimals to fit; typing shows more than are usually needed.
    const int decimals = (m_typing || std::abs(m_value) < 0.001) && m_format.decimals > 0 ? 6
                         : std::abs(m_value) >= 100 ? std::min(m_format.decimals, 1)
                         : std::abs(m_value) >= 10  ? std::min(m_format.decimals, 2)
                                                    : m_format.decimals;
    QString shown = numberText(m_value, decimals);
    if (!m_typing && !m_format.unit.isEmpty())
        shown += (m_format.unit == QChar(0xb0) ? "" : " ") + m_format.unit;
    if (!m_typing && m_value == 0 && !m_format.zeroText.isEmpty())
        shown = m_format.zeroText;
    if (shown == text() && !isModified())
        return;
    setText(shown);
    if (m_typing)
        selectAll();
    else
        setCursorPosition(0);
}

void NumberField::change(double value)
{
    m_value = allowed(value);
    showValue();
    emit edited(m_value);
}

bool NumberField::commitText()
{
    if (!isModified() || text().trimmed().isEmpty()) {
        showValue();
        return true;
    }
    const Result<TypedNumber> typed = parseNumber(text(), m_format.unit);
    if (!typed) {
        QToolTip::showText(mapToGlobal(rect().bottomLeft()), plainTooltip(describe(typed.error())));
        // It stays for mending while it is being typed.
        if (!m_typing)
            showValue();
        return false;
    }
    m_typed = *typed;
    change(typed->appliedTo(m_value));
    m_typed.reset();
    emit finished();
    return true;
}

double NumberField::valueFor(double own) const
{
    return m_typed ? allowed(m_typed->appliedTo(own)) : m_value;
}

double NumberField::allowed(double value) const
{
    return std::clamp(m_format.decimals == 0 ? std::round(value) : value, m_format.min,
                      m_format.max);
}

void NumberField::cancelScrub()
{
    if (const std::optional<Scrub> scrub = std::exchange(m_scrub, std::nullopt);
        scrub && scrub->active) {
        setValue(scrub->startValue);
        emit cancelled();
    }
}

void NumberField::paintEvent(QPaintEvent* event)
{
    QLineEdit::paintEvent(event);
    if (m_format.axis >= 0) {
        const Color color = palette::axes[m_format.axis];
        QPainter(this).fillRect(2, 5, 2, height() - 10, QColor(color.red, color.green, color.blue));
    }
}

void NumberField::mousePressEvent(QMouseEvent* event)
{
    if (m_typing || event->button() != Qt::LeftButton)
        return QLineEdit::mousePressEvent(event);
    m_scrub = Scrub{m_value, event->position().x()};
}

void NumberField::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_scrub)
        return m_typing ? QLineEdit::mouseMoveEvent(event) : void();
    const double pixels = event->position().x() - m_scrub->lastX;
    if (!m_scrub->active && std::abs(pixels) < 4)
        return;
    const bool fine = event->modifiers().testFlag(Qt::ShiftModifier);
    m_scrub->active = true;
    m_scrub->lastX = event->position().x();
    m_scrub->moved += pixels / (fine ? 20 : 2);
    const double value = m_scrub->startValue + m_scrub->moved * m_format.step;
    change(std::round(snapped(value, m_format.step / (fine ? 10 : 1)) * 1e9) / 1e9);
}

void NumberField::mouseReleaseEvent(QMouseEvent* event)
{
    const std::optional<Scrub> scrub = std::exchange(m_scrub, std::nullopt);
    if (!scrub)
        return QLineEdit::mouseReleaseEvent(event);
    if (scrub->active) {
        emit finished();
        clearFocus();
    } else {
        m_typing = true;
        setCursor(Qt::IBeamCursor);
        showValue();
        selectAll();
    }
}

void NumberField::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (key == Qt::Key_Up || key == Qt::Key_Down) {
        commitText();
        change(std::round((m_value + (key == Qt::Key_Up ? 1 : -1) * m_format.step) * 1e9) / 1e9);
        emit finished();
    } else if (key == Qt::Key_Escape || key == Qt::Key_Return || key == Qt::Key_Enter) {
        cancelScrub();
        if (key == Qt::Key_Escape)
            showValue();
        else if (!commitText())
            return;
        // Letting go of the keys lets the next Ctrl+Z reach the scene; a dialog gets this key too.
        clearFocus();
        event->ignore();
    } else if (!m_scrub) {
        QLineEdit::keyPressEvent(event);
    }
}

void NumberField::focusInEvent(QFocusEvent* event)
{
    if (event->reason() != Qt::MouseFocusReason && event->reason() != Qt::PopupFocusReason) {
        m_typing = true;
        showValue();
        selectAll();
    }
    QLineEdit::focusInEvent(event);
}

void NumberField::focusOutEvent(QFocusEvent* event)
{
    cancelScrub();
    if (event->reason() != Qt::PopupFocusReason) {
        m_typing = false;
        setCursor(Qt::SizeHorCursor);
        commitText();
    }
    QLineEdit::focusOutEvent(event);
}

} // namespace camber
