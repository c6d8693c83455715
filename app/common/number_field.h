#pragma once

#include <QLineEdit>

#include <optional>

namespace camber {

/// A number as a user types it: with a decimal point or comma, and perhaps `unit` after it.
[[nodiscard]] std::optional<double> parseNumber(QString text, const QString& unit = {});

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
    /// Takes what has been typed, as Enter does. Text that is no number is dropped.
    void commitText();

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

    void change(double value);
    void showValue();
    void cancelScrub();

    NumberFormat m_format;
    double m_value = 0;
    std::optional<Scrub> m_scrub;
    bool m_typing = false;
};

} // namespace camber
