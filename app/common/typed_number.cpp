#include "app/common/typed_number.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace camber {

namespace {

/// Recursive descent. Whatever is wrong gives NaN, which spreads to the result.
class Arithmetic {
public:
    Arithmetic(QString text, QString unit) : m_rest(std::move(text)), m_unit(std::move(unit)) {}

    bool skip(const QString& token)
    {
        m_rest = m_rest.trimmed();
        const bool found = m_rest.startsWith(token);
        m_rest.remove(0, found ? token.size() : 0);
        return found;
    }

    double all()
    {
        const double value = sum();
        return m_rest.trimmed().isEmpty() ? value : NAN;
    }

private:
    double sum()
    {
        for (double value = product();;) {
            if (skip("+"))
                value += product();
            else if (skip("-"))
                value -= product();
            else
                return value;
        }
    }

    double product()
    {
        for (double value = operand();;) {
            if (skip("*"))
                value *= operand();
            else if (skip("/"))
                value /= operand();
            else
                return value;
        }
    }

    double operand()
    {
        if (skip("-"))
            return -operand();
        if (skip("+"))
            return operand();
        if (skip("(")) {
            const double value = sum();
            return skip(")") ? value : NAN;
        }
        static const QRegularExpression number(R"(^[0-9.,]+([eE][-+]?[0-9]+)?)");
        const QString digits = number.match(m_rest).captured();
        skip(digits);
        skip(m_unit);
        bool valid = false;
        double value = QString(digits).replace(',', '.').toDouble(&valid);
        if (!valid)
            value = QLocale().toDouble(digits, &valid);
        return valid ? value : NAN;
    }

    QString m_rest;
    QString m_unit;
};

} // namespace

Result<TypedNumber> parseNumber(const QString& text, const QString& unit)
{
    constexpr qsizetype longest = 400;
    // A Japanese keyboard types full-width digits.
    const auto plain = [](const QString& typed) {
        return typed.normalized(QString::NormalizationForm_KC);
    };
    Arithmetic typed(
        plain(text.left(longest)).replace(QChar(0x2212), '-').replace(QChar(0xd7), '*'),
        plain(unit));
    const TypedNumber number = typed.skip("+=")   ? TypedNumber{1, typed.all()}
                               : typed.skip("-=") ? TypedNumber{1, -typed.all()}
                               : typed.skip("*=") ? TypedNumber{typed.all(), 0}
                               : typed.skip("/=") ? TypedNumber{1 / typed.all(), 0}
                                                  : TypedNumber{0, typed.all()};
    if (text.size() <= longest && std::isfinite(number.factor) && std::isfinite(number.added))
        return number;
    return Error{
        {CAMBER_TR("Number", "\"%1\" is not a number. Type one such as 12.5, 2*80 or +=5."),
         text.left(40).toStdString()}};
}

} // namespace camber
