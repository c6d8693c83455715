#pragma once

#include "core/base/result.h"
#include "tests/support/scratch.h"

namespace camber::test {

/// "file: message", or "" for a success.
template <class Value>
QString complaintOf(const Result<Value>& result)
{
    return result ? QString("")
                  : QString::fromStdString(result.error().file + ": "
                                           + result.error().message.english());
}

} // namespace camber::test

/// Checks that reading `file` gave an error that names it and contains `words`.
#define VERIFY_REFUSED(result, file, words)                                                        \
    do {                                                                                           \
        const QString complaint = camber::test::complaintOf(result);                               \
        QVERIFY2(complaint.startsWith((file) + ": ") && complaint.contains(words),                 \
                 qPrintable(complaint));                                                           \
    } while (false)

#define VERIFY_READ(result) QVERIFY2(result, qPrintable(camber::test::complaintOf(result)))
