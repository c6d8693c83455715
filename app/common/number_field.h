#pragma once

#include <QLineEdit>

#include "app/common/typed_number.h"
#include <optional>

namespace camber {

struct NumberFormat {
    QString unit;
    double min = -1e9;
    double max = 1e9;
    double step = 0.1; ///< For an arrow key, and for two pixels of a drag.
    int decimals = 3;  ///< 0 allows only whole numbers.
    int axis = -1;     ///< 0 to 2 marks the field in the colour of X, Y or Z.
    QString zeroText;  ///< If set, what it says at rest for a 0 that means "none".
};

/// Click it to type, or drag it sideways to scrub.
class NumberField : public QLineEdit {
    Q_OBJECT

public:
    explicit NumberField(NumberFormat format, QWidget* parent = nullptr);

    [[nodiscard]] double value() const { return m_value; }
    /// Signals nothing, and leaves text that is being typed alone.
    void setValue(double value);
    /// Takes what has been typed, as Enter does. If that is no number, it says so and returns
    /// false.
    bool commitText();
    /// While edited() is being sent: what another thing that is edited with this one is to have,
    /// if it has `own`. After "+=5" that is not the field's value.
    [[nodiscard]] double valueFor(double own) const;

    [[nodiscard]] QSize sizeHint() const override { return {56, QLineEdit::sizeHint().height()}; }

signals:
    /// The user changed the value. In a scrub this comes many times.
    void edited(double value);
    /// The change is complete.
    void finished();
    /// Escape was pressed in a scrub.
    void cancelled();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    struct Scrub {
        double startValue;
        double lastX;
        double moved = 0; ///< In steps.
        bool active = false;
    };

    [[nodiscard]] double allowed(double value) const;
    void change(double value);
    void showValue();
    void cancelScrub();

    NumberFormat m_format;
    double m_value = 0;
    std::optional<Scrub> m_scrub;
    std::optional<TypedNumber> m_typed;
    bool m_typing = false;
};

} // namespace camber
